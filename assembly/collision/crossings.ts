// The core's guard for a pair of which the larger is on the move too, such as a panel that a blow has set spinning.
// When both have moved, the smaller is put back if its centre has gone through the larger, as the larger sees it.
import { records } from "../memory/scratch";
import { isLoose } from "../physics/bodies";
import { firstJoint } from "../physics/links";
import { writeCentre } from "../physics/pose";
import { Vec } from "../physics/vec";
import { wake } from "../physics/waking";
import { noteMoved } from "../space/props";
import { NONE } from "../state/pool";
import { hullOf, makeHull, updateHulls } from "./broad";
import { coreOf, freeShare, hasCrossed, LONGEST_MOVE } from "./core";
import { CAPACITY } from "./grid";
import { Hull, spare } from "./hull";

@final
@unmanaged
class Crossing {
  smaller: i32;
  larger: i32;
}

const MOST_CROSSINGS = CAPACITY * 4;
const crossings = records<Crossing>(MOST_CROSSINGS);
/** Of the smaller's centre, in the larger's axes, before the step. */
const places = records<Vec>(MOST_CROSSINGS);
let count = 0;
const back = spare();
const end = spare();

function sizeOf(hull: Hull): i64 {
  return hull.halves.dot(hull.halves);
}

/** `motion` is the most that they are expected to move against each other. */
export function watchPair(one: i32, other: i32, motion: i64): void {
  if (motion < coreOf(hullOf(one)) + coreOf(hullOf(other)) || count == MOST_CROSSINGS) return;
  const smaller = sizeOf(hullOf(one)) <= sizeOf(hullOf(other)) ? one : other;
  const larger = one + other - smaller;
  // It cannot be moved apart from what it is joined to.
  if (firstJoint(smaller) != NONE) return;
  crossings[count].smaller = smaller;
  crossings[count].larger = larger;
  hullOf(larger).inward(places[count++].copy(hullOf(smaller).centre).subtract(hullOf(larger).centre));
}

export function undoCrossings(): void {
  updateHulls();
  for (let index = 0; index < count; index++) {
    const slot = crossings[index].smaller;
    const hull = hullOf(slot);
    if (!isLoose(slot) || !hasCrossed(hull, hullOf(crossings[index].larger), places[index], back)) continue;
    const share = freeShare(slot, back.limit(2 * LONGEST_MOVE), NONE, crossings[index].larger);
    writeCentre(slot, end.copy(hull.centre).addScaled(back, share));
    makeHull(slot);
    noteMoved(slot);
    wake(slot);
  }
  count = 0;
}
