import { idsOf } from "../../host/pack/compiled.ts";
import type { Cell } from "../../host/simulation/queries.ts";
import type { LocationView } from "../../host/simulation/snapshot.ts";
import type { Session } from "../play/session.ts";

/** Farther from the camera's focus than this, cells are too small to tell apart. */
const REACH_CELLS = 40;

export interface ShownLocation extends LocationView {
  /** In the pack's table. */
  readonly row: number;
}

export function shownLocation({ game, watched }: Session): ShownLocation {
  const snapshot = game.snapshot();
  const ids = idsOf(snapshot.pack, "locations");
  const id = snapshot.player(watched)?.location ?? ids[0];
  return { ...snapshot.location(id)!, row: ids.indexOf(id) };
}

/** The part of the map round the camera's focus. `right` and `bottom` are just outside it. */
export function nearArea({ focus }: Session["camera"], { width, height }: ShownLocation) {
  const span = (centre: number, side: number): number[] =>
    [-REACH_CELLS, REACH_CELLS].map((offset) => Math.min(Math.max(Math.round(centre) + offset, 0), side));
  const [[left, right], [top, bottom]] = [span(focus.x, width), span(focus.z, height)];
  return { left, top, right, bottom };
}

export function* cellsInView(camera: Session["camera"], location: ShownLocation): Generator<Cell> {
  const { left, top, right, bottom } = nearArea(camera, location);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (camera.sees(x + 0.5, y + 0.5, 1)) yield [x, y];
  }
}
