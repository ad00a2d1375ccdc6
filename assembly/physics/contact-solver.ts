// One pass over a contact. This is the inner loop of physics, which is why it is written out in scalars.
import { CELL_BITS, clamp, HALF } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { FINE_BITS } from "./body";
import { Contact, contactAt, contactCount, EFFECT_BITS } from "./contact";
import { roughLength } from "./contact-setup";
import { BUMP_SPEED } from "./exchange";
import { MAX_IMPULSE } from "./state-tables";
import { rounded, vec } from "./vec";

export enum Pass {
  /** Overlaps are pushed apart, as by a stiff and well damped spring. */
  Push,
  /** The speed that came of that is taken away again. */
  Relax,
  Bounce,
}

/** In each substep an overlap shrinks by one part in 2^this, and a push fades by one in 2^that. */
const RECOVERY_BITS = 5;
const FADE_BITS = 4;
/** Nothing is pushed out of an overlap faster than this. */
const MOST_RECOVERY: i64 = 2 * NORMAL;
const SWEEPS = 2;

const impulse = vec();
const torque = vec();
/** For each point, the speed at which it may close. */
const ALLOWANCES = memory.data(4 * 8, 8);

export function pushContacts(): void {
  for (let index = 0; index < contactCount; index++) solve(contactAt(index), Pass.Push);
}

export function finishContact(contact: Contact, pass: Pass): void {
  solve(contact, pass);
}

/** Applies all that a contact has brought from the last tick. */
export function warmContact(contact: Contact): void {
  let push: i64 = 0;
  let aboutU: i64 = 0;
  let aboutV: i64 = 0;
  for (let index = 0; index < contact.count; index++) {
    const point = contact.point(index);
    push += point.push;
    aboutU += <i64>point.push * point.leverU;
    aboutV += <i64>point.push * point.leverV;
  }
  const turn = contact.gripTurn;
  apply(contact, push, aboutU >> CELL_BITS, aboutV >> CELL_BITS, contact.gripU, contact.gripV, turn);
}

function apply(contact: Contact, push: i64, aboutU: i64, aboutV: i64, u: i64, v: i64, turn: i64): void {
  impulse.x = rounded(push * contact.normalX + u * contact.uX + v * contact.vX);
  impulse.y = rounded(push * contact.normalY + u * contact.uY + v * contact.vY);
  impulse.z = rounded(push * contact.normalZ + u * contact.uZ + v * contact.vZ);
  torque.x = rounded(turn * contact.normalX + aboutU * contact.uX + aboutV * contact.vX);
  torque.y = rounded(turn * contact.normalY + aboutU * contact.uY + aboutV * contact.vY);
  torque.z = rounded(turn * contact.normalZ + aboutU * contact.uZ + aboutV * contact.vZ);
  contact.first.pushAt(contact.firstShare, contact.firstX, contact.firstY, contact.firstZ, impulse, torque);
  if (contact.secondShare == 0) return;
  contact.second.pushAt(-contact.secondShare, contact.secondX, contact.secondY, contact.secondZ, impulse, torque);
}

/** Works out each point's allowance from how the bodies have moved. Gives a bit for each that overlaps. */
function measureGaps(contact: Contact, pass: Pass): i32 {
  const a = contact.first;
  const b = contact.second;
  const moved =
    (a.moved.x - b.moved.x) * contact.normalX +
    (a.moved.y - b.moved.y) * contact.normalY +
    (a.moved.z - b.moved.z) * contact.normalZ;
  const swung =
    a.turned.x * contact.firstLeverX +
    a.turned.y * contact.firstLeverY +
    a.turned.z * contact.firstLeverZ -
    (b.turned.x * contact.secondLeverX + b.turned.y * contact.secondLeverY + b.turned.z * contact.secondLeverZ);
  const parted = (moved >> FINE_BITS) + swung;
  const x = a.turned.x - b.turned.x;
  const y = a.turned.y - b.turned.y;
  const z = a.turned.z - b.turned.z;
  const tiltU = rounded(x * contact.uX + y * contact.uY + z * contact.uZ);
  const tiltV = rounded(x * contact.vX + y * contact.vY + z * contact.vZ);
  let overlapping = 0;
  for (let index = 0; index < contact.count; index++) {
    const point = contact.point(index);
    const gap = point.gap + ((parted + tiltU * point.leverU + tiltV * point.leverV) >> CELL_BITS);
    let allowance = max(gap, pass == Pass.Push ? max(gap >> RECOVERY_BITS, -MOST_RECOVERY) : 0);
    if (pass == Pass.Bounce && contact.pushed & (1 << index) && point.approach >= BUMP_SPEED) {
      allowance = -((<i64>point.approach * contact.bounce) >> (CELL_BITS - FINE_BITS));
    }
    store<i64>(ALLOWANCES + index * 8, allowance);
    overlapping |= i32(gap <= 0) << index;
  }
  return overlapping;
}

function solve(contact: Contact, pass: Pass): void {
  const overlapping = measureGaps(contact, pass);
  const a = contact.first.spin;
  const b = contact.second.spin;
  const one = contact.first.velocity;
  const other = contact.second.velocity;
  const swingX = a.y * contact.firstZ - a.z * contact.firstY - b.y * contact.secondZ + b.z * contact.secondY;
  const swingY = a.z * contact.firstX - a.x * contact.firstZ - b.z * contact.secondX + b.x * contact.secondZ;
  const swingZ = a.x * contact.firstY - a.y * contact.firstX - b.x * contact.secondY + b.y * contact.secondX;
  const x = one.x - other.x + (swingX >> CELL_BITS);
  const y = one.y - other.y + (swingY >> CELL_BITS);
  const z = one.z - other.z + (swingZ >> CELL_BITS);
  const spinX = a.x - b.x;
  const spinY = a.y - b.y;
  const spinZ = a.z - b.z;
  let parting = rounded(x * contact.normalX + y * contact.normalY + z * contact.normalZ);
  let tiltU = rounded(spinX * contact.uX + spinY * contact.uY + spinZ * contact.uZ);
  let tiltV = rounded(spinX * contact.vX + spinY * contact.vY + spinZ * contact.vZ);

  let push: i64 = 0;
  let aboutU: i64 = 0;
  let aboutV: i64 = 0;
  let load: i64 = 0;
  let turnLoad: i64 = 0;
  const count = contact.count;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    load = turnLoad = 0;
    for (let index = 0; index < count; index++) {
      const point = contact.point(index);
      const old = <i64>point.push;
      const speed = parting + ((tiltU * point.leverU + tiltV * point.leverV) >> CELL_BITS);
      let wanted = old - (((speed + i64.load(ALLOWANCES + index * 8)) * point.mass) >> EFFECT_BITS);
      if (pass == Pass.Push && overlapping & (1 << index)) wanted -= wanted >> FADE_BITS;
      wanted = clamp<i64>(wanted, 0, MAX_IMPULSE);
      const change = wanted - old;
      point.push = <i32>wanted;
      contact.pushed |= i32(wanted != 0) << index;
      parting += (change * point.onParting) >> EFFECT_BITS;
      tiltU += (change * point.onTiltU) >> EFFECT_BITS;
      tiltV += (change * point.onTiltV) >> EFFECT_BITS;
      push += change;
      aboutU += change * point.leverU;
      aboutV += change * point.leverV;
      load += wanted;
      turnLoad += wanted * point.distance;
    }
    if (contact.pushed == 0 && (push | contact.gripU | contact.gripV | contact.gripTurn) == 0) return;
    if (count == 1) break;
  }
  aboutU = (aboutU + HALF) >> CELL_BITS;
  aboutV = (aboutV + HALF) >> CELL_BITS;

  const slideU =
    rounded(x * contact.uX + y * contact.uY + z * contact.uZ) +
    ((push * contact.pushOnU + aboutU * contact.tiltUOnU + aboutV * contact.tiltVOnU) >> EFFECT_BITS);
  const slideV =
    rounded(x * contact.vX + y * contact.vY + z * contact.vZ) +
    ((push * contact.pushOnV + aboutU * contact.tiltUOnV + aboutV * contact.tiltVOnV) >> EFFECT_BITS);
  const oldU = <i64>contact.gripU;
  const oldV = <i64>contact.gripV;
  const gripU = oldU - ((slideU * contact.slideMass) >> EFFECT_BITS);
  const gripV = oldV - ((slideV * contact.slideMass) >> EFFECT_BITS);
  setGrip(contact, gripU, gripV, min<i64>((load * contact.friction) >> CELL_BITS, MAX_IMPULSE / 2));
  const u = contact.gripU - oldU;
  const v = contact.gripV - oldV;

  const turning =
    rounded(spinX * contact.normalX + spinY * contact.normalY + spinZ * contact.normalZ) +
    ((u * contact.uOnTurn + v * contact.vOnTurn) >> EFFECT_BITS);
  const most = min<i64>(((turnLoad >> CELL_BITS) * contact.friction) >> CELL_BITS, MAX_IMPULSE);
  const oldTurn = <i64>contact.gripTurn;
  contact.gripTurn = <i32>clamp(oldTurn - ((turning * contact.turnMass) >> EFFECT_BITS), -most, most);
  apply(contact, push, aboutU, aboutV, u, v, contact.gripTurn - oldTurn);
}

/** Friction is at most `most`, whichever way it points. */
function setGrip(contact: Contact, u: i64, v: i64, most: i64): void {
  if (abs(u) + abs(v) > most) {
    const rough = max<i64>(1, roughLength(u, v));
    const length = rough > i32.MAX_VALUE ? rough : (rough + (u * u + v * v) / rough + 1) >> 1;
    const share = length > most ? (most * NORMAL) / length : NORMAL;
    u = rounded(u * share);
    v = rounded(v * share);
  }
  contact.gripU = <i32>u;
  contact.gripV = <i32>v;
}
