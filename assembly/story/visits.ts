// What scripts hear of each location: who comes and goes, and its timers.
import { Locations, MAX_TICKS } from "../pack/tables";
import { isRunning } from "../state/awake";
import { emit, emitFor, Events, Reasons, reportFull } from "../state/events";
import { NONE } from "../state/pool";
import { ALARMS, LocationStates, Players, Presence } from "../state/tables";

export function announceVisits(): void {
  for (let player = 0; player < Players.table.rows; player++) {
    const before = <i32>Players.seenIn[player] - 1;
    const now = Players.presence[player] == <u8>Presence.Present ? <i32>Players.location[player] : NONE;
    if (now == before) continue;
    Players.seenIn[player] = <u16>(now + 1);
    if (before != NONE) emitFor(Events.departed, player, 0).location = before;
    if (now == NONE) continue;
    openLocation(now, player);
    emitFor(Events.visited, player, 0);
  }
}

/** A location that is kept running opens with no player. */
export function openLocation(location: i32, player: i32): void {
  if (!LocationStates.visited[location]) emitFor(Events.firstVisit, player, 0).location = location;
  LocationStates.visited[location] = 1;
}

/** It replaces any alarm of that name. With no ticks it only does that. */
export function setAlarm(location: i32, name: i32, ticks: u32): void {
  let free = NONE;
  for (let at = (location + 1) * ALARMS - 1; at >= location * ALARMS; at--) {
    if (LocationStates.alarmName[at] == name) clearAlarm(at);
    if (LocationStates.alarmAt[at] == 0) free = at;
  }
  if (ticks == 0) return;
  if (free == NONE) return reportFull(Reasons.alarms);
  LocationStates.alarmName[free] = name;
  LocationStates.alarmAt[free] = LocationStates.clock[location] + min<u32>(ticks, MAX_TICKS);
}

export function ringAlarms(): void {
  for (let location = 0; location < Locations.table.rows; location++) {
    for (let at = location * ALARMS; isRunning(location) && at < (location + 1) * ALARMS; at++) {
      if (LocationStates.alarmAt[at] == 0 || LocationStates.alarmAt[at] > LocationStates.clock[location]) continue;
      const event = emit(Events.alarm, NONE);
      event.location = location;
      event.value = LocationStates.alarmName[at];
      clearAlarm(at);
    }
  }
}

function clearAlarm(at: i32): void {
  LocationStates.alarmName[at] = 0;
  LocationStates.alarmAt[at] = 0;
}
