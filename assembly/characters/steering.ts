// How a character gives way to those around it, from where they stood at the start of the tick.
// Pushing apart is not enough: opposing groups lock, and a crowd at one goal never rests. So walkers also keep right of
// those who come towards them, slow behind those in front, and step round those who stand.
import { directionOf } from "../maths/angle";
import { clamp, ONE, scale, UNIT, UNIT_BITS } from "../maths/fixed";
import { along, stretch, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { records } from "../memory/scratch";
import { goalCellOf } from "../navigation/routes";
import { Area, bucketStarts, facingOfBody, massOfBody, packPoint, POINT_SHIFT } from "../space/neighbour-grid";
import { radiusOfBody, Sorted, Stance, stanceOfBody } from "../space/neighbour-grid";

/** The gap between two bodies at which they begin to mind each other. It is a quarter of a cell, and a whole fraction. */
const LOOK = UNIT;
/** Overlaps smaller than this are left alone, so that a crowd comes to rest. */
const SLACK = ONE / 32;
/** More than can touch one body, unless they are piled up. */
const MAX_NEIGHBOURS = 24;
const LEAST_PACE = UNIT / 4;
/** What rounding can leave of an approach that has been deflected. */
const ROUNDING = ONE / 1024;

@final
@unmanaged
class Neighbour {
  index: i32;
  /** How much nearer this character may come in one tick. */
  room: i32;
  direction: Vector;
}

const neighbours = records<Neighbour>(MAX_NEIGHBOURS + 4);
let neighbourCount = 0;
/** Whether the last character to steer touched one that is at rest with the same goal, or one that cannot move. */
export let touchedArrived = false;
export let touchedFixed = false;

/** Lists the bodies near a character, itself among them, and says whether there are others. */
export function lookAround(area: Area, x: i32, y: i32, radius: i32): bool {
  const reach = radius + area.largestSolidRadius + LOOK;
  const left = area.firstBucket + area.columnAt(x - reach);
  const right = area.firstBucket + area.columnAt(x + reach) + 1;
  const centre = i32x4.splat(packPoint(x, y));
  const limit = i32x4.splat((reach >> POINT_SHIFT) * (reach >> POINT_SHIFT));
  const columns = area.columns;
  let count = 0;
  for (let row = area.rowAt(y - reach) * columns, last = area.rowAt(y + reach) * columns; row <= last; row += columns) {
    const end = bucketStarts[right + row];
    let first = bucketStarts[left + row];
    // One dot product gives four squared distances. Most stretches are no longer, so even an empty one is read.
    do {
      const offsets = i16x8.sub(v128.load(Sorted.point.addressOf(first)), centre);
      const near = i32x4.bitmask(i32x4.lt_s(i32x4.dot_i16x8_s(offsets, offsets), limit));
      for (let bits = near & ((1 << min(4, end - first)) - 1); bits != 0; bits &= bits - 1) {
        neighbours[count++].index = first + ctz(bits);
      }
      first += 4;
    } while (first < end && count < MAX_NEIGHBOURS);
    if (count >= MAX_NEIGHBOURS) break;
  }
  neighbourCount = count;
  return count > 1;
}

/** The offset that a character wants in this tick, after `lookAround`. One that stands has no `heading`. */
export function steer(slot: i32, x: i32, y: i32, radius: i32, mass: i32, heading: Vector, step: i32): Vector {
  const point = packPoint(x, y);
  let pushX = 0;
  let pushY = 0;
  let veer = 0;
  let pace = UNIT;
  let kept = 0;
  touchedArrived = touchedFixed = false;
  for (let listed = 0; listed < neighbourCount; listed++) {
    const index = neighbours[listed].index;
    const body = Sorted.body[index];
    const other = Sorted.slot[index];
    if (other == slot || massOfBody(body) == 0) continue;
    const dx = (<i32>(<i16>(Sorted.point[index] - point))) << POINT_SHIFT;
    const dy = (<i32>(<i16>((Sorted.point[index] >> 16) - (point >> 16)))) << POINT_SHIFT;
    const direction = (dx | dy) == 0 ? anyDirection(slot, other) : unitOf(dx, dy);
    const distance = along(dx, dy, direction);
    const touching = radius + radiusOfBody(body);
    const gap = distance - touching;
    if (gap >= LOOK) continue;
    const stance = stanceOfBody(body);
    neighbours[kept].direction = direction;
    neighbours[kept++].room = roomTowards(distance, touching, stance);
    if (gap < -SLACK) {
      const share = stance == Stance.Fixed ? UNIT : (massOfBody(body) << UNIT_BITS) / (massOfBody(body) + mass);
      const push = stretch(direction, scale(gap + SLACK / 2, share));
      pushX += xOf(push);
      pushY += yOf(push);
    }
    const ahead = along(xOf(heading), yOf(heading), direction);
    if (ahead <= 0) continue;
    const urgency = scale(ahead, min(UNIT, LOOK - gap));
    const toTheRight = along(-yOf(heading), xOf(heading), direction);
    if (stance != Stance.Walking) {
      veer += toTheRight > 0 ? -urgency : urgency;
      if (gap < SLACK && stance == Stance.Fixed) touchedFixed = true;
      if (gap < SLACK && stance == Stance.Arrived && goalCellOf(other) == goalCellOf(slot)) touchedArrived = true;
      continue;
    }
    const theirs = directionOf(facingOfBody(body));
    if (along(xOf(heading), yOf(heading), theirs) < -UNIT / 4) {
      veer += toTheRight > (UNIT * 3) / 4 ? -urgency : urgency;
    } else if (along(xOf(theirs), yOf(theirs), direction) + ahead > 0) {
      // Of two whose ways cross, only the one that is further behind slows, so they never wait for each other.
      pace = min(pace, UNIT - scale(urgency, ahead));
    }
  }
  neighbourCount = kept;
  const turn = clamp(veer, -UNIT, UNIT);
  const course = unitOf(xOf(heading) - scale(yOf(heading), turn), yOf(heading) + scale(xOf(heading), turn));
  const stride = stretch(course, scale(step, max(pace, LEAST_PACE)));
  return vector(xOf(stride) + pushX, yOf(stride) + pushY);
}

/** For two bodies on one spot. It is opposite for the two of them, and differs between pairs so that a pile opens out. */
function anyDirection(slot: i32, other: i32): Vector {
  return directionOf(
    (((min(slot, other) * 40503 + max(slot, other)) * 0x61c88647) >>> 16) + (slot < other ? 0 : 32768),
  );
}

/**
 * However hard a crowd presses, two centres stay half their touching distance apart, because neither of the two takes
 * more than half of what is left above that.
 */
function roomTowards(distance: i32, touching: i32, stance: Stance): i32 {
  return stance == Stance.Fixed ? max(0, distance - touching + SLACK) : max(0, distance - touching / 2) / 2;
}

/** Takes from an offset what would bring the character too near to each neighbour, so that it slips past them. */
export function deflect(offset: Vector): Vector {
  let x = xOf(offset);
  let y = yOf(offset);
  for (let index = 0; index < neighbourCount; index++) {
    const neighbour = neighbours[index];
    const excess = along(x, y, neighbour.direction) - neighbour.room;
    if (excess <= 0) continue;
    x -= scale(excess, xOf(neighbour.direction));
    y -= scale(excess, yOf(neighbour.direction));
  }
  return vector(x, y);
}

/** The fraction of an offset that leaves every neighbour its room. Deflecting, or a wall, may have used some up. */
export function safeFraction(x: i32, y: i32): i32 {
  let fraction = UNIT;
  for (let index = 0; index < neighbourCount; index++) {
    const approach = along(x, y, neighbours[index].direction);
    const room = neighbours[index].room + ROUNDING;
    if (approach > room) fraction = min(fraction, <i32>(((<i64>room) << UNIT_BITS) / approach));
  }
  return fraction;
}
