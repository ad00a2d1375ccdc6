// The bodies that move in this tick: the awake in the order of their slots, and then those that they wake.
import { expectMove } from "../collision/touches";
import { NORMAL } from "../maths/triple";
import { scratch } from "../memory/scratch";
import { Settings } from "../pack/tables";
import { isRunning } from "../state/awake";
import { exists } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { Body, bodyAt, Trait } from "./body";
import { carried, groupOf } from "./exchange";
import { findWelded, isAnchored, MAX_BODIES, welded, weldedBy } from "./links";
import { radiusOf, weighGroup, weighOne } from "./mass";
import { Physics, Rigids } from "./pack-tables";
import { halt, readSpin, stateOf } from "./pose";
import { Rigid } from "./units";
import { vec } from "./vec";

/** The slots of all their entities, and for each the weld to an earlier one of its body, if it is not the first. */
export const members = scratch<i32>(MAX_BODIES);
export const memberWelds = scratch<i32>(MAX_BODIES);
export let memberCount = 0;
/** They are numbered from one. */
export let bodyCount = 0;

const spin = vec();

export function enlistAwake(): void {
  const awake = i8x16.splat(<i8>Rigid.Awake);
  // The last load runs into unused rows or padding, and both are zero.
  for (let first = 0, rows = Entities.table.rows; first < rows; first += 16) {
    let lanes = i8x16.bitmask(i8x16.eq(v128.load(Entities.rigid.addressOf(first)), awake));
    for (; lanes != 0; lanes &= lanes - 1) {
      const slot = first + ctz(lanes);
      if (exists(slot) && isRunning(Entities.location[slot])) bodyOf(slot);
    }
  }
}

export function clearRoster(): void {
  while (memberCount > 0) groupOf[members[--memberCount]] = 0;
  bodyCount = 0;
}

/** The body of an entity, or of `NONE`. A sleeper wakes and joins the roster. */
export function bodyOf(slot: i32): Body {
  if (slot == NONE) return bodyAt(0);
  if (groupOf[slot] == 0 && (stateOf(slot) == Rigid.Awake || stateOf(slot) == Rigid.Asleep)) enlist(slot);
  return bodyAt(groupOf[slot]);
}

function enlist(slot: i32): void {
  const count = findWelded(slot);
  if (isAnchored(count)) return anchor(count);
  const body = bodyAt(++bodyCount);
  body.firstMember = memberCount;
  body.memberCount = count;
  body.traits = 0;
  body.restTicks = u8.MAX_VALUE;
  body.leader = body;
  body.moved.set(0, 0, 0);
  body.turned.set(0, 0, 0);
  body.lift.set(0, 0, 0);
  body.twist.set(0, 0, 0);
  body.rotation.set(0, 0, 0, NORMAL);
  if (count == 1) weighOne(body, slot);
  else weighGroup(body, count);
  for (let index = 0; index < count; index++) addMember(body, welded[index], weldedBy[index]);
  for (let index = 0; index < count; index++) announce(body, welded[index]);
}

function anchor(count: i32): void {
  for (let index = 0; index < count; index++) {
    if (stateOf(welded[index]) != Rigid.Frozen) halt(welded[index], Rigid.Anchored);
  }
}

function addMember(body: Body, slot: i32, weld: i32): void {
  members[memberCount] = slot;
  memberWelds[memberCount++] = weld;
  groupOf[slot] = bodyCount;
  Entities.rigid[slot] = <u8>Rigid.Awake;
  body.restTicks = min(body.restTicks, <i32>Entities.restTicks[slot]);
  if (carried[slot]) body.traits |= Trait.Carried | Trait.Restless;
  if (!Rigids.sleeps[Entities.type[slot]]) body.traits |= Trait.Restless;
}

/** Tells collision detection how far an entity would go if it met nothing. */
function announce(body: Body, slot: i32): void {
  const rate = <i32>Settings.ticksPerSecond[0];
  const fall = body.traits & Trait.Carried ? 0 : Physics.gravity[0] / rate;
  const radius = body.memberCount == 1 ? body.radius : radiusOf(Entities.type[slot]);
  const sweep = <i32>((readSpin(slot, spin).length() * radius) >> 16);
  const x = Entities.velocityX[slot];
  const y = Entities.velocityY[slot];
  expectMove(slot, x / rate, y / rate, (Entities.velocityZ[slot] - fall) / rate, sweep / rate);
}
