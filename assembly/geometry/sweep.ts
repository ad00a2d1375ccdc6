// Moves an upright cylinder along a line until it meets something. There is one sweep at a time.
import { findProps, hullOf, nearProps } from "../collision/broad";
import { passThrough } from "../collision/envelope";
import { ONE } from "../maths/fixed";
import { portion, Triple, triple } from "../maths/triple";
import { HAS_RIGID } from "../physics/pack-tables";
import { doomed } from "../state/handles";
import { NONE } from "../state/pool";
import { Box } from "./box";
import { Passage, Stroke, WHOLE, WHOLE_BITS } from "./passage";
import { findShapes, Layer, shapes } from "./shapes";

/** A long sweep asks for shapes a stretch at a time, so its cost follows its length and not the area that it spans. */
const STRETCH = 4 * ONE;
export const MAX_SWEEP_RADIUS = 4 * ONE;

export const stroke = changetype<Stroke>(memory.data(offsetof<Stroke>(), 4));
stroke.from = triple();
stroke.offset = triple();

/** The first thing met so far. Its `enters` is `WHOLE` if there is none. */
export const contact = changetype<Passage>(memory.data(offsetof<Passage>(), 4));
contact.normal = triple();

const passage = changetype<Passage>(memory.data(offsetof<Passage>(), 4));
passage.normal = triple();
const near = changetype<Box>(memory.data(offsetof<Box>(), 4));
const one = triple();
const other = triple();

export function beginSweep(from: Triple, offset: Triple, radius: i32, height: i32): void {
  stroke.from.copy(from);
  stroke.offset.copy(offset);
  stroke.radius = radius;
  stroke.height = height;
  stroke.ignored = stroke.alsoIgnored = contact.prop = NONE;
  stroke.escapes = false;
  contact.enters = contact.stops = WHOLE;
  contact.slanted = false;
}

export function hasContact(): bool {
  return contact.enters != WHOLE;
}

/** Where the base of the cylinder is at a time. */
export function pointAt(time: i32, point: Triple): void {
  point.x = stroke.from.x + portion(stroke.offset.x, time, WHOLE_BITS);
  point.y = stroke.from.y + portion(stroke.offset.y, time, WHOLE_BITS);
  point.z = stroke.from.z + portion(stroke.offset.z, time, WHOLE_BITS);
}

/** Gives whether the box is now the first thing met. */
export function meetBox(box: Box, girth: i32): bool {
  return passage.through(stroke, box, girth) && keepIfFirst(NONE);
}

/** In a tie a flat face wins, so that the rounded edge of the next box in a wall is never felt. */
function keepIfFirst(prop: i32): bool {
  if (passage.enters > contact.enters) return false;
  if (passage.enters == contact.enters && (passage.slanted || !contact.slanted)) return false;
  const inside = passage.enters < 0;
  contact.prop = prop;
  contact.enters = passage.enters;
  contact.stops = inside ? 0 : passage.stops;
  contact.slanted = !inside && passage.slanted;
  if (inside) contact.normal.set(0, 0, 0);
  else contact.normal.copy(passage.normal);
  return true;
}

/** Lists in `shapes` what the cylinder may touch between two times, and gives their number. */
export function findShapesBetween(location: i32, start: i32, end: i32, layers: i32): i32 {
  pointAt(start, one);
  pointAt(end, other);
  const reach = stroke.radius + 1;
  near.minX = min(one.x, other.x) - reach;
  near.minY = min(one.y, other.y) - reach;
  near.minZ = min(one.z, other.z) - 1;
  near.maxX = max(one.x, other.x) + reach;
  near.maxY = max(one.y, other.y) + reach;
  near.maxZ = max(one.z, other.z) + stroke.height + 1;
  return findShapes(location, near, layers);
}

/** Meets all that is not a character. Gives whether any of it is now the first thing met. */
export function meetWorld(location: i32, layers: i32): bool {
  const offset = stroke.offset;
  const stretches = max(abs(offset.x), abs(offset.y)) / STRETCH + 1;
  let met = false;
  for (let stretch = 0, start = 0; stretch < stretches && start <= contact.enters; stretch++) {
    const end = <i32>((<i64>WHOLE * (stretch + 1)) / stretches);
    const count = findShapesBetween(location, start, end, layers);
    for (let index = 0; index < count; index++) if (meetBox(shapes[index], 0)) met = true;
    if (HAS_RIGID && layers & Layer.Prop && meetProps(location)) met = true;
    start = end;
  }
  return met;
}

function meetProps(location: i32): bool {
  let met = false;
  for (let index = 0, count = findProps(location, near); index < count; index++) {
    const slot = nearProps[index];
    if (slot == stroke.ignored || slot == stroke.alsoIgnored || doomed[slot]) continue;
    if (passThrough(hullOf(slot), stroke, passage) && keepIfFirst(slot)) met = true;
  }
  return met;
}
