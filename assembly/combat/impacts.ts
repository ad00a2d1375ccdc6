// Blows that land in this tick. They are resolved after all movement, and whether or not the attacker has been killed
// meanwhile, so the order of the attackers cannot decide a duel.
import { spawn } from "../characters/lifecycle";
import { face } from "../characters/orders";
import { raisedBy } from "../characters/stats";
import { HALF } from "../maths/fixed";
import { records } from "../memory/scratch";
import { positionOf } from "../navigation/routes";
import { Strikes, Types } from "../pack/tables";
import { sortNeighbours } from "../space/neighbour-grid";
import { dropFound, enemiesOf, findWithin, found, foundCount, isWithin } from "../space/queries";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Stat } from "../state/tables";
import { damage } from "./health";

/** A target that has stepped back by less than this since the swing began is still hit. */
const REACH_SLACK = HALF;

@final
@unmanaged
class Impact {
  attacker: i32;
  /** `NONE` for a projectile that met a wall. */
  target: i32;
  strike: i32;
}

/** A fighter can land one strike, and begin another that lands at once, in one tick. */
const impacts = records<Impact>(Entities.table.capacity * 2);
let impactCount = 0;

export function queueImpact(attacker: i32, target: i32, strike: i32): void {
  const impact = impacts[impactCount++];
  impact.attacker = attacker;
  impact.target = target;
  impact.strike = strike;
}

export function resolveImpacts(): void {
  for (let index = 0; index < impactCount; index++) {
    const attacker = impacts[index].attacker;
    const target = impacts[index].target;
    const strike = impacts[index].strike;
    const type = Entities.type[attacker];
    if (Types.projectile[type]) {
      hurt(attacker, slotOf(Entities.owner[attacker]), target, attacker, strike);
    } else if (Entities.location[target] != Entities.location[attacker]) {
      continue;
    } else if (Strikes.projectile[strike] != 0) {
      launch(attacker, target, strike);
    } else if (isWithin(attacker, target, Types.attackRange[type] + REACH_SLACK)) {
      hurt(attacker, attacker, target, target, strike);
    }
  }
  impactCount = 0;
}

/** `credited` is who gets the blame, and may be `NONE`. An area is centred on `centre`. */
function hurt(attacker: i32, credited: i32, target: i32, centre: i32, strike: i32): void {
  const amount = raisedBy(credited == NONE ? attacker : credited, Stat.Damage, Strikes.damage[strike]);
  if (target != NONE) damage(target, amount, credited);
  if (Strikes.area[strike] == 0) return;
  sortNeighbours(false);
  const first = foundCount;
  findWithin(
    Entities.location[centre],
    Entities.x[centre],
    Entities.y[centre],
    Strikes.area[strike],
    enemiesOf(attacker),
  );
  for (let index = first; index < foundCount; index++) {
    if (found[index] != target && found[index] != credited) damage(found[index], amount, credited);
  }
  dropFound(first);
}

function launch(attacker: i32, target: i32, strike: i32): void {
  const slot = spawn(Strikes.projectile[strike] - 1, Entities.location[attacker], positionOf(attacker), 0);
  if (slot == NONE) return;
  face(attacker, Entities.x[target], Entities.y[target]);
  Entities.owner[slot] = Entities.handle[attacker];
  Entities.facing[slot] = Entities.facing[attacker];
  Entities.faction[slot] = Entities.faction[attacker];
  Entities.strike[slot] = <u16>(strike + 1);
}
