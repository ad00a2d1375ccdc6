// Looking from one body to another in three dimensions.
import { eyesOf, heightOf } from "../direct/body";
import { aimRay, castAtWorld, Layer } from "../geometry/cast";
import { stroke } from "../geometry/sweep";
import { HALF, ONE, UNIT_BITS } from "../maths/fixed";
import { NORMAL_BITS, portion, triple } from "../maths/triple";
import { Locations, MAX_RANGE, Types } from "../pack/tables";
import { HAS_RIGID } from "../physics/pack-tables";
import { Entities } from "../state/tables";

/** What has no body still looks, and is looked at, from above the floor. */
const LOWEST = HALF / 2;
const LONGEST = 4 * MAX_RANGE;
const towards = triple();

/** Whether anything in a location can be seen over or under. Elsewhere the grid alone decides. */
export function hasRelief(location: i32): bool {
  return HAS_RIGID || Locations.solidCount[location] != 0 || Locations.wallHeight[location] != 0;
}

/** Whether one sees the middle or the face of another. */
export function hasLineOfSight(slot: i32, other: i32): bool {
  return sees(slot, other, heightOf(other) / 2) || sees(slot, other, eyesOf(other));
}

/** Starts a ray, of at most `range`, to the near edge of another's middle, or of its face if the middle is hidden. */
export function aimAtBody(slot: i32, other: i32, range: i32): void {
  const middle = heightOf(other) / 2;
  aimAtHeight(slot, other, sees(slot, other, middle) ? middle : eyesOf(other), 0, range);
}

/** The other may itself be in a wall, so the look stops short of it. */
function sees(slot: i32, other: i32, height: i32): bool {
  aimAtHeight(slot, other, height, ONE / 4, LONGEST);
  if (castAtWorld(Layer.Static)) return false;
  if (!HAS_RIGID) return true;
  // A thin panel hides even one who stands right against it.
  aimAtHeight(slot, other, height, 0, LONGEST);
  stroke.alsoIgnored = other;
  return !castAtWorld(Layer.Prop);
}

function aimAtHeight(slot: i32, other: i32, height: i32, margin: i32, range: i32): void {
  const x = Entities.x[slot];
  const y = Entities.y[slot];
  const z = Entities.z[slot] + max(LOWEST, eyesOf(slot));
  const dx = Entities.x[other] - x;
  const dy = Entities.y[other] - y;
  const dz = Entities.z[other] + max(LOWEST, height) - z;
  towards.set(dx, dy, dz);
  towards.normalise();
  const distance = <i32>((<i64>dx * towards.x + <i64>dy * towards.y + <i64>dz * towards.z) >> NORMAL_BITS);
  const length = min(range, max(0, distance - Types.radius[Entities.type[other]] - margin));
  aimRay(Entities.location[slot], x, y, z, unit(towards.x), unit(towards.y), unit(towards.z), length, 0);
  stroke.ignored = slot;
}

function unit(part: i32): i32 {
  return portion(part, 1 << UNIT_BITS, NORMAL_BITS);
}
