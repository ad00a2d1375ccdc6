// The crowd benchmark's scene: 10,000 walkers on 256 by 256 cells with 200 boxes, or any other number at that density.
import type { Kernel } from "../kernel/kernel.ts";
import type { Cell, Point } from "../simulation/queries.ts";
import { Crowd, type Walker } from "./crowd.ts";
import { between, seededRandom, type Random } from "./random.ts";
import type { Terrain } from "./terrain-pack.ts";

const [STANDARD_WALKERS, STANDARD_SIDE, STANDARD_BOXES] = [10_000, 256, 200];
const [NEAREST_GOAL, FURTHEST_GOAL] = [100, 200];
/** By then the first walkers have long been arriving, and paths are planned at a steady rate. */
export const SETTLING_TICKS = 800;

export interface Field extends Terrain {
  readonly starts: readonly Cell[];
}

/** The field never gets smaller than the standard one, so that there is always room for a goal. */
export function makeField(walkers: number, seed = 1): Field {
  const random = seededRandom(seed);
  const scale = Math.max(1, walkers / STANDARD_WALKERS);
  const side = Math.round(STANDARD_SIDE * Math.sqrt(scale));
  const costs = new Uint8Array(side * side).fill(1);
  for (let box = 0; box < STANDARD_BOXES * scale; box++) {
    const [width, height] = [between(random, 2, 8), between(random, 2, 8)];
    const [left, top] = [between(random, 0, side - width), between(random, 0, side - height)];
    for (let y = top; y < top + height; y++) costs.fill(0, y * side + left, y * side + left + width);
  }
  const taken = new Set<number>();
  while (taken.size < walkers) {
    const cell = between(random, 0, costs.length - 1);
    if (costs[cell] !== 0) taken.add(cell);
  }
  return {
    width: side,
    height: side,
    costs,
    starts: Array.from(taken, (cell) => [cell % side, Math.floor(cell / side)]),
  };
}

/** An open cell 100 to 200 cells away. */
export function distantGoal({ width, height, costs }: Terrain, from: Point, random: Random): Cell {
  for (;;) {
    const [dx, dy] = [between(random, -FURTHEST_GOAL, FURTHEST_GOAL), between(random, -FURTHEST_GOAL, FURTHEST_GOAL)];
    const [x, y] = [Math.floor(from.x) + dx, Math.floor(from.y) + dy];
    const inRing = dx * dx + dy * dy >= NEAREST_GOAL ** 2 && dx * dx + dy * dy <= FURTHEST_GOAL ** 2;
    if (inRing && x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] !== 0) return [x, y];
  }
}

/** Walkers who each have their own goal, and get a new one on arrival. */
export class Roaming {
  readonly crowd: Crowd;
  private readonly random = seededRandom(2);

  constructor(
    kernel: Kernel,
    private readonly field: Field,
  ) {
    this.crowd = new Crowd(kernel, field, field.starts);
    this.sendAll(field.starts.map(([x, y]) => ({ x, y })));
  }

  /** Gives everybody a new goal in the next tick. */
  sendAll(places: readonly Point[] = this.walkers()): void {
    places.forEach((place, walker) => this.crowd.send(walker, distantGoal(this.field, place, this.random)));
  }

  walkers(): Walker[] {
    return this.crowd.walkers();
  }

  step(): void {
    this.crowd.step();
    for (const event of this.crowd.simulation.events(["arrived"])) {
      this.crowd.send(event.entity - 1, distantGoal(this.field, event, this.random));
    }
  }
}
