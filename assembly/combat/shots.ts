// Strikes that are rays: whatever a player aims by hand, and any hitscan strike at a target.
import { capsuleOf, eyesOf, pitchOf } from "../direct/body";
import { aimFrom } from "../direct/aim";
import { castAtWorld, Layer, meetBody, ray, stopsRays } from "../geometry/cast";
import { stroke } from "../geometry/sweep";
import { attackRangeOf } from "../inventory/tools";
import { HALF, ONE } from "../maths/fixed";
import { triple } from "../maths/triple";
import { along, lengthOf, unitOf } from "../maths/vector";
import { records } from "../memory/scratch";
import { MAX_RANGE, pastTicks, Settings, Strikes } from "../pack/tables";
import { aimAtBody } from "../space/line-of-sight";
import { sortNeighbours } from "../space/neighbour-grid";
import { ANYTHING, dropFound, findWithin, found, foundCount, isEnemy, radiusOf } from "../space/queries";
import { emit, Events, Reasons } from "../state/events";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { hurt, launch } from "./blows";
import { findPast } from "./past";

/** Bodies are looked for this far from a ray for each second of lag, so none that is slower can be overlooked. */
const FASTEST = 32 * ONE;
/** In place of a lag: bodies are met where they are now. */
const PRESENT = -1;

/** A strike by hand, as it was aimed. Its player may take another step in the same tick. */
@final
@unmanaged
class Shot {
  attacker: i32;
  strike: i32;
  x: i32;
  y: i32;
  z: i32;
  yaw: i32;
  pitch: i32;
  lag: i32;
}

/** A player can land one strike, and begin another that lands at once, in one tick. */
const shots = records<Shot>(pastTicks.capacity == 0 ? 0 : Players.table.capacity * 2);
let shotCount = 0;
const feet = triple();

/** The attacker is a capsule. */
export function queueShot(attacker: i32, strike: i32): void {
  // Only a pack that no compiler made has a capsule that strikes and keeps no past.
  if (pastTicks.capacity == 0) return;
  const shot = shots[shotCount++];
  shot.attacker = attacker;
  shot.strike = strike;
  shot.x = Entities.x[attacker];
  shot.y = Entities.y[attacker];
  shot.z = Entities.z[attacker] + eyesOf(attacker);
  shot.yaw = Entities.facing[attacker];
  shot.pitch = pitchOf(attacker);
  shot.lag = min(<i32>Players.lagTicks[capsuleOf(attacker)], pastTicks.capacity);
}

/** Like impacts, shots land after all movement, and whether or not the attacker has been killed meanwhile. */
export function resolveShots(): void {
  for (let index = 0; index < shotCount; index++) {
    const shot = shots[index];
    if (Strikes.projectile[shot.strike] != 0) launch(shot.attacker, shot.yaw, shot.strike);
    else resolveShot(shot);
  }
  shotCount = 0;
}

function resolveShot(shot: Shot): void {
  const attacker = shot.attacker;
  aimFrom(Entities.location[attacker], shot.x, shot.y, shot.z, shot.yaw, shot.pitch, reachOf(attacker));
  trace(attacker, shot.lag);
  land(attacker, shot.strike, ray.slot, ray.hit);
}

/** A shot at a target that is `inRange` hits it, unless something is in the way. */
export function shootAt(attacker: i32, target: i32, strike: i32, inRange: bool): void {
  aimAtBody(attacker, target, inRange ? 4 * MAX_RANGE : reachOf(attacker));
  trace(attacker, PRESENT);
  const arrives = inRange && !ray.hit;
  land(attacker, strike, arrives ? target : ray.slot, arrives || ray.hit);
}

function reachOf(attacker: i32): i32 {
  return attackRangeOf(attacker) + radiusOf(attacker);
}

/** Shortens the ray by the world as it is, and by bodies as they were. */
function trace(attacker: i32, lag: i32): void {
  castAtWorld(Layer.Static | Layer.Prop);
  const first = foundCount;
  const heading = unitOf(stroke.offset.x, stroke.offset.y);
  findNearRay(ONE + ((lag + 1) * FASTEST) / <i32>Settings.ticksPerSecond[0]);
  for (let index = first; index < foundCount; index++) {
    const slot = found[index];
    if (slot == attacker || !stopsRays(slot) || isFriend(attacker, slot)) continue;
    if (lag == PRESENT) feet.set(Entities.x[slot], Entities.y[slot], Entities.z[slot]);
    else findPast(slot, lag, feet);
    const aside = along(feet.y - stroke.from.y, stroke.from.x - feet.x, heading);
    if (abs(aside) <= radiusOf(slot) + HALF) meetBody(slot, feet.x, feet.y, feet.z);
  }
  dropFound(first);
}

function findNearRay(margin: i32): void {
  const halfX = (ray.x - stroke.from.x) / 2;
  const halfY = (ray.y - stroke.from.y) / 2;
  sortNeighbours(false);
  findWithin(ray.location, stroke.from.x + halfX, stroke.from.y + halfY, lengthOf(halfX, halfY) + margin, ANYTHING);
}

/** Shots pass these, or nobody could fire from the second rank. */
function isFriend(attacker: i32, slot: i32): bool {
  return Entities.faction[slot] == Entities.faction[attacker] && Entities.health[slot] > 0 && !isEnemy(attacker, slot);
}

/** The ray has ended at `met`, or with `NONE` in the world if it `hit` anything. */
function land(attacker: i32, strike: i32, met: i32, hit: bool): void {
  if (Strikes.hitscan[strike]) {
    const event = emit(Events.shot, attacker, met);
    event.name = met != NONE ? Reasons.body : hit ? Reasons.world : Reasons.air;
    event.x = ray.x;
    event.y = ray.y;
    event.value = ray.z;
  }
  if (hit) hurt(attacker, attacker, met != NONE && isEnemy(attacker, met) ? met : NONE, strike, ray.x, ray.y, ray.z);
}
