// What a strike does when it lands.
import { spawn } from "../characters/lifecycle";
import { raisedBy } from "../characters/stats";
import { capsuleOf, heightOf } from "../direct/body";
import { positionOf } from "../navigation/routes";
import { Strikes } from "../pack/tables";
import { hasRelief } from "../space/line-of-sight";
import { sortNeighbours } from "../space/neighbour-grid";
import { dropFound, enemiesOf, findWithin, found, foundCount } from "../space/queries";
import { NONE } from "../state/pool";
import { Entities, Stat } from "../state/tables";
import { damage } from "./health";

/** `credited` is who gets the blame. It and `target` may be `NONE`. An area is centred on the point. */
export function hurt(attacker: i32, credited: i32, target: i32, strike: i32, x: i32, y: i32, z: i32): void {
  const amount = raisedBy(credited == NONE ? attacker : credited, Stat.Damage, Strikes.damage[strike]);
  const area = Strikes.area[strike];
  if (target != NONE) damage(target, amount, credited);
  if (area == 0) return;
  sortNeighbours(false);
  const first = foundCount;
  findWithin(Entities.location[attacker], x, y, area, enemiesOf(attacker));
  for (let index = first; index < foundCount; index++) {
    const slot = found[index];
    if (slot != target && slot != credited && isWithinHeight(slot, z, area)) damage(slot, amount, credited);
  }
  dropFound(first);
}

/** On flat ground only a capsule can be out of reach by its height. */
function isWithinHeight(slot: i32, z: i32, reach: i32): bool {
  if (!hasRelief(Entities.location[slot]) && capsuleOf(slot) == NONE) return true;
  return z >= Entities.z[slot] - reach && z <= Entities.z[slot] + heightOf(slot) + reach;
}

export function launch(attacker: i32, facing: i32, strike: i32): void {
  const location = Entities.location[attacker];
  const slot = spawn(Strikes.projectile[strike] - 1, location, positionOf(attacker), 0);
  if (slot == NONE) return;
  if (hasRelief(location)) Entities.z[slot] = Entities.z[attacker];
  Entities.owner[slot] = Entities.handle[attacker];
  Entities.facing[slot] = <u16>facing;
  Entities.faction[slot] = Entities.faction[attacker];
  Entities.strike[slot] = <u16>(strike + 1);
}
