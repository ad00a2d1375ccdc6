// Which locations run in this tick, and the entities in them. The others sleep, and their state does not change.
import { scratch } from "../memory/scratch";
import { Locations } from "../pack/tables";
import { Entities, LocationStates, Players, Presence } from "./tables";

const running = scratch<u8>(Locations.table.capacity);
/** The slots of the entities that act in this tick, in order. One that spawns during the tick is not among them. */
export const awake = scratch<i32>(Entities.table.capacity + 1);
export let awakeCount = 0;

export function isRunning(location: i32): bool {
  return running[location] != 0;
}

export function findRunningLocations(): void {
  for (let location = 0; location < Locations.table.rows; location++) {
    running[location] = LocationStates.keptRunning[location];
  }
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.presence[player] == <u8>Presence.Present) running[Players.location[player]] = 1;
  }
}

/** Advances the clock of each location that runs, and lists its entities. */
export function wakeEntities(): void {
  findRunningLocations();
  for (let location = 0; location < Locations.table.rows; location++) {
    LocationStates.clock[location] += running[location];
  }
  let count = 0;
  for (let slot = 0, rows = Entities.table.rows; slot < rows; slot++) {
    awake[count] = slot;
    count += i32(Entities.handle[slot] != 0) & running[Entities.location[slot]];
  }
  awakeCount = count;
}
