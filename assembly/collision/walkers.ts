// Those who walk the grid know nothing of props when they plan. They are stopped by them, and slide along them.
import { slide } from "../characters/slide";
import { Layer } from "../geometry/shapes";
import { beginSweep, contact, meetWorld, pointAt, stroke } from "../geometry/sweep";
import { triple } from "../maths/triple";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { fits } from "../navigation/clearance";
import { gridFor } from "../navigation/grids";
import { clearanceFor } from "../navigation/routes";
import { Types } from "../pack/tables";
import { Entities } from "../state/tables";
import { clearanceUnder, isSolidCharacter, statureOf } from "./characters";

/** What a turned move gains away from a prop, so that rounding cannot leave it pointing in. */
const BIAS = 4;

const at = triple();
const rest = triple();
const wall = triple();

/** Where a walker ends up that the grid would let go to `end`. */
export function walkAmongProps(slot: i32, end: Vector): Vector {
  const start = vector(Entities.x[slot], Entities.y[slot]);
  if (end == start || !isSolidCharacter(slot)) return end;
  at.set(xOf(start), yOf(start), Entities.z[slot] + clearanceUnder(slot));
  if (!isStopped(slot, end)) return end;
  wall.set(contact.normal.x, contact.normal.y, 0);
  wall.normalise();
  rest.set(xOf(end) - at.x, yOf(end) - at.y, 0);
  rest.advance(wall, BIAS - rest.along(wall));
  isStopped(slot, slide(gridFor(slot), at.x, at.y, rest.x, rest.y, clearanceFor(slot)));
  return fits(gridFor(slot), at.x, at.y, clearanceFor(slot)) ? vector(at.x, at.y) : start;
}

/** Moves `at` as far as it can go. */
function isStopped(slot: i32, end: Vector): bool {
  rest.set(xOf(end) - at.x, yOf(end) - at.y, 0);
  beginSweep(at, rest, max(2, Types.radius[Entities.type[slot]]), statureOf(slot) - clearanceUnder(slot));
  stroke.escapes = true;
  const met = meetWorld(Entities.location[slot], Layer.Prop);
  pointAt(contact.stops, at);
  return met;
}
