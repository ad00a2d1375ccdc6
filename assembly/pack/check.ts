// What must hold between the columns of a pack. The host has already checked each column on its own.
import { faultInItemTables } from "../inventory/check";
import { ONE } from "../maths/fixed";
import { faultInProgressTables } from "../progress/check";
import { isOnMap } from "../space/bounds";
import { Entities } from "../state/tables";
import { Solids, ZoneBands } from "./space-tables";
import { Choices, Lines } from "./story-tables";
import { Actions, Costs, Grounds, Locations, Markers, Offers, Placements, Spots, Strikes, Terrain } from "./tables";
import { Types, ZoneRuns, ZoneSets } from "./tables";

const MOST_OVERLAPPING_ZONES = 16;

export function faultInPack(): string | null {
  for (let location = 0; location < Locations.table.rows; location++) {
    const first = <i32>Locations.firstGround[location];
    for (let ground = first; ground < first + <i32>Locations.modeCount[location]; ground++) {
      if (ground >= Grounds.table.rows || <i32>Grounds.location[ground] != location) return "a location lacks a ground";
    }
    if (!areSolidsSound(location)) return "a solid is missing, empty or off its map";
  }
  for (let ground = 0; ground < Grounds.table.rows; ground++) {
    const location = Grounds.location[ground];
    const cells = <i32>Locations.width[location] * <i32>Locations.height[location];
    if (<i32>Grounds.firstCell[ground] + cells > Terrain.table.rows) return "a ground has too few cells";
  }
  for (let marker = 0; marker < Markers.table.rows; marker++) {
    if (<i32>Markers.firstSpot[marker] + <i32>Markers.spotCount[marker] > Spots.table.rows)
      return "a marker lacks a spot";
  }
  for (let spot = 0; spot < Spots.table.rows; spot++) {
    if (!isOnMap(Spots.location[spot], Spots.x[spot], Spots.y[spot])) return "a marker is off its map";
  }
  for (let type = 0; type < Types.table.rows; type++) {
    if (<i32>Types.firstStrike[type] + <i32>Types.strikeCount[type] > Strikes.table.rows)
      return "a type lacks a strike";
    if (Types.footprintWidth[type] != 0 && Types.step[type] != 0) return "a type that moves has a footprint";
    if (Types.direct[type] && !isCapsuleSound(type)) return "a direct type has an impossible body";
  }
  for (let strike = 0; strike < Strikes.table.rows; strike++) {
    const projectile = <i32>Strikes.projectile[strike];
    if (projectile != 0 && !Types.projectile[projectile - 1]) return "a strike fires a type that is not a projectile";
  }
  for (let action = 0; action < Actions.table.rows; action++) {
    if (<i32>Actions.firstOffer[action] + <i32>Actions.offerCount[action] > Offers.table.rows)
      return "an action lacks an offer";
  }
  for (let offer = 0; offer < Offers.table.rows; offer++) {
    if (<i32>Offers.firstCost[offer] + <i32>Offers.costCount[offer] > Costs.table.rows) return "an offer lacks a cost";
  }
  for (let line = 0; line < Lines.table.rows; line++) {
    if (<i32>Lines.firstChoice[line] + <i32>Lines.choiceCount[line] > Choices.table.rows)
      return "a line lacks a choice";
  }
  for (let row = 0; row < ZoneSets.table.rows; row++) if (!isZoneSetSound(row)) return "too many zones overlap";
  for (let run = 0; run < ZoneRuns.table.rows; run++) {
    if (<i32>ZoneRuns.firstBand[run] + <i32>ZoneRuns.bandCount[run] > ZoneBands.table.rows)
      return "a zone lacks a height";
  }
  if (faultInItemTables()) return faultInItemTables();
  if (faultInProgressTables()) return faultInProgressTables();
  return Placements.table.rows > Entities.table.capacity ? "it places more entities than it has capacity for" : null;
}

function isZoneSetSound(row: i32): bool {
  let size = 0;
  for (let zones = row + 1; zones != 0 && size <= MOST_OVERLAPPING_ZONES; zones = ZoneSets.rest[zones - 1]) size++;
  return size <= MOST_OVERLAPPING_ZONES;
}

function areSolidsSound(location: i32): bool {
  const end = <i32>Locations.firstSolid[location] + <i32>Locations.solidCount[location];
  if (end > Solids.table.rows) return false;
  for (let row = <i32>Locations.firstSolid[location]; row < end; row++) {
    if (Solids.minX[row] >= Solids.maxX[row] || Solids.maxX[row] > <i32>Locations.width[location] * ONE) return false;
    if (Solids.minY[row] >= Solids.maxY[row] || Solids.maxY[row] > <i32>Locations.height[location] * ONE) return false;
    if (Solids.minZ[row] >= Solids.maxZ[row]) return false;
  }
  return true;
}

function isCapsuleSound(type: i32): bool {
  const crouched = Types.crouchHeight[type];
  return Types.radius[type] > 0 && !Types.projectile[type] && crouched > 0 && crouched <= Types.height[type];
}
