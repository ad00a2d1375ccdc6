// Waking what lies on ground that changes.
import { findProps, MARGIN, nearProps } from "../collision/broad";
import { Box } from "../geometry/box";
import { MAX_COORDINATE, ONE } from "../maths/fixed";
import { Locations, Types } from "../pack/tables";
import { Entities } from "../state/tables";
import { HAS_RIGID } from "./pack-tables";
import { wake } from "./waking";

let isRefitting = false;
const area = changetype<Box>(memory.data(offsetof<Box>(), 4));

/** At any height over a rectangle of cells, or against it. */
export function wakeOver(location: i32, x: i32, y: i32, width: i32, height: i32): void {
  if (!HAS_RIGID) return;
  const right = (x + width) * ONE + MARGIN;
  area.set(x * ONE - MARGIN, y * ONE - MARGIN, -MAX_COORDINATE, right, (y + height) * ONE + MARGIN, MAX_COORDINATE);
  for (let index = 0, count = findProps(location, area); index < count; index++) wake(nearProps[index]);
}

export function wakeLocation(location: i32): void {
  wakeOver(location, 0, 0, Locations.width[location], Locations.height[location]);
}

export function wakeOverFootprint(slot: i32): void {
  if (isRefitting) return;
  const width = <i32>Types.footprintWidth[Entities.type[slot]];
  const height = <i32>Types.footprintHeight[Entities.type[slot]];
  const x = Entities.x[slot] / ONE - width / 2;
  wakeOver(Entities.location[slot], x, Entities.y[slot] / ONE - height / 2, width, height);
}

/** A load notes every footprint afresh, though none has changed. */
export function setRefitting(refitting: bool): void {
  isRefitting = refitting;
}
