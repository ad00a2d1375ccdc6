// The broad phase: each prop's hull, and its bounds in the grid. Both are caches of the state's columns.
import { Box } from "../geometry/box";
import { ONE } from "../maths/fixed";
import { records, scratch } from "../memory/scratch";
import { HAS_RIGID } from "../physics/pack-tables";
import { isRigid, readCentre, readTurn } from "../physics/pose";
import { quaternion } from "../physics/quaternion";
import { Vec } from "../physics/vec";
import { Entities } from "../state/tables";
import { CAPACITY, file, nearProps, search, unfile } from "./grid";
import { Hull, HULL_BYTES, spare } from "./hull";

export { nearProps };

/** Shapes this near each other are in touch, though neither moves. */
export const MARGIN = ONE / 32;

/** What a hull was made from: x, y, z, and the location and type plus one, which is zero for none; and the turn. */
@final
@unmanaged
class Source {
  place: v128;
  turn: v128;
}

const hulls = scratch<u8>(CAPACITY * <i32>HULL_BYTES);
const sources = records<Source>(CAPACITY);
const noted = scratch<i32>(CAPACITY);
const isNoted = scratch<u8>(CAPACITY);
let notedCount = 0;
let doubtsAll = true;
/** One more than the last slot that has ever had a hull. */
let usedRows = 0;

const bounds = changetype<Box>(memory.data(offsetof<Box>(), 4));
const turn = quaternion();
const extents = spare();

export function hullOf(slot: i32): Hull {
  return changetype<Hull>(hulls.addressOf(slot * <i32>HULL_BYTES));
}

/** Call when a prop comes, goes, or changes its pose, type or location. Its columns are read at the next search. */
export function noteProp(slot: i32): void {
  if (!HAS_RIGID || isNoted[slot]) return;
  isNoted[slot] = 1;
  noted[notedCount++] = slot;
}

/** For a new state. The next search compares every row with its hull, and makes again only those that differ. */
export function doubtHulls(): void {
  doubtsAll = true;
}

export function forgetHulls(): void {
  for (let slot = 0; slot < usedRows; slot++) drop(slot);
  doubtsAll = true;
}

export function updateHulls(): void {
  while (notedCount > 0) {
    const slot = noted[--notedCount];
    isNoted[slot] = 0;
    review(slot);
  }
  if (!doubtsAll) return;
  doubtsAll = false;
  for (let slot = 0, rows = max(usedRows, Entities.table.rows); slot < rows; slot++) inline.always(review(slot));
}

function review(slot: i32): void {
  const source = sources[slot];
  if (!isRigid(slot)) {
    if (v128.any_true(source.place)) drop(slot);
  } else if (v128.any_true(v128.or(v128.xor(source.place, placeOf(slot)), v128.xor(source.turn, turnOf(slot))))) {
    makeHull(slot);
  }
}

function placeOf(slot: i32): v128 {
  const kind = ((<i32>Entities.location[slot] + 1) << 16) | Entities.type[slot];
  return i32x4(Entities.x[slot], Entities.y[slot], Entities.z[slot], kind);
}

function turnOf(slot: i32): v128 {
  return i32x4(Entities.turnX[slot], Entities.turnY[slot], Entities.turnZ[slot], Entities.turnW[slot]);
}

function drop(slot: i32): void {
  sources[slot].place = i32x4.splat(0);
  unfile(slot);
}

/** From its columns, and at rest. */
export function makeHull(slot: i32): void {
  const hull = hullOf(slot);
  usedRows = max(usedRows, slot + 1);
  sources[slot].place = placeOf(slot);
  sources[slot].turn = turnOf(slot);
  hull.shapeAs(Entities.type[slot], readTurn(slot, turn).normalise());
  readCentre(slot, hull.centre);
  hull.move.set(0, 0, 0);
  hull.spinReach = 0;
  fileHull(slot);
}

export function fileHull(slot: i32): void {
  file(slot, Entities.location[slot], boundsOf(hullOf(slot), 0));
}

/** Of all that a hull may cover in its move, and a margin. They hold until the next call. */
export function boundsOf(hull: Hull, margin: i32): Box {
  return boundsAlong(hull.centre, hull.move, hull.extents(extents), margin + hull.spinReach);
}

export function boundsAlong(from: Vec, move: Vec, reach: Vec, margin: i32): Box {
  bounds.minX = <i32>(from.x + min(0, move.x) - reach.x) - margin;
  bounds.minY = <i32>(from.y + min(0, move.y) - reach.y) - margin;
  bounds.minZ = <i32>(from.z + min(0, move.z) - reach.z) - margin;
  bounds.maxX = <i32>(from.x + max(0, move.x) + reach.x) + margin;
  bounds.maxY = <i32>(from.y + max(0, move.y) + reach.y) + margin;
  bounds.maxZ = <i32>(from.z + max(0, move.z) + reach.z) + margin;
  return bounds;
}

/** Lists in `nearProps`, by slot, the props whose bounds meet a box. In the physics step it lists characters too. */
export function findProps(location: i32, box: Box): i32 {
  if (!HAS_RIGID) return 0;
  updateHulls();
  return search(location, box);
}

/** Those that may be touching a prop, itself among them. */
export function findPropsAround(slot: i32): i32 {
  if (!isRigid(slot)) return 0;
  noteProp(slot);
  updateHulls();
  return search(Entities.location[slot], boundsOf(hullOf(slot), MARGIN));
}
