// The named places of a location, none of which the game itself draws.
import { idsOf, ONE, packValue, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Cell } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { zonesAt } from "../../host/simulation/zones.ts";
import type { GroundPen } from "./pen.ts";
import { cellsInView, type ShownLocation } from "./view.ts";

const MARKER_COLOR = "#ffe14d";
const ZONE_COLOR = "#b9a0ff";

export function drawMarkers(pen: GroundPen, pack: CompiledPack, location: number): void {
  idsOf(pack, "markers").forEach((id, marker) => {
    const first = packValue(pack, "markers", "firstSpot", marker);
    for (let spot = first; spot < first + packValue(pack, "markers", "spotCount", marker); spot++) {
      const [x, y, radius] = ["x", "y", "radius"].map((column) => packValue(pack, "spots", column, spot) / ONE);
      if (packValue(pack, "spots", "location", spot) !== location || !pen.camera.sees(x, y, radius + 1)) continue;
      pen.draw({ stroke: MARKER_COLOR, width: 1.5, dashed: true }, () => pen.circle({ x, y }, Math.max(radius, 0.4)));
      pen.label(id, { x, y: y + Math.max(radius, 0.4) }, MARKER_COLOR);
    }
  });
}

/** It names what the pack placed, so that an entity with no model can be found and clicked. */
export function drawPlacements(pen: GroundPen, snapshot: Snapshot, location: number): void {
  const ids = idsOf(snapshot.pack, "placements");
  const [placements, locations, xs, ys] = ["placement", "location", "x", "y"].map((name) =>
    snapshot.column("entities", name),
  );
  for (let row = 0; row < placements.length; row++) {
    const id = ids[placements[row] - 1];
    if (id && locations[row] === location) pen.label(id, { x: xs[row] / ONE, y: ys[row] / ONE }, "#ffffff");
  }
}

export function drawZones(pen: GroundPen, snapshot: Snapshot, location: ShownLocation): void {
  const { pack } = snapshot;
  if (idsOf(pack, "zones").length === 0) return;
  const cellsByZone = new Map<number, Cell[]>();
  for (const [x, y] of cellsInView(pen.camera, location)) {
    for (const zone of zonesAt(pack, location.row, x, y)) {
      if (!cellsByZone.has(zone)) cellsByZone.set(zone, []);
      cellsByZone.get(zone)!.push([x, y]);
    }
  }
  for (const [zone, cells] of cellsByZone) {
    const on = snapshot.column("room", "zonesOn")[zone] === 1;
    const outside = (x: number, y: number): boolean => !zonesAt(pack, location.row, x, y).includes(zone);
    if (on) pen.draw({ fill: `${ZONE_COLOR}40` }, () => cells.forEach(([x, y]) => pen.cell(x, y)));
    pen.draw({ stroke: ZONE_COLOR, width: 2 }, () => cells.forEach((cell) => outline(pen, cell, outside)));
    const [x, y] = cells[0];
    pen.label(idsOf(pack, "zones")[zone] + (on ? "" : " (off)"), { x: x + 0.5, y: y + 0.5 }, ZONE_COLOR);
  }
}

function outline(pen: GroundPen, [x, y]: Cell, outside: (x: number, y: number) => boolean): void {
  for (const side of [0, 1]) {
    if (outside(x + 2 * side - 1, y)) pen.segment(x + side, y, x + side, y + 1);
    if (outside(x, y + 2 * side - 1)) pen.segment(x, y + side, x + 1, y + side);
  }
}
