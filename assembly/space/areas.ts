import { setCellsOf } from "../navigation/edits";
import { Locations, ZoneRuns } from "../pack/tables";
import { hasZone } from "./zones";

/** Blocks or opens the cells of a zone, in every world mode. */
export function setArea(zone: i32, blocked: bool): void {
  for (let mode = 0; mode < 16; mode++) {
    let any = false;
    for (let run = 0; run < ZoneRuns.table.rows; run++) {
      if (hasZone(ZoneRuns.zones[run], zone) && setRun(run, mode, blocked)) any = true;
    }
    if (!any) return;
  }
}

/** Whether its location has that mode. A run ends with its row, unless the map is as wide as can be. */
function setRun(run: i32, mode: i32, blocked: bool): bool {
  const start = ZoneRuns.start[run];
  const location = <i32>(start >> 22);
  if (location >= Locations.table.rows || mode >= <i32>Locations.modeCount[location]) return false;
  const end = run + 1 < ZoneRuns.table.rows ? ZoneRuns.start[run + 1] : start | 0x3fffff;
  for (let cell = start; cell < end && cell >> 22 == start >> 22; cell = (cell | 2047) + 1) {
    const width = <i32>min<u32>(end - cell, 2048);
    setCellsOf(Locations.firstGround[location] + mode, cell & 2047, (cell >> 11) & 2047, width, 1, blocked);
    if (cell >= u32.MAX_VALUE - 2047) break;
  }
  return true;
}
