import type { CompiledPack } from "../../host/pack/compiled.ts";
import { between, seededRandom, type Random } from "../../host/scenes/random.ts";
import { populatedPack, type Placed } from "./populated.ts";

/** As on the crowd benchmark's field. */
const CELLS_A_BOX = 328;
/** A little over a fifth, since at any moment a few are held up. */
const WALKING_SHARE = 0.22;
/** Players start this far from the edge, so that a small world shows each as much as a large one does. */
const MARGIN = 40;

export interface Variant {
  readonly walkingShare?: number;
  /** More of the pack, by path. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Open country with boxes on it. Some of its entities never stop walking, and the rest are solid props. */
export function openWorld(
  entities: number,
  players: number,
  side: number,
  { walkingShare = WALKING_SHARE, files }: Variant = {},
): CompiledPack {
  const random = seededRandom(5);
  const cells = mapWithBoxes(random, side);
  const taken = new Set<number>();
  const freeCell = (margin: number): { x: number; y: number } => {
    for (;;) {
      const [x, y] = [between(random, margin, side - 1 - margin), between(random, margin, side - 1 - margin)];
      if (cells[y][x] === "#" || taken.has(y * side + x)) continue;
      taken.add(y * side + x);
      return { x: x + 0.5, y: y + 0.5 };
    }
  };
  const starts = Array.from({ length: players * 8 }, () => freeCell(MARGIN)).map(({ x, y }) => `{ at: [${x}, ${y}] }`);
  const placed = Array.from({ length: entities }, (): Placed => {
    return { type: random() < walkingShare ? "walker" : "prop", ...freeCell(0) };
  });
  const yaml = `
game:
  id: open-world
  tickRate: 30
  mode: replicated
  capacity: { entities: ${entities + players}, players: ${players} }
locations: { land: { map: land.txt } }
markers: { starts: [${starts.join(", ")}] }
player: { type: runner, start: starts }
types:
  runner: { body: { radius: 0.35, speed: 5 }, direct: {}, health: 100 }
  prop: { body: { radius: 0.25 }, health: 20 }
  walker:
    body: { radius: 0.35, speed: 3 }
    health: 30
    timers: { roam: { every: 700ms, do: { if: self.idle, wander: 40 } } }
    on: { arrived: { wander: 40 } }
`;
  return populatedPack(
    yaml,
    cells.map((row) => row.join("")),
    placed,
    files,
  );
}

function mapWithBoxes(random: Random, side: number): string[][] {
  const cells = Array.from({ length: side }, () => Array<string>(side).fill("."));
  for (let box = 0; box < (side * side) / CELLS_A_BOX; box++) {
    const [width, height] = [between(random, 2, 8), between(random, 2, 8)];
    const [left, top] = [between(random, 0, side - width), between(random, 0, side - height)];
    for (let y = top; y < top + height; y++) cells[y].fill("#", left, left + width);
  }
  return cells;
}
