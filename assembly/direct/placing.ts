// Getting a capsule out of whatever it has been put in, or whatever has appeared around it.
import { leaveProps } from "../collision/capsules";
import { shapes } from "../geometry/shapes";
import { findShapesBetween, meetBox } from "../geometry/sweep";
import { vector, xOf, yOf } from "../maths/vector";
import { cellAt, centreOf } from "../navigation/cells";
import { MAX_HEIGHT, Types } from "../pack/tables";
import { nearestFit } from "../space/bounds";
import { Entities, Players } from "../state/tables";
import { beginStill, capsule, fitsAt, FIXTURES, lift, loadCapsule, storeCapsule } from "./capsule";

/** After climbing this many solids it goes above them all. */
const MOST_CLIMBS = 32;
const IN_WALL = -1;
const FREE = 0;

export function placeCapsule(player: i32, slot: i32): void {
  loadCapsule(player, slot);
  freeCapsule();
  storeCapsule(player, slot);
}

/** Puts it at rest on the floor, for a new start. */
export function resetCapsule(player: i32, slot: i32): void {
  Entities.z[slot] = 0;
  Players.velocityX[player] = Players.velocityY[player] = Players.velocityZ[player] = 0;
  Players.stance[player] = 0;
}

/** Gives whether it is free to move. */
export function freeCapsule(): bool {
  if (fitsAt(capsule.at, capsule.height)) return true;
  if (!fitsAt(capsule.at, capsule.height, FIXTURES) && !leaveFixtures()) return false;
  leaveProps();
  return true;
}

/** It ducks if that is enough. Or it leaves a wall sideways, and a solid by the top. Gives whether it is out. */
function leaveFixtures(): bool {
  if (fitsAt(capsule.at, Types.crouchHeight[capsule.type], FIXTURES)) {
    capsule.crouched = true;
    return true;
  }
  if (topOfObstacles() == IN_WALL) leaveWall();
  const from = capsule.at.z;
  for (let climbs = 0, top = topOfObstacles(); top > FREE; climbs++, top = topOfObstacles()) {
    capsule.at.z = climbs < MOST_CLIMBS ? top : MAX_HEIGHT;
  }
  lift(from - capsule.at.z);
  return fitsAt(capsule.at, capsule.height, FIXTURES);
}

function leaveWall(): void {
  const at = capsule.at;
  const fit = nearestFit(capsule.location, vector(at.x, at.y), capsule.radius);
  at.set(xOf(fit), yOf(fit), at.z);
  if (topOfObstacles() != IN_WALL) return;
  // The grid lets a body overlap a wall by a hair.
  const centre = centreOf(cellAt(at.x, at.y));
  at.set(xOf(centre), yOf(centre), at.z);
}

/** The highest top among the solids that it is in, `FREE` for none, or `IN_WALL`. */
function topOfObstacles(): i32 {
  beginStill(capsule.at, capsule.height);
  let top = FREE;
  for (let index = 0, count = findShapesBetween(capsule.location, 0, 0, FIXTURES); index < count; index++) {
    beginStill(capsule.at, capsule.height);
    if (!meetBox(shapes[index], 0)) continue;
    if (!shapes[index].isSolid) return IN_WALL;
    top = max(top, shapes[index].maxZ);
  }
  return top;
}
