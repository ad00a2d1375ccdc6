// What the host asks about capsules and rays between ticks. Arguments and answers are words in the results buffer, and
// none of them is trusted.
import { aimRay, castAtBodies, castAtWorld, Layer, ray } from "../geometry/cast";
import { contact, MAX_SWEEP_RADIUS, stroke } from "../geometry/sweep";
import { clamp, MAX_COORDINATE, UNIT, UNIT_BITS } from "../maths/fixed";
import { NORMAL_BITS, portion } from "../maths/triple";
import { xOf, yOf } from "../maths/vector";
import { shared } from "../memory/scratch";
import { Locations, MAX_STEP } from "../pack/tables";
import { onMap } from "../space/bounds";
import { nearMap } from "../space/host-queries";
import { forgetNeighbours, sortNeighbours } from "../space/neighbour-grid";
import { refillSearchBudget } from "../space/queries";
import { idOf, slotOf, slotOfId } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, MAX_PITCH, Order, Players, Posture } from "../state/tables";
import { capsuleOf, eyesOf } from "./body";
import { Input } from "./input";
import { applyInput, isFrozen } from "./motion";

const MOST_TICKS_AHEAD = 1024;
const input = changetype<Input>(memory.data(offsetof<Input>(), 4));

/** Those down to `stance` can be written. */
@final
@unmanaged
class CapsuleWords {
  x: i32;
  y: i32;
  z: i32;
  velocityX: i32;
  velocityY: i32;
  velocityZ: i32;
  yaw: i32;
  pitch: i32;
  stance: i32;
  entity: i32;
  location: i32;
  eyes: i32;
  lastInput: i32;
  silentTicks: i32;
  steered: i32;
  frozen: i32;
}

@final
@unmanaged
class CastWords {
  location: u32;
  x: i32;
  y: i32;
  z: i32;
  range: i32;
  radius: i32;
  towardsX: i32;
  towardsY: i32;
  towardsZ: i32;
  layers: i32;
  ignored: i32;
}

@final
@unmanaged
class HitWords {
  distance: i32;
  x: i32;
  y: i32;
  z: i32;
  normalX: i32;
  normalY: i32;
  normalZ: i32;
  entity: i32;
}

/** The slot of the capsule of the player with an id, or `NONE`. */
function capsuleOfPlayer(id: i32): i32 {
  if (<u32>(id - 1) >= <u32>Players.table.rows) return NONE;
  const slot = slotOf(Players.body[id - 1]);
  return capsuleOf(slot) == id - 1 ? slot : NONE;
}

/** Applies the input in the results buffer to a player's body, as one of the coming ticks would, and does no more. */
export function moveCapsule(id: i32, ticksAhead: i32): void {
  const slot = capsuleOfPlayer(id);
  if (slot == NONE || !input.read(shared().results)) return;
  applyInput(id - 1, slot, input, clamp(ticksAhead, 0, MOST_TICKS_AHEAD));
  forgetNeighbours();
}

/** Gives whether the player has one. */
export function readCapsule(id: i32): bool {
  const slot = capsuleOfPlayer(id);
  if (slot == NONE) return false;
  const player = id - 1;
  const words = changetype<CapsuleWords>(shared().results);
  words.x = Entities.x[slot];
  words.y = Entities.y[slot];
  words.z = Entities.z[slot];
  words.velocityX = Players.velocityX[player];
  words.velocityY = Players.velocityY[player];
  words.velocityZ = Players.velocityZ[player];
  words.yaw = Entities.facing[slot];
  words.pitch = Players.pitch[player];
  words.stance = Players.stance[player];
  words.entity = Entities.id[slot];
  words.location = Entities.location[slot];
  words.eyes = eyesOf(slot);
  words.lastInput = Players.lastInput[player];
  words.silentTicks = Players.silentTicks[player];
  words.steered = i32(Entities.order[slot] != <u8>Order.None);
  words.frozen = i32(isFrozen(player, slot));
  return true;
}

export function writeCapsule(id: i32): void {
  const slot = capsuleOfPlayer(id);
  if (slot == NONE) return;
  const player = id - 1;
  const words = changetype<CapsuleWords>(shared().results);
  const point = onMap(Entities.location[slot], words.x, words.y);
  Entities.x[slot] = xOf(point);
  Entities.y[slot] = yOf(point);
  Entities.z[slot] = clamp(words.z, -MAX_COORDINATE, MAX_COORDINATE);
  Players.velocityX[player] = clamp(words.velocityX, -MAX_STEP, MAX_STEP);
  Players.velocityY[player] = clamp(words.velocityY, -MAX_STEP, MAX_STEP);
  Players.velocityZ[player] = clamp(words.velocityZ, -MAX_STEP, MAX_STEP);
  Entities.facing[slot] = <u16>words.yaw;
  Players.pitch[player] = <i16>clamp(words.pitch, -MAX_PITCH, MAX_PITCH);
  Players.stance[player] = <u8>(words.stance & (Posture.Crouched | Posture.Airborne));
  forgetNeighbours();
}

/** Gives whether the ray or sweep in the results buffer meets anything. */
export function cast(): bool {
  const given = changetype<CastWords>(shared().results);
  if (given.location >= <u32>Locations.table.rows) return false;
  aimRay(
    given.location,
    nearMap(given.x),
    nearMap(given.y),
    nearMap(given.z),
    clamp(given.towardsX, -UNIT, UNIT),
    clamp(given.towardsY, -UNIT, UNIT),
    clamp(given.towardsZ, -UNIT, UNIT),
    max(0, nearMap(given.range)),
    clamp(given.radius, 0, MAX_SWEEP_RADIUS),
  );
  stroke.ignored = slotOfId(given.ignored);
  castAtWorld(given.layers);
  if (given.layers & Layer.Player) {
    refillSearchBudget();
    sortNeighbours(true);
    castAtBodies(slotOfId(given.ignored));
  }
  writeHit(changetype<HitWords>(shared().results));
  return ray.hit;
}

function writeHit(words: HitWords): void {
  words.distance = ray.distance;
  words.x = ray.x;
  words.y = ray.y;
  words.z = ray.z;
  words.normalX = portion(contact.normal.x, 1, NORMAL_BITS - UNIT_BITS);
  words.normalY = portion(contact.normal.y, 1, NORMAL_BITS - UNIT_BITS);
  words.normalZ = portion(contact.normal.z, 1, NORMAL_BITS - UNIT_BITS);
  words.entity = idOf(ray.slot);
}
