// Items that lie in the world. One entity holds a whole lot, and is nobody's. This file owns `item` and `itemCount`.
import { standAt } from "../building/bodies";
import { remove, spawn } from "../characters/lifecycle";
import { aimFrom } from "../direct/aim";
import { heightOf } from "../direct/body";
import { castAtWorld, Layer, ray } from "../geometry/cast";
import { directionOf } from "../maths/angle";
import { HALF, ONE, square } from "../maths/fixed";
import { lengthOf, stretch, Vector, vector, xOf, yOf } from "../maths/vector";
import { MAX_HEIGHT, Types } from "../pack/tables";
import { distanceSquared } from "../space/queries";
import { nextAwakeWith } from "../state/awake";
import { emit } from "../state/events";
import { clockOf, isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { changeItems } from "../story/inventory";
import { ItemEvents } from "./events";
import { roomFor } from "./slots";
import { Fixtures, HAS_HANDLING, MAX_STACK, Wares } from "./tables";

/** How far ahead of a body a lot lands if nothing is in the way, and how far it keeps from what is. */
const TOSS = ONE;
const CLEARANCE = HALF;

/** Whether an entity is a lot that was dropped. */
function isDropped(slot: i32): bool {
  return HAS_HANDLING && Entities.item[slot] != 0;
}

/** What picking an entity up would give, or `NONE`. */
export function itemOf(slot: i32): i32 {
  return <i32>(isDropped(slot) ? Entities.item[slot] : Fixtures.item[Entities.type[slot]]) - 1;
}

/** Lays a lot at a point of the location of `source`, with its bottom at `z`. Gives whether it could. */
export function lay(source: i32, point: Vector, z: i32, item: i32, count: i32): bool {
  if (Wares.prop[item] == 0) return false;
  const slot = spawn(Wares.prop[item] - 1, Entities.location[source], point, 0);
  if (slot == NONE) return false;
  standAt(slot, min(z, MAX_HEIGHT), Entities.facing[source]);
  Entities.item[slot] = <u16>(item + 1);
  Entities.itemCount[slot] = count;
  announce(slot, source, count);
  return true;
}

function announce(slot: i32, source: i32, count: i32): void {
  const event = emit(ItemEvents.dropped, slot, source);
  event.player = Entities.player[source];
  event.name = itemOf(slot);
  event.value = count;
}

function landingOf(body: i32): Vector {
  const x = Entities.x[body];
  const y = Entities.y[body];
  const waist = Entities.z[body] + heightOf(body) / 2;
  aimFrom(Entities.location[body], x, y, waist, Entities.facing[body], 0, TOSS + CLEARANCE);
  castAtWorld(Layer.Static | Layer.Prop);
  const ahead = stretch(directionOf(Entities.facing[body]), max(0, lengthOf(ray.x - x, ray.y - y) - CLEARANCE));
  return vector(x + xOf(ahead), y + yOf(ahead));
}

/** Gives whether it could. */
export function dropBefore(body: i32, item: i32, count: i32): bool {
  return lay(body, landingOf(body), Entities.z[body], item, count);
}

/** The same, but onto a like lot if one lies there, so that dropping one at a time cannot use up the entities. */
export function heapBefore(body: i32, item: i32, count: i32): bool {
  const point = landingOf(body);
  for (let slot = nextAwakeWith(Entities.item, 0); slot != NONE; slot = nextAwakeWith(Entities.item, slot + 1)) {
    if (itemOf(slot) != item || Entities.itemCount[slot] + count > MAX_STACK || !liesAt(slot, body, point)) continue;
    const life = Types.lifeTicks[Entities.type[slot]];
    if (life != 0) Entities.expiresAt[slot] = clockOf(slot) + life;
    Entities.itemCount[slot] += count;
    announce(slot, body, count);
    return true;
  }
  return lay(body, point, Entities.z[body], item, count);
}

function liesAt(slot: i32, body: i32, point: Vector): bool {
  if (!isAlive(slot) || Entities.location[slot] != Entities.location[body]) return false;
  return (
    abs(Entities.z[slot] - Entities.z[body]) <= ONE && distanceSquared(slot, xOf(point), yOf(point)) <= square(HALF)
  );
}

/** What the player has no room for stays. */
export function pickUp(player: i32, slot: i32): void {
  const item = itemOf(slot);
  const lying = isDropped(slot) ? Entities.itemCount[slot] : 1;
  const taken = min(lying, roomFor(player, item));
  changeItems(player, item, taken);
  if (taken == lying) remove(slot);
  else if (isDropped(slot)) Entities.itemCount[slot] = lying - taken;
}
