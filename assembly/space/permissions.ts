// What zones allow. Everything is allowed where no zone says otherwise.
import { Deed, Zones, ZoneSets } from "../pack/tables";
import { Entities, Room } from "../state/tables";
import { zonesAt } from "./zones";

/** One bit for each deed that any zone forbids. */
const EVER_FORBIDDEN = everForbidden();

function everForbidden(): i32 {
  let deeds = 0;
  for (let zone = 0; zone < Zones.table.capacity; zone++) deeds |= Zones.forbidden[zone];
  return deeds;
}

/** Of the zones at a point of a map that are on and that say, the smallest decides, and a tie forbids. */
export function allows(deed: Deed, location: i32, x: i32, y: i32, z: i32): bool {
  const bit = 1 << deed;
  if (!(EVER_FORBIDDEN & bit)) return true;
  let allowing = i32.MAX_VALUE;
  let forbidding = i32.MAX_VALUE;
  for (let rest = zonesAt(location, x, y, z); rest != 0; rest = ZoneSets.rest[rest - 1]) {
    const zone = ZoneSets.zone[rest - 1];
    if (!Room.zonesOn[zone]) continue;
    if (Zones.allowed[zone] & bit) allowing = min(allowing, <i32>Zones.rank[zone]);
    if (Zones.forbidden[zone] & bit) forbidding = min(forbidding, <i32>Zones.rank[zone]);
  }
  return forbidding == i32.MAX_VALUE || allowing < forbidding;
}

/** Whether a deed is allowed where an entity stands. */
export function isAllowed(deed: Deed, slot: i32): bool {
  if (!(EVER_FORBIDDEN & (1 << deed))) return true;
  return allows(deed, Entities.location[slot], Entities.x[slot], Entities.y[slot], Entities.z[slot]);
}

export function mayFight(slot: i32): bool {
  return isAllowed(Deed.Fighting, slot);
}
