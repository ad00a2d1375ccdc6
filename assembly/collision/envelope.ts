// A prop as a moving cylinder feels it: planes that touch the prop, each moved out by the cylinder's reach. They come
// in opposite pairs, and more of them make the envelope tighter.
import { Passage, Stroke, WHOLE_BITS } from "../geometry/passage";
import { directionOf } from "../maths/angle";
import { UNIT_BITS } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { lengthOf, xOf, yOf } from "../maths/vector";
import { rootOf, Vec } from "../physics/vec";
import { after, along, Form, Hull, signed, spare } from "./hull";

const SIXTEENTH_TURN = 4096;
const ROOT_HALF = 11863283;
const UPRIGHT = NORMAL - 256;
// A box's pairs: its faces, then the level pair and eight upright ones, and for a tilted box nine along its edges.
const FACES = 3;
const ROUND = 9;
const EDGES = 9;
/** A sphere has the nine, and three rings of sixteen. */
const RINGS = 48;

/** Of the plane that `readPlane` last read. */
export const outwards = spare();
const offset = spare();
const way = spare();
const shallowest = spare();

function isRay(stroke: Stroke): bool {
  return stroke.radius <= 1;
}

export function countPlanes(hull: Hull, stroke: Stroke): i32 {
  if (hull.form == Form.Sphere) return 2 * (ROUND + RINGS);
  if (isRay(stroke)) return 2 * FACES;
  const upright = max(abs(hull.axis(0).z), max(abs(hull.axis(1).z), abs(hull.axis(2).z))) > UPRIGHT;
  return 2 * (FACES + ROUND + (upright ? 0 : EDGES));
}

/** Sets `outwards`. Gives how far outside that plane the stroke starts, multiplied by `NORMAL`. */
export function readPlane(hull: Hull, stroke: Stroke, index: i32): i64 {
  const normal = signed(directionAt(hull, index >> 1), -(index & 1));
  const level = lengthOf(<i32>normal.x, <i32>normal.y);
  const reach = <i64>stroke.radius * level - min(0, normal.z) * stroke.height + (hull.reach(normal) << NORMAL_BITS);
  return offset.set(stroke.from.x, stroke.from.y, stroke.from.z).subtract(hull.centre).dot(normal) - reach;
}

function directionAt(hull: Hull, pair: i32): Vec {
  if (hull.form == Form.Sphere) return roundDirection(pair);
  if (pair < FACES) return outwards.copy(hull.axis(pair));
  return pair < FACES + ROUND ? roundDirection(pair - FACES) : edgeDirection(hull, pair - FACES - ROUND);
}

function roundDirection(pair: i32): Vec {
  if (pair == 0) return outwards.set(0, 0, NORMAL);
  const around = directionOf(((pair - 1) & 15) * SIXTEENTH_TURN);
  const rising = directionOf(((pair + 7) >> 4) * SIXTEENTH_TURN);
  const shift = 2 * UNIT_BITS - NORMAL_BITS;
  const z = yOf(rising) << (NORMAL_BITS - UNIT_BITS);
  return outwards.set((xOf(around) * xOf(rising)) >> shift, (yOf(around) * xOf(rising)) >> shift, z);
}

/** The upright plane along an edge, and the two that cut across the edges that run the same way. */
function edgeDirection(hull: Hull, pair: i32): Vec {
  const axis = pair % 3;
  if (pair < 3) {
    outwards.set(-hull.axis(axis).y, hull.axis(axis).x, 0);
    return (outwards.x | outwards.y) == 0 ? outwards.set(NORMAL, 0, 0) : outwards.normalise();
  }
  outwards.set(0, 0, 0).addScaled(hull.axis(after(axis)), ROOT_HALF);
  return outwards.addScaled(hull.axis(after(after(axis))), pair < 6 ? ROOT_HALF : -ROOT_HALF);
}

/** Fills in a passage, and gives whether the stroke is ever inside the prop. */
export function passThrough(hull: Hull, stroke: Stroke, passage: Passage): bool {
  passage.begin();
  if (hull.form == Form.Sphere && isRay(stroke)) return pierce(hull, stroke, passage);
  let highest = i64.MIN_VALUE;
  for (let index = 0, count = countPlanes(hull, stroke); index < count; index++) {
    const gap = readPlane(hull, stroke, index);
    if (!passage.slant(gap, stroke.offset, <i32>outwards.x, <i32>outwards.y, <i32>outwards.z)) return false;
    if (gap > highest) shallowest.copy(outwards);
    highest = max(highest, gap);
  }
  if (passage.enters >= 0 || !stroke.escapes) return true;
  enterAt(passage, 0, shallowest);
  return way.set(stroke.offset.x, stroke.offset.y, stroke.offset.z).dot(shallowest) < 0;
}

function pierce(ball: Hull, stroke: Stroke, passage: Passage): bool {
  const radius = ball.halves.x;
  offset.set(stroke.from.x, stroke.from.y, stroke.from.z + 1).subtract(ball.centre);
  if (offset.dot(offset) < radius * radius) return true;
  const length = way.set(stroke.offset.x, stroke.offset.y, stroke.offset.z).length();
  const ahead = -along(offset, way.normalise());
  offset.addScaled(way, ahead);
  const depthSquared = radius * radius - offset.dot(offset);
  if (ahead <= 0 || depthSquared <= 0) return false;
  const depth = rootOf(depthSquared);
  if (ahead - depth >= length) return false;
  enterAt(passage, <i32>((max(0, ahead - depth) << WHOLE_BITS) / length), offset.addScaled(way, -depth).normalise());
  return true;
}

function enterAt(passage: Passage, time: i32, normal: Vec): void {
  passage.enters = passage.stops = time;
  passage.slanted = true;
  passage.normal.set(<i32>normal.x, <i32>normal.y, <i32>normal.z);
}
