import { packValue } from "../../host/pack/compiled.ts";
import type { Cell } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { GroundPen } from "./pen.ts";
import { cellsInView, nearArea, type ShownLocation } from "./view.ts";

const CELL_COLORS = {
  blocked: "#ff3b3b59",
  slow: "#ffb02e66",
  "blocked in play": "#ff3bf099",
  "opened in play": "#2effb099",
} as const;

type CellKind = keyof typeof CELL_COLORS;

export function drawGrid(pen: GroundPen, snapshot: Snapshot, location: ShownLocation): void {
  const { left, top, right, bottom } = nearArea(pen.camera, location);
  const read = cellReader(snapshot, location);
  const cells = Array.from(cellsInView(pen.camera, location), ([x, y]) => ({ x, y, ...read([x, y]) }));
  for (const [kind, fill] of Object.entries(CELL_COLORS)) {
    pen.draw({ fill }, () => cells.forEach((cell) => cell.kind === kind && pen.cell(cell.x, cell.y)));
  }
  pen.draw({ stroke: "#10203059" }, () => {
    for (let x = left; x <= right; x++) pen.segment(x, top, x, bottom);
    for (let y = top; y <= bottom; y++) pen.segment(left, y, right, y);
  });
  for (const { x, y, cost } of cells) if (cost > 1) pen.label(String(cost), { x: x + 0.5, y: y + 0.5 }, "#ffe2a8");
}

export function describeCell(snapshot: Snapshot, location: ShownLocation, cell: Cell): string {
  const { kind = "open", cost } = cellReader(snapshot, location)(cell);
  return `Cell ${cell.join(", ")}: ${kind}${cost > 1 ? `, cost ${cost}` : ""}`;
}

function cellReader(snapshot: Snapshot, { id, row, mode, width }: ShownLocation) {
  const { pack } = snapshot;
  const first = packValue(pack, "grounds", "firstCell", packValue(pack, "locations", "firstGround", row) + mode);
  const terrain = pack.tables.terrain.columns.cost;
  // Asking for the ground copies the whole map, at every tick.
  const edited = snapshot.column("edits", "strip").length > 0 ? snapshot.ground(id) : undefined;
  return ([x, y]: Cell): { kind?: CellKind; cost: number } => {
    const drawn = terrain[first + y * width + x];
    const cost = edited?.[y * width + x] ?? drawn;
    if (cost !== drawn) return { kind: cost === 0 ? "blocked in play" : "opened in play", cost };
    return { kind: cost === 0 ? "blocked" : cost > 1 ? "slow" : undefined, cost };
  };
}
