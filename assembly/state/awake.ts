// Which locations run in this tick, and the entities in them. The others sleep, and their state does not change.
import { Column } from "../memory/column";
import { scratch } from "../memory/scratch";
import { Locations } from "../pack/tables";
import { countSpans, spanEnd, spanStart } from "./passive";
import { NONE } from "./pool";
import { Entities, LocationStates, Players, Presence } from "./tables";

const running = scratch<u8>(Locations.table.capacity);
/** The slots of the entities that act in this tick, in order. One that spawns during the tick is not among them. */
export const awake = scratch<i32>(Entities.table.capacity + 1);
export let awakeCount = 0;

/** The first slot from `from` on whose value in a column is not zero and whose location runs, or `NONE`. */
export function nextAwakeWith<T>(column: Column<T>, from: i32): i32 {
  const lanes = 16 / <i32>sizeof<T>();
  for (let slot = from, rows = Entities.table.rows; slot < rows; slot++) {
    while (slot + lanes <= rows && !v128.any_true(v128.load(column.addressOf(slot)))) slot += lanes;
    if (slot < rows && column[slot] != 0 && isRunning(Entities.location[slot])) return slot;
  }
  return NONE;
}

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

/** Advances the clock of each location that runs, and lists its entities that are not passive. */
export function wakeEntities(): void {
  findRunningLocations();
  for (let location = 0; location < Locations.table.rows; location++) {
    LocationStates.clock[location] += running[location];
  }
  let count = 0;
  for (let span = 0, spans = countSpans(); span < spans; span++) {
    for (let slot = spanStart(span), end = spanEnd(span); slot < end; slot++) {
      awake[count] = slot;
      count += i32(Entities.handle[slot] != 0) & running[Entities.location[slot]];
    }
  }
  awakeCount = count;
}
