// Zones, and noticing who goes in and out. This file owns `Entities.zones` and `Room.zonesOn`.
import { CELL_BITS } from "../maths/fixed";
import { ZoneBands } from "../pack/space-tables";
import { Settings, ZoneRuns, Zones, ZoneSets } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { awake, awakeCount } from "../state/awake";
import { emit, Events } from "../state/events";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Room } from "../state/tables";
import { takeStirred } from "./props";

const ANY_FOR_ALL = isAnyForAll();

function isAnyForAll(): bool {
  for (let zone = 0; zone < Zones.table.capacity; zone++) if (Zones.forAll[zone]) return true;
  return false;
}

/** The set of zones that hold the point between an entity's feet. */
export function zonesUnder(slot: i32): i32 {
  return zonesAt(Entities.location[slot], Entities.x[slot], Entities.y[slot], Entities.z[slot]);
}

/** The set of zones that hold a point of a map. */
export function zonesAt(location: i32, x: i32, y: i32, z: i32): i32 {
  if (location == <i32>Settings.limbo[0] - 1) return 0;
  const run = runOf(((<u32>location) << 22) | ((y >> CELL_BITS) << 11) | (x >> CELL_BITS));
  if (run == NONE) return 0;
  const first = <i32>ZoneRuns.firstBand[run];
  for (let band = first + <i32>ZoneRuns.bandCount[run] - 1; band >= first; band--) {
    if (ZoneBands.bottom[band] <= z) return ZoneBands.zones[band];
  }
  return ZoneRuns.zones[run];
}

function runOf(cell: u32): i32 {
  let low = 0;
  let high = ZoneRuns.table.rows;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ZoneRuns.start[middle] <= cell) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function hasZone(zones: i32, zone: i32): bool {
  for (let rest = zones; rest != 0; rest = ZoneSets.rest[rest - 1])
    if (<i32>ZoneSets.zone[rest - 1] == zone) return true;
  return false;
}

export function crossZones(): void {
  if (Zones.table.rows == 0) return;
  for (let index = 0, count = awakeCount; index < count; index++) {
    const slot = awake[index];
    if ((ANY_FOR_ALL || Entities.player[slot] != 0) && isAlive(slot)) followZones(slot);
  }
}

/** Passive entities are looked at only when they have come or moved. */
export function crossZonesOfProps(): void {
  for (let slot = takeStirred(); slot != NONE; slot = takeStirred()) {
    if (Zones.table.rows != 0 && isAlive(slot)) followZones(slot);
  }
}

function followZones(slot: i32): void {
  const before = <i32>Entities.zones[slot];
  const now = zonesUnder(slot);
  if (now == before) return;
  Entities.zones[slot] = <u16>now;
  crossEach(slot, before, now, false);
  crossEach(slot, now, before, true);
}

/** Those who are inside a zone when it is switched on enter it. Switching it off makes nobody leave. */
export function switchZone(zone: i32, on: bool): void {
  if (Room.zonesOn[zone] == u8(on)) return;
  Room.zonesOn[zone] = u8(on);
  for (let slot = 0; on && slot < Entities.table.rows; slot++) {
    if (hasZone(Entities.zones[slot], zone) && isAlive(slot) && hasZone(zonesUnder(slot), zone))
      cross(slot, zone, true);
  }
}

function crossEach(slot: i32, zones: i32, except: i32, entering: bool): void {
  for (let rest = zones; rest != 0; rest = ZoneSets.rest[rest - 1]) {
    if (!hasZone(except, ZoneSets.zone[rest - 1])) cross(slot, ZoneSets.zone[rest - 1], entering);
  }
}

function cross(slot: i32, zone: i32, entering: bool): void {
  if (!Room.zonesOn[zone] || (!Zones.forAll[zone] && Entities.player[slot] == 0)) return;
  emit(entering ? Events.entered : Events.exited, slot).name = zone;
  trigger(entering ? Zones.onEnter[zone] : Zones.onExit[zone], slot, NONE);
}
