// The taxi: at most one in each location. It comes along the road to a stand, waits, and goes back.
import { remove, spawn, teleport } from "../characters/lifecycle";
import { canWalk, face, goTo } from "../characters/orders";
import { canAfford, pay } from "../commands/prices";
import { ONE } from "../maths/fixed";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { Stops, Taxi } from "../pack/story-tables";
import { Locations, Markers, Spots } from "../pack/tables";
import { holds } from "../rules/machine";
import { triggerFor } from "../rules/triggers";
import { pointNear } from "../space/markers";
import { distanceSquared, isWithin } from "../space/queries";
import { emit, emitFor, Events, Reasons } from "../state/events";
import { handleOf, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, LocationStates, Order, Players, TaxiPhase } from "../state/tables";

/** How near a passenger has to be. host/story/views.ts repeats it. */
const BOARDING_RANGE = 2 * ONE;

/** To the stand that is nearest the player's living body. Gives a reason. */
export function callTaxi(player: i32, body: i32): i32 {
  const location = Entities.location[body];
  const stop = nearestStop(body);
  if (stop == NONE) return Reasons.noStop;
  if (!holds(Taxi.allowed[0], player, body, NONE)) return Reasons.notAllowed;
  let taxi = taxiIn(location);
  if (taxi != NONE && LocationStates.taxiPhase[location] != <u8>TaxiPhase.Leaving) return Reasons.taxiCalled;
  if (taxi == NONE) taxi = spawn(Taxi.type[0], location, pointOf(Stops.road[stop]), 0);
  if (taxi == NONE) return Reasons.noRoom;
  drive(taxi, stop, TaxiPhase.Coming);
  return Reasons.none;
}

export function ride(player: i32, body: i32, stop: i32): i32 {
  const from = Entities.location[body];
  const taxi = taxiIn(from);
  const isWaiting = taxi != NONE && LocationStates.taxiPhase[from] == <u8>TaxiPhase.Waiting;
  if (!isWaiting || !isWithin(body, taxi, BOARDING_RANGE)) return Reasons.noTaxi;
  if (stop == <i32>LocationStates.taxiStop[from] - 1 || !holds(Stops.allowed[stop], player, body, taxi))
    return Reasons.notOffered;
  if (!canAfford(player, <i32>Stops.fare[stop] - 1)) return Reasons.tooDear;
  pay(player, <i32>Stops.fare[stop] - 1);
  teleport(body, locationOf(stop), pointNear(Markers.firstSpot[Stops.stand[stop]]));
  dropOff(stop);
  emitFor(Events.rode, player, stop);
  triggerFor(Stops.onArrive[stop], player);
  return Reasons.none;
}

export function driveTaxis(): void {
  for (let location = 0; location < Locations.table.rows && Taxi.table.rows > 0; location++) {
    const taxi = taxiIn(location);
    if (taxi == NONE || Entities.order[taxi] != <u8>Order.None) continue;
    const phase = <TaxiPhase>LocationStates.taxiPhase[location];
    const stop = <i32>LocationStates.taxiStop[location] - 1;
    if (phase == TaxiPhase.Leaving || stop == NONE) remove(taxi);
    else if (phase == TaxiPhase.Coming) wait(taxi, stop);
    else if (LocationStates.taxiLeavesAt[location] <= LocationStates.clock[location])
      drive(taxi, stop, TaxiPhase.Leaving);
  }
}

/** Notes for each player what they could ask of the taxi, for their screen. */
export function offerRides(): void {
  for (let player = 0; player < Players.table.rows && Taxi.table.rows > 0; player++) {
    const body = slotOf(Players.body[player]);
    const taxi = taxiIn(Players.location[player]);
    Players.mayCallTaxi[player] = u8(body != NONE && holds(Taxi.allowed[0], player, body, NONE));
    for (let stop = 0; stop < Stops.table.rows; stop++) {
      const open = body != NONE && taxi != NONE && holds(Stops.allowed[stop], player, body, taxi);
      Players.stopsOpen[player * Stops.table.rows + stop] = u8(open);
    }
  }
}

function taxiIn(location: i32): i32 {
  const taxi = slotOf(LocationStates.taxi[location]);
  return taxi != NONE && canWalk(taxi) && <i32>Entities.location[taxi] == location ? taxi : NONE;
}

function pointOf(marker: i32): Vector {
  return vector(Spots.x[Markers.firstSpot[marker]], Spots.y[Markers.firstSpot[marker]]);
}

function locationOf(stop: i32): i32 {
  return Spots.location[Markers.firstSpot[Stops.stand[stop]]];
}

function nearestStop(body: i32): i32 {
  let nearest = NONE;
  let least = i64.MAX_VALUE;
  for (let stop = 0; stop < Stops.table.rows && Taxi.table.rows > 0; stop++) {
    const stand = pointOf(Stops.stand[stop]);
    const distance = distanceSquared(body, xOf(stand), yOf(stand));
    if (locationOf(stop) != <i32>Entities.location[body] || distance >= least) continue;
    nearest = stop;
    least = distance;
  }
  return nearest;
}

function drive(taxi: i32, stop: i32, phase: TaxiPhase): void {
  const location = Entities.location[taxi];
  const goal = pointOf(phase == TaxiPhase.Coming ? Stops.stand[stop] : Stops.road[stop]);
  LocationStates.taxi[location] = handleOf(taxi);
  LocationStates.taxiStop[location] = <u8>(stop + 1);
  LocationStates.taxiPhase[location] = <u8>phase;
  if (!canWalk(taxi)) return;
  face(taxi, xOf(goal), yOf(goal));
  goTo(taxi, Order.GoTo, goal, false);
}

function wait(taxi: i32, stop: i32): void {
  const location = Entities.location[taxi];
  LocationStates.taxiPhase[location] = <u8>TaxiPhase.Waiting;
  LocationStates.taxiLeavesAt[location] = LocationStates.clock[location] + Taxi.waitTicks[0];
  emit(Events.taxiArrived, taxi).name = stop;
}

/** The passenger sees it drive off. The one that they boarded stays for the others. */
function dropOff(stop: i32): void {
  const location = locationOf(stop);
  const here = taxiIn(location);
  if (here != NONE && isAwaited(location)) return;
  if (here != NONE) remove(here);
  const taxi = spawn(Taxi.type[0], location, pointOf(Stops.stand[stop]), 0);
  if (taxi != NONE) drive(taxi, stop, TaxiPhase.Leaving);
}

/** Whether somebody was in the location when this tick began. */
function isAwaited(location: i32): bool {
  for (let player = 0; player < Players.table.rows; player++)
    if (<i32>Players.seenIn[player] == location + 1) return true;
  return false;
}
