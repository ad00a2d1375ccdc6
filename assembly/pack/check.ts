// What must hold between the columns of a pack. The host has already checked each column on its own.
import { isOnMap } from "../space/bounds";
import { Entities } from "../state/tables";
import { Grounds, Locations, Markers, Placements, Spots, Strikes, Terrain, Types } from "./tables";

export function faultInPack(): string | null {
  for (let location = 0; location < Locations.table.rows; location++) {
    const first = <i32>Locations.firstGround[location];
    for (let ground = first; ground < first + <i32>Locations.modeCount[location]; ground++) {
      if (ground >= Grounds.table.rows || <i32>Grounds.location[ground] != location) return "a location lacks a ground";
    }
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
  }
  for (let strike = 0; strike < Strikes.table.rows; strike++) {
    const projectile = <i32>Strikes.projectile[strike];
    if (projectile != 0 && !Types.projectile[projectile - 1]) return "a strike fires a type that is not a projectile";
  }
  return Placements.table.rows > Entities.table.capacity ? "it places more entities than it has capacity for" : null;
}
