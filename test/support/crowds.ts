import { Crowd } from "../../host/scenes/crowd.ts";
import { between, seededRandom } from "../../host/scenes/random.ts";

/** Open ground, with walls given as [x, y, width, height]. A fifth number is a cost instead of a wall. */
export function terrain(width, height, ...boxes) {
  const costs = new Uint8Array(width * height).fill(1);
  for (const [left, top, across, down, cost = 0] of boxes) {
    for (let y = top; y < top + down; y++) costs.fill(cost, y * width + left, y * width + left + across);
  }
  return { width, height, costs };
}

/** `count` cells in rows of `across`, from a corner. */
export function block(x, y, across, count) {
  return Array.from({ length: count }, (_, index) => [x + (index % across), y + Math.floor(index / across)]);
}

export function shuffled(cells, seed) {
  const random = seededRandom(seed);
  return cells
    .map((cell) => ({ cell, key: between(random, 0, 1e9) }))
    .sort((one, other) => one.key - other.key)
    .map(({ cell }) => cell);
}

export function leastDistance(walkers) {
  const sorted = walkers.toSorted((one, other) => one.x - other.x);
  let least = Infinity;
  sorted.forEach((one, index) => {
    for (let next = index + 1; next < sorted.length && sorted[next].x - one.x < least; next++) {
      least = Math.min(least, Math.hypot(sorted[next].x - one.x, sorted[next].y - one.y));
    }
  });
  return least;
}

/** Whether any part of a body of radius 0.4 is in a wall or off the map. */
export function isInWall({ width, height, costs }, { x, y }) {
  const radius = 0.3999;
  return [x - radius, x + radius].some((edgeX) =>
    [y - radius, y + radius].some(
      (edgeY) =>
        edgeX < 0 ||
        edgeY < 0 ||
        edgeX >= width ||
        edgeY >= height ||
        !costs[Math.floor(edgeY) * width + Math.floor(edgeX)],
    ),
  );
}

/** Runs a crowd until it is at rest or out of ticks, and watches every tick. */
export function runCrowd(kernel, ground, starts, goals, ticks) {
  const crowd = new Crowd(kernel, ground, starts);
  goals.forEach((goal, walker) => goal && crowd.send(walker, goal));
  let walkers = crowd.walkers();
  const result = { crowd, walkers, closest: Infinity, enteredWall: false, restedAt: Infinity };
  for (let tick = 1; tick <= ticks && result.restedAt === Infinity; tick++) {
    const before = walkers;
    crowd.step();
    result.walkers = walkers = crowd.walkers();
    result.closest = Math.min(result.closest, leastDistance(walkers));
    result.enteredWall ||= walkers.some((walker) => isInWall(ground, walker));
    const still = walkers.every(({ x, y, moving }, index) => !moving && x === before[index].x && y === before[index].y);
    if (still) result.restedAt = tick;
  }
  return result;
}
