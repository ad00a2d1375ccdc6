import { directionOf, TURN } from "../maths/angle";
import { scale, squareRoot, UNIT } from "../maths/fixed";
import { stretch, Vector, xOf, yOf } from "../maths/vector";
import { Markers, Spots } from "../pack/tables";
import { NONE } from "../state/pool";
import { randomBelow } from "../state/random";
import { Entities } from "../state/tables";
import { onMap } from "./bounds";
import { distanceSquared } from "./queries";

export function randomSpot(marker: i32): i32 {
  return <i32>Markers.firstSpot[marker] + <i32>randomBelow(Markers.spotCount[marker]);
}

/** `NONE` if the marker has no spot in the entity's location. */
export function nearestSpot(marker: i32, slot: i32): i32 {
  let best = NONE;
  let least = i64.MAX_VALUE;
  const first = <i32>Markers.firstSpot[marker];
  for (let spot = first; spot < first + <i32>Markers.spotCount[marker]; spot++) {
    const distance = distanceSquared(slot, Spots.x[spot], Spots.y[spot]);
    if (Spots.location[spot] != Entities.location[slot] || distance >= least) continue;
    best = spot;
    least = distance;
  }
  return best;
}

/** A point of the map, drawn evenly from a disc. */
export function scatter(location: i32, x: i32, y: i32, radius: i32): Vector {
  if (radius <= 0) return onMap(location, x, y);
  const direction = directionOf(randomBelow(TURN));
  const offset = stretch(direction, scale(radius, squareRoot(randomBelow(UNIT * UNIT))));
  return onMap(location, x + xOf(offset), y + yOf(offset));
}

export function pointNear(spot: i32): Vector {
  return scatter(Spots.location[spot], Spots.x[spot], Spots.y[spot], Spots.radius[spot]);
}
