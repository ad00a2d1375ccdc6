// From a manifold to a contact: all that stays the same through a tick's substeps.
import { Manifold } from "../collision/manifold";
import { CELL_BITS, clamp, ONE } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { Body, FINE_BITS, RATE, shareOf } from "./body";
import { Contact, EFFECT_BITS } from "./contact";
import { Rigids } from "./pack-tables";
import { isRigid, readCentre } from "./pose";
import { rounded, Vec, vec } from "./vec";

/** Points within this of the deepest share the friction. */
const BEARING_DEPTH = ONE / 128;
/** What lies on top of a body counts as at most this many times its mass, or it would sink into it. */
const MOST_BURDEN = 24;

const normal = vec();
const tangentU = vec();
const tangentV = vec();
const middle = vec();
const firstArm = vec();
const secondArm = vec();
const offset = vec();
const leverN = vec();
const leverU = vec();
const leverV = vec();
const response = vec();
const spin = vec();

/** What each of the contact's six kinds of impulse does to the others' speeds, summed over both bodies. */
@final
@unmanaged
class Effects {
  parting: i64;
  partingTiltU: i64;
  partingTiltV: i64;
  tiltU: i64;
  tiltUV: i64;
  tiltV: i64;
  slideU: i64;
  slideUV: i64;
  slideV: i64;
  turn: i64;
}

const effects = changetype<Effects>(memory.data(offsetof<Effects>(), 8));

/** The contact already has its bodies and slots. */
export function setUpContact(contact: Contact, manifold: Manifold): void {
  contact.piece = manifold.key;
  contact.count = manifold.count;
  contact.pushed = 0;
  setAxes(contact, manifold);
  setArms(contact, manifold);
  setShares(contact);
  setMaterial(contact);
  clearEffects(contact);
  addEffects(contact, contact.first, contact.firstShare, firstArm);
  contact.firstLeverX = <i32>leverN.x;
  contact.firstLeverY = <i32>leverN.y;
  contact.firstLeverZ = <i32>leverN.z;
  if (contact.second.grams != 0) addEffects(contact, contact.second, contact.secondShare, secondArm);
  contact.secondLeverX = <i32>leverN.x;
  contact.secondLeverY = <i32>leverN.y;
  contact.secondLeverZ = <i32>leverN.z;
  // One mass for both tangents, and the safer one, so that friction always opposes the sliding exactly.
  contact.slideMass = massOf(max(effects.slideU, effects.slideV) + abs(effects.slideUV));
  contact.turnMass = <i32>min<i64>(((<i64>1) << (2 * EFFECT_BITS)) / (effects.turn + 2), i32.MAX_VALUE);
  setPoints(contact, manifold);
}

function massOf(effect: i64): i32 {
  return <i32>(u32.MAX_VALUE / <u32>clamp<i64>(effect, ONE, u32.MAX_VALUE));
}

function setAxes(contact: Contact, manifold: Manifold): void {
  normal.set(manifold.normalX, manifold.normalY, manifold.normalZ);
  tangentU.squareTo(normal);
  tangentV.cross(normal, tangentU, NORMAL_BITS);
  contact.normalX = <i32>normal.x;
  contact.normalY = <i32>normal.y;
  contact.normalZ = <i32>normal.z;
  contact.uX = <i32>tangentU.x;
  contact.uY = <i32>tangentU.y;
  contact.uZ = <i32>tangentU.z;
  contact.vX = <i32>tangentV.x;
  contact.vY = <i32>tangentV.y;
  contact.vZ = <i32>tangentV.z;
}

function setArms(contact: Contact, manifold: Manifold): void {
  let deepest = i32.MAX_VALUE;
  for (let index = 0; index < manifold.count; index++) deepest = min(deepest, manifold.point(index).gap);
  let bearing = 0;
  middle.set(0, 0, 0);
  secondArm.set(0, 0, 0);
  for (let index = 0; index < manifold.count; index++) {
    const point = manifold.point(index);
    if (point.gap > max(deepest, 0) + BEARING_DEPTH) continue;
    middle.add(offset.set(point.x, point.y, point.z));
    secondArm.add(offset.set(point.otherX, point.otherY, point.otherZ));
    bearing++;
  }
  const share = NORMAL / max(1, bearing);
  middle.copy(offset.set(0, 0, 0).addScaled(middle, share));
  readCentre(contact.slot, firstArm).subtract(contact.first.centre).add(middle);
  if (contact.second.grams == 0) secondArm.set(0, 0, 0);
  else secondArm.copy(readCentre(contact.other, offset).subtract(contact.second.centre).addScaled(secondArm, share));
  contact.firstX = <i32>firstArm.x;
  contact.firstY = <i32>firstArm.y;
  contact.firstZ = <i32>firstArm.z;
  contact.secondX = <i32>secondArm.x;
  contact.secondY = <i32>secondArm.y;
  contact.secondZ = <i32>secondArm.z;
}

function setShares(contact: Contact): void {
  let first = contact.first.grams;
  let second = contact.second.grams;
  if (second != 0 && normal.z > NORMAL / 2) first = min(first, second * MOST_BURDEN);
  if (normal.z < -NORMAL / 2) second = min(second, first * MOST_BURDEN);
  contact.firstShare = shareOf(first, second);
  contact.secondShare = NORMAL - contact.firstShare;
}

function setMaterial(contact: Contact): void {
  const type = Entities.type[contact.slot];
  const otherType = contact.other != NONE && isRigid(contact.other) ? Entities.type[contact.other] : type;
  contact.friction = (Rigids.friction[type] + Rigids.friction[otherType]) >> 1;
  contact.bounce = max(Rigids.bounce[type], Rigids.bounce[otherType]);
}

function clearEffects(contact: Contact): void {
  effects.parting = effects.slideU = effects.slideV = 1 << EFFECT_BITS;
  effects.partingTiltU = effects.partingTiltV = effects.tiltU = effects.tiltUV = effects.tiltV = 0;
  effects.slideUV = effects.turn = 0;
  contact.pushOnU = contact.tiltUOnU = contact.tiltVOnU = 0;
  contact.pushOnV = contact.tiltUOnV = contact.tiltVOnV = 0;
  contact.uOnTurn = contact.vOnTurn = 0;
}

/** A spin with a direction's fraction bits, along a direction and at the end of a lever. */
function along(direction: Vec): i64 {
  return response.dot(direction) >> (2 * NORMAL_BITS - EFFECT_BITS);
}

function across(lever: Vec): i64 {
  return response.dot(lever) >> (NORMAL_BITS + CELL_BITS - EFFECT_BITS);
}

function respondToLever(body: Body, share: i64, lever: Vec): void {
  body.respond(share << FINE_BITS, lever, response);
}

function addEffects(contact: Contact, body: Body, share: i64, arm: Vec): void {
  leverN.cross(arm, normal, NORMAL_BITS);
  leverU.cross(arm, tangentU, NORMAL_BITS);
  leverV.cross(arm, tangentV, NORMAL_BITS);
  respondToLever(body, share, leverN);
  effects.parting += across(leverN);
  contact.pushOnU += <i32>across(leverU);
  contact.pushOnV += <i32>across(leverV);
  respondToLever(body, share, leverU);
  effects.slideU += across(leverU);
  effects.slideUV += across(leverV);
  respondToLever(body, share, leverV);
  effects.slideV += across(leverV);
  if (contact.count == 1) return;
  body.respond(share, tangentU, response);
  effects.partingTiltU += across(leverN);
  effects.tiltU += along(tangentU);
  effects.tiltUV += along(tangentV);
  contact.tiltUOnU += <i32>across(leverU);
  contact.tiltUOnV += <i32>across(leverV);
  body.respond(share, tangentV, response);
  effects.partingTiltV += across(leverN);
  effects.tiltV += along(tangentV);
  contact.tiltVOnU += <i32>across(leverU);
  contact.tiltVOnV += <i32>across(leverV);
  body.respond(share, normal, response);
  effects.turn += along(normal);
  contact.uOnTurn += <i32>across(leverU);
  contact.vOnTurn += <i32>across(leverV);
}

function setPoints(contact: Contact, manifold: Manifold): void {
  const first = contact.first;
  const second = contact.second;
  response.cross(first.spin, firstArm, CELL_BITS).add(first.velocity);
  response.subtract(offset.cross(second.spin, secondArm, CELL_BITS).add(second.velocity));
  spin.copy(first.spin).subtract(second.spin);
  const parting = rounded(response.dot(normal));
  const tiltU = rounded(spin.dot(tangentU));
  const tiltV = rounded(spin.dot(tangentV));
  for (let index = 0; index < manifold.count; index++) {
    const found = manifold.point(index);
    const point = contact.point(index);
    offset.set(found.x, found.y, found.z).subtract(middle);
    const u = rounded(offset.dot(tangentV));
    const v = -rounded(offset.dot(tangentU));
    const onParting = effects.parting + ((u * effects.partingTiltU + v * effects.partingTiltV) >> CELL_BITS);
    const onTiltU = effects.partingTiltU + ((u * effects.tiltU + v * effects.tiltUV) >> CELL_BITS);
    const onTiltV = effects.partingTiltV + ((u * effects.tiltUV + v * effects.tiltV) >> CELL_BITS);
    point.gap = (<i64>found.gap * RATE) << FINE_BITS;
    point.push = 0;
    point.leverU = <i32>u;
    point.leverV = <i32>v;
    point.onParting = <i32>onParting;
    point.onTiltU = <i32>onTiltU;
    point.onTiltV = <i32>onTiltV;
    point.mass = massOf(onParting + ((u * onTiltU + v * onTiltV) >> CELL_BITS));
    point.distance = <i32>roughLength(u, v);
    point.approach = <i32>(-(parting + ((u * tiltU + v * tiltV) >> CELL_BITS)) >> FINE_BITS);
    point.feature = found.feature & 0xffff;
  }
}

/** Within 4%. */
export function roughLength(x: i64, y: i64): i64 {
  return (max(abs(x), abs(y)) * 123 + min(abs(x), abs(y)) * 51) >> 7;
}
