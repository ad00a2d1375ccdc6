// Capsules that stand on props go where the spot under their feet goes.
import { capsuleOf, HAS_CAPSULES } from "../direct/body";
import { beginMoving, capsule, lift, loadCapsule, storeCapsule } from "../direct/capsule";
import { glide } from "../direct/glide";
import { freeCapsule } from "../direct/placing";
import { Layer } from "../geometry/shapes";
import { contact, meetWorld } from "../geometry/sweep";
import { ONE } from "../maths/fixed";
import { triple } from "../maths/triple";
import { records, scratch } from "../memory/scratch";
import { Settings } from "../pack/tables";
import { isLoose } from "../physics/bodies";
import { firstJoint, nextJoint, partnerOf } from "../physics/links";
import { HAS_RIGID } from "../physics/pack-tables";
import { Vec } from "../physics/vec";
import { forgetNeighbours } from "../space/neighbour-grid";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Presence } from "../state/tables";
import { findPropsAround, hullOf, nearProps } from "./broad";
import { heldByBody } from "./held";
import { spare } from "./hull";

/** A prop this near under its feet is what a capsule stands on. */
const FOOTING = ONE / 16;
/** A prop that is faster than this, in cells a second, slips from under it. */
const GRIP_SPEED = 16 * ONE;
const MOST_BORNE = 64;

@final
@unmanaged
class Ride {
  player: i32;
  prop: i32;
}

const CAPACITY = HAS_RIGID && HAS_CAPSULES ? Players.table.capacity : 0;
const rides = records<Ride>(CAPACITY);
/** Where each rider's feet are, in the axes of the prop. */
const spots = records<Vec>(CAPACITY);
let rideCount = 0;
const borne = scratch<i32>(MOST_BORNE);
let borneCount = 0;

const down = triple();
const velocity = triple();
const feet = spare();
const shift = spare();

/** The loose prop that a player stands on, or `NONE`. It loads their capsule. */
function propUnder(player: i32): i32 {
  const slot = slotOf(Players.body[player]);
  if (Players.presence[player] != <u8>Presence.Present || capsuleOf(slot) != player) return NONE;
  loadCapsule(player, slot);
  if (!capsule.grounded || capsule.at.z == 0) return NONE;
  down.set(0, 0, -FOOTING);
  beginMoving(down);
  meetWorld(capsule.location, Layer.Static | Layer.Prop);
  return contact.prop != NONE && isLoose(contact.prop) ? contact.prop : NONE;
}

export function noteRiders(): void {
  rideCount = 0;
  for (let player = 0; player < min(CAPACITY, Players.table.rows); player++) {
    const prop = propUnder(player);
    if (prop == NONE) continue;
    rides[rideCount].player = player;
    rides[rideCount].prop = prop;
    readFeet(prop, spots[rideCount++]);
  }
}

function readFeet(prop: i32, into: Vec): Vec {
  return hullOf(prop).inward(into.set(capsule.at.x, capsule.at.y, capsule.at.z).subtract(hullOf(prop).centre));
}

export function carryRiders(): void {
  for (let index = 0; index < rideCount; index++) carryRider(rides[index], spots[index]);
}

function carryRider(ride: Ride, spot: Vec): void {
  const slot = slotOf(Players.body[ride.player]);
  loadCapsule(ride.player, slot);
  hullOf(ride.prop).outward(shift.copy(spot).subtract(readFeet(ride.prop, feet)));
  if ((shift.x | shift.y | shift.z) == 0 || shift.length() * <i64>Settings.ticksPerSecond[0] > GRIP_SPEED) return;
  velocity.copy(capsule.velocity);
  capsule.ridden = ride.prop;
  if (shift.z > 0) lift(<i32>shift.z);
  glide(<i32>shift.x, <i32>shift.y, 0);
  if (shift.z < 0) lift(<i32>shift.z);
  capsule.ridden = NONE;
  capsule.velocity.copy(velocity);
  freeCapsule();
  storeCapsule(ride.player, slot);
  forgetNeighbours();
}

/** Whether a player stands on something that is joined to what they hold, or that lies on it. They could fly on it. */
export function standsOnHeld(player: i32): bool {
  const held = heldByBody(slotOf(Players.body[player]));
  const ground = held == NONE ? NONE : propUnder(player);
  if (ground == NONE) return false;
  borne[0] = held;
  borneCount = 1;
  for (let index = 0; index < borneCount; index++) {
    if (borne[index] == ground) return true;
    addBorneBy(borne[index]);
  }
  return borneCount == MOST_BORNE;
}

function addBorneBy(slot: i32): void {
  for (let joint = firstJoint(slot); joint != NONE; joint = nextJoint(joint, slot)) addBorne(partnerOf(joint, slot));
  for (let index = 0, count = findPropsAround(slot); index < count; index++) {
    if (Entities.z[nearProps[index]] > Entities.z[slot] + FOOTING / 4) addBorne(nearProps[index]);
  }
}

function addBorne(slot: i32): void {
  if (slot == NONE || borneCount == MOST_BORNE || !isLoose(slot)) return;
  for (let index = 0; index < borneCount; index++) if (borne[index] == slot) return;
  borne[borneCount++] = slot;
}
