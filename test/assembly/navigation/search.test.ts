import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { movingAiFolder, movingAiScene } from "../../../bench/scenes/maps.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { terrainPack } from "../../../host/scenes/terrain-pack.ts";
import { AUTHORITY, packCommand } from "../../../host/simulation/commands.ts";
import { pathLength } from "../../../host/simulation/queries.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { terrain } from "../../support/crowds.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";

const costAt = ({ width, height, costs }, x, y) =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : costs[y * width + x];

/** What one step costs, which is infinite if it enters a wall or cuts a corner. */
function stepCost(ground, x, y, dx, dy) {
  if (!costAt(ground, x + dx, y + dy) || !costAt(ground, x + dx, y) || !costAt(ground, x, y + dy)) return Infinity;
  return (Math.hypot(dx, dy) * (costAt(ground, x, y) + costAt(ground, x + dx, y + dy))) / 2;
}

function walkedCost(ground, corners) {
  let cost = 0;
  corners.slice(1).forEach(([toX, toY], index) => {
    let [x, y] = corners[index];
    if (x !== toX && y !== toY && Math.abs(toX - x) !== Math.abs(toY - y)) cost = Infinity;
    const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
    for (; (x !== toX || y !== toY) && cost < Infinity; x += dx, y += dy) cost += stepCost(ground, x, y, dx, dy);
  });
  return cost;
}

/** The cost of every cell from one, by relaxing until nothing changes. It shares nothing with the kernel's searches. */
function costsFrom(ground, [startX, startY]) {
  const best = new Float64Array(ground.costs.length).fill(Infinity);
  const queue = costAt(ground, startX, startY) ? [[startX, startY]] : [];
  if (queue.length > 0) best[startY * ground.width + startX] = 0;
  for (const [x, y] of queue) {
    for (let step = 0; step < 9; step++) {
      const [dx, dy] = [(step % 3) - 1, Math.floor(step / 3) - 1];
      const cost = best[y * ground.width + x] + stepCost(ground, x, y, dx, dy);
      if (!(cost < best[(y + dy) * ground.width + x + dx] - 1e-9)) continue;
      best[(y + dy) * ground.width + x + dx] = cost;
      queue.push([x + dx, y + dy]);
    }
  }
  return best;
}

describe("the pathfinder", () => {
  it.each([
    ["plain", 1],
    ["weighted", 15],
  ])("finds a cheapest path, or none, on random %s ground of any shape", (_, mostCost) => {
    const random = seededRandom(mostCost);
    let found = 0;
    for (let trial = 0; trial < 120; trial++) {
      const [width, height] = [between(random, 1, trial % 2 ? 140 : 20), between(random, 1, trial % 2 ? 20 : 140)];
      const density = random() ** 2 * 0.45;
      const costs = new Uint8Array(width * height).map(() => (random() < density ? 0 : between(random, 1, mostCost)));
      const ground = { width, height, costs };
      const { queries } = new Simulation(checkedKernel, terrainPack(ground));
      const anyCell = () => [between(random, 0, width - 1), between(random, 0, height - 1)];
      const start = anyCell();
      const best = costsFrom(ground, start);
      for (const goal of Array.from({ length: 30 }, anyCell)) {
        const expected = best[goal[1] * width + goal[0]];
        for (const path of [false, true].map((plain) => queries.path(start, goal, { plain }))) {
          expect(path !== undefined).toBe(expected < Infinity);
          if (!path) continue;
          expect([path[0], path.at(-1)]).toEqual([start, goal]);
          expect(Math.abs(walkedCost(ground, path) - expected)).toBeLessThanOrEqual(
            expected * 2e-4 * Number(mostCost > 1) + 1e-4,
          );
          found++;
        }
      }
    }
    expect(found).toBeGreaterThan(3000);
  });

  it("finds the same paths with the jumps that it has kept as with none, through edits, rollbacks and a full store", () => {
    const random = seededRandom(4);
    // Scattered walls give this map several times more jumps than the store holds.
    const ground = { width: 120, height: 120, costs: new Uint8Array(120 * 120).map(() => Number(random() > 0.2)) };
    const pack = terrainPack(ground);
    const [warm, cold] = [0, 1].map(() => new Simulation(checkedKernel, pack));
    const anyCell = () => [between(random, 0, 119), between(random, 0, 119)];
    const journeys = Array.from({ length: 12 }, () => [anyCell(), anyCell()]);
    const start = warm.checkpoint();
    const seen = new Set();
    for (let round = 1; round <= 40; round++) {
      const [x, y] = anyCell();
      const edit = { kind: "setCells", x: x >> 2, y, width: 80, height: 2, blocked: round % 2 === 0 };
      if (round % 5 === 0) warm.rewind(start);
      else warm.step([packCommand(pack, AUTHORITY, edit)]);
      cold.copyFrom(warm);
      for (const [from, to] of journeys) {
        cold.dropCaches();
        const path = warm.queries.path(from, to);
        expect(path).toEqual(cold.queries.path(from, to));
        seen.add(String(path));
      }
    }
    expect(seen.size).toBeGreaterThan(3 * journeys.length);
  });

  it("breaks a tie towards the lower cell index", () => {
    const { queries } = new Simulation(kernel, terrainPack(terrain(5, 3, [2, 1, 1, 1])));
    for (const plain of [false, true])
      expect(queries.path([0, 1], [4, 1], { plain }).some(([, y]) => y === 0)).toBe(true);
  });

  it("follows a path whose cost overflows 32 bits, on the largest map", () => {
    const walls = Array.from({ length: 1023 }, (_, index) => [index % 2, index * 2 + 1, 2047, 1]);
    const { queries } = new Simulation(kernel, terrainPack(terrain(2048, 2048, ...walls)));
    expect(pathLength(queries.path([0, 0], [0, 2046]))).toBe(1024 * 2047 + 2046);
  });

  it("has no path for a cell off the map", () => {
    const { queries } = new Simulation(checkedKernel, terrainPack(terrain(4, 4)));
    for (const cell of [
      [-1, 0],
      [4, 0],
      [0, 70000],
    ])
      expect(queries.path([0, 0], cell)).toBeUndefined();
  });

  it("still finds the same path after its search counter has wrapped", () => {
    const { queries } = new Simulation(kernel, terrainPack(terrain(9, 9, [4, 0, 1, 7])));
    const path = queries.path([0, 0], [8, 0]);
    for (let search = 0; search < 65_534; search++) queries.search([0, 8], [1, 8]);
    expect(queries.path([0, 0], [8, 0])).toEqual(path);
  });
});

describe("the Moving AI benchmarks", () => {
  if (!movingAiFolder) return it.skip("need LOCKSTRIDE_TEST_DATA to name a folder that has movingai/");
  const names = readdirSync(movingAiFolder).flatMap((file) => /^(.*)\.map$/.exec(file)?.[1] ?? []);

  it.each(names)("every row of %s gets its published length, with no corner cut", (name) => {
    const { terrain: ground, journeys } = movingAiScene(movingAiFolder, name);
    const { queries } = new Simulation(kernel, terrainPack(ground));
    const wrong = journeys.filter(({ start, goal, length }) => {
      const path = queries.path(start, goal);
      if (!costAt(ground, ...start) || !costAt(ground, ...goal)) return path !== undefined;
      return (
        !path ||
        `${[path[0], path.at(-1)]}` !== `${[start, goal]}` ||
        Math.abs(walkedCost(ground, path) - length) > 0.01
      );
    });
    expect(journeys.length).toBeGreaterThan(100);
    expect(wrong).toEqual([]);
  });
});
