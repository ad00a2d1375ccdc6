// Blows that land in this tick. They are resolved after all movement, and whether or not the attacker has been killed
// meanwhile, so the order of the attackers cannot decide a duel.
import { face } from "../characters/orders";
import { attackRangeOf } from "../inventory/tools";
import { HALF } from "../maths/fixed";
import { records } from "../memory/scratch";
import { Strikes, Types } from "../pack/tables";
import { isWithin } from "../space/queries";
import { slotOf } from "../state/handles";
import { Entities } from "../state/tables";
import { hurt, launch } from "./blows";
import { shootAt } from "./shots";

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
      hurtAround(attacker, slotOf(Entities.owner[attacker]), target, strike, attacker);
    } else if (Entities.location[target] != Entities.location[attacker]) {
      continue;
    } else if (Strikes.projectile[strike] != 0) {
      face(attacker, Entities.x[target], Entities.y[target]);
      launch(attacker, Entities.facing[attacker], strike);
    } else {
      const inRange = isWithin(attacker, target, attackRangeOf(attacker) + REACH_SLACK);
      if (Strikes.hitscan[strike]) shootAt(attacker, target, strike, inRange);
      else if (inRange) hurtAround(attacker, attacker, target, strike, target);
    }
  }
  impactCount = 0;
}

function hurtAround(attacker: i32, credited: i32, target: i32, strike: i32, centre: i32): void {
  hurt(attacker, credited, target, strike, Entities.x[centre], Entities.y[centre], Entities.z[centre]);
}
