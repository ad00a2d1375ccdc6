// What a capsule does about props, besides being stopped by them: it gets out of them, and it pushes them.
import { beginMoving, capsule, fitsAt, OBSTACLES } from "../direct/capsule";
import { contact, meetWorld, stroke } from "../geometry/sweep";
import { ONE } from "../maths/fixed";
import { NORMAL_BITS, triple } from "../maths/triple";
import { Settings, Types } from "../pack/tables";
import { addVelocity, isLoose, weldedGrams } from "../physics/bodies";
import { readVelocity } from "../physics/pose";
import { rounded } from "../physics/vec";
import { NONE } from "../state/pool";
import { hullOf } from "./broad";
import { countPlanes, outwards, readPlane } from "./envelope";
import { along, spare } from "./hull";

const MOST_EXITS = 3;
/** It ends this far outside. */
const CLEAR = 16;
/** With the nearest way out shut, it takes no other that is longer than this plus four times that. */
const DETOUR = ONE / 4;
/** A prop of this mass cannot be pushed, and lighter ones go the faster the lighter they are. */
const IMMOVABLE_GRAMS: i64 = 100_000;

const exit = triple();
const bestExit = triple();
const way = spare();
const velocity = spare();

/** By the shortest way that crosses nothing else. With no such way it stays, and can still walk out. */
export function leaveProps(): void {
  for (let exits = 0; exits < MOST_EXITS; exits++) {
    if (fitsAt(capsule.at, capsule.height) || contact.prop == NONE || !findExit(contact.prop)) return;
    capsule.at.set(capsule.at.x + bestExit.x, capsule.at.y + bestExit.y, capsule.at.z + bestExit.z);
  }
}

function findExit(prop: i32): bool {
  const hull = hullOf(prop);
  const count = countPlanes(hull, stroke);
  let least = i32.MAX_VALUE;
  for (let index = 0; index < count; index++) least = min(least, depthBehind(prop, index));
  const longest = DETOUR + 4 * least;
  let shortest = longest;
  for (let index = 0; index < count; index++) {
    const depth = depthBehind(prop, index);
    if (depth >= shortest) continue;
    exit.set(<i32>rounded(outwards.x * depth), <i32>rounded(outwards.y * depth), <i32>rounded(outwards.z * depth));
    beginMoving(exit);
    stroke.alsoIgnored = prop;
    if (meetWorld(capsule.location, OBSTACLES)) continue;
    shortest = depth;
    bestExit.copy(exit);
  }
  return shortest < longest;
}

function depthBehind(prop: i32, plane: i32): i32 {
  return CLEAR - <i32>(readPlane(hullOf(prop), stroke, plane) >> NORMAL_BITS);
}

/** For a capsule that has just been walked by its player. It is no part of the move, so a client predicts no push. */
export function pushProp(): void {
  const prop = capsule.bumped;
  if (prop == NONE || !capsule.touchedWall || !isLoose(prop)) return;
  const step = capsule.crouched ? Types.crouchStep[capsule.type] : Types.step[capsule.type];
  const pace = <i64>step * <i64>Settings.ticksPerSecond[0];
  const speed = (pace * (IMMOVABLE_GRAMS - weldedGrams(prop))) / IMMOVABLE_GRAMS / 2;
  way.set(-capsule.bumpedX, -capsule.bumpedY, 0).normalise();
  const gain = speed - along(readVelocity(prop, velocity), way);
  if (speed > 0 && gain > 0) addVelocity(prop, <i32>rounded(way.x * gain), <i32>rounded(way.y * gain), 0);
}
