// Writing where a body has got to back to its entities.
import { noteProp } from "../collision/broad";
import { finishMove } from "../collision/touches";
import { CELL_BITS, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { Settings } from "../pack/tables";
import { noteMoved } from "../space/props";
import { Body, FINE_BITS, RATE, Trait } from "./body";
import { readTriple } from "./joints";
import { firstOf, partnerOf } from "./links";
import { readCentre, readTurn, toWorld, writeCentre, writeMotion, writeTurn } from "./pose";
import { quaternion } from "./quaternion";
import { members, memberWelds } from "./roster";
import { Joints } from "./state-tables";
import { Vec, vec } from "./vec";

/** The share of its motion that a body on a hinge or a rope loses in a second, so that a swing comes to an end. */
const JOINT_DRAG = NORMAL / 8;
/** What the rim of a rolling ball loses in a second, in cells a second. The ball slows by two sevenths of that. */
const ROLLING_DRAG: i64 = ONE;

const turn = quaternion();
const relative = quaternion();
const centre = vec();
const place = vec();
const point = vec();
const setback = vec();
const velocity = vec();
const spin = vec();

export function placeBody(body: Body): void {
  if (!(body.traits & Trait.Jointed)) findRotation(body);
  drag(body);
  centre.set(distanceOf(body.moved.x), distanceOf(body.moved.y), distanceOf(body.moved.z)).add(body.centre);
  const first = body.firstMember;
  const end = first + body.memberCount;
  const root = members[first];
  readCentre(root, place).subtract(body.centre);
  writeCentre(root, (body.memberCount == 1 ? place : body.rotation.rotate(place)).add(centre));
  writeTurn(root, turn.multiply(body.rotation, readTurn(root, turn)).normalise());
  for (let index = first + 1; index < end; index++) placeByWeld(members[index], memberWelds[index]);
  for (let index = first; index < end; index++) moveWith(body, members[index]);
  if (body.memberCount == 1) finishMove(root);
  else finishTogether(first, end);
  for (let index = first; index < end; index++) noteMoved(members[index]);
}

/** To the nearest, and alike on both sides of zero. */
function distanceOf(moved: i64): i64 {
  const unit = <i64>(RATE << FINE_BITS);
  return (moved + (moved < 0 ? -unit / 2 : unit / 2)) / unit;
}

/** In pieces that are small enough for an angle and its tangent to agree. */
function findRotation(body: Body): void {
  const turned = body.turned;
  const pieces = 1 + (abs(turned.x) + abs(turned.y) + abs(turned.z)) / (<i64>RATE * (NORMAL / 4));
  point.set(turned.x / RATE, turned.y / RATE, turned.z / RATE);
  if (pieces > 1) point.set(point.x / pieces, point.y / pieces, point.z / pieces);
  for (let piece: i64 = 0; piece < pieces; piece++) body.rotation.advance(point.x, point.y, point.z);
}

function drag(body: Body): void {
  const rate = <i32>Settings.ticksPerSecond[0];
  if (body.traits & Trait.Jointed) {
    body.velocity.addScaled(body.velocity, -JOINT_DRAG / rate);
    body.spin.addScaled(body.spin, -JOINT_DRAG / rate);
  }
  if (body.traits & Trait.Rolling) {
    const loss = (ROLLING_DRAG * NORMAL) / (body.radius * rate);
    body.spin.limit(min<i64>(max<i64>(0, body.spin.length() - loss), i32.MAX_VALUE));
  }
}

/** From the weld's own figures, so that no rounding builds up between the parts. */
function placeByWeld(slot: i32, weld: i32): void {
  const parent = partnerOf(weld, slot);
  const isFirst = firstOf(weld) == slot;
  const at = weld * 4;
  relative.set(Joints.turn[at], Joints.turn[at + 1], Joints.turn[at + 2], Joints.turn[at + 3]);
  if (isFirst) relative.invert(relative);
  writeTurn(slot, turn.multiply(readTurn(parent, turn), relative).normalise());
  toWorld(parent, readTriple(isFirst ? Joints.secondPoint : Joints.firstPoint, weld, place));
  turn.rotate(readTriple(isFirst ? Joints.firstPoint : Joints.secondPoint, weld, point));
  writeCentre(slot, place.subtract(point));
}

function moveWith(body: Body, slot: i32): void {
  velocity.cross(body.spin, readCentre(slot, place).subtract(centre), CELL_BITS).add(body.velocity);
  writeMotion(slot, coarsen(velocity), coarsen(spin.copy(body.spin)));
}

function coarsen(fine: Vec): Vec {
  const half = 1 << (FINE_BITS - 1);
  return fine.set((fine.x + half) >> FINE_BITS, (fine.y + half) >> FINE_BITS, (fine.z + half) >> FINE_BITS);
}

/** If any part is held back from going through something, all are, by as much as the one that is held most. */
function finishTogether(first: i32, end: i32): void {
  setback.set(0, 0, 0);
  for (let index = first; index < end; index++) {
    const slot = members[index];
    readCentre(slot, place);
    if (!finishMove(slot)) continue;
    readCentre(slot, point).subtract(place);
    if (point.dot(point) > setback.dot(setback)) setback.copy(point);
    writeCentre(slot, place);
    noteProp(slot);
  }
  if (setback.dot(setback) == 0) return;
  for (let index = first; index < end; index++) {
    writeCentre(members[index], readCentre(members[index], place).add(setback));
    noteProp(members[index]);
  }
}
