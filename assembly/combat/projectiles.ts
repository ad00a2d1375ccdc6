import { raisedBy } from "../characters/stats";
import { aimRay, castAtWorld, Layer, ray } from "../geometry/cast";
import { directionOf } from "../maths/angle";
import { HALF } from "../maths/fixed";
import { stretch, Vector, xOf, yOf } from "../maths/vector";
import { positionOf } from "../navigation/routes";
import { Types } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { onMap } from "../space/bounds";
import { hasRelief } from "../space/line-of-sight";
import { sortNeighbours } from "../space/neighbour-grid";
import { distanceToWall, enemiesOf, firstOnRay } from "../space/queries";
import { awake, awakeCount } from "../state/awake";
import { clockOf, isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Stat } from "../state/tables";
import { queueImpact } from "./impacts";

const PACK_HAS_PROJECTILES = hasProjectiles();

function hasProjectiles(): bool {
  for (let type = 0; type < Types.table.capacity; type++) if (Types.projectile[type]) return true;
  return false;
}

/** Each projectile sweeps its whole step, so no speed carries one through a wall or a body. */
export function flyProjectiles(): void {
  if (!PACK_HAS_PROJECTILES) return;
  for (let index = 0, count = awakeCount; index < count; index++) {
    const slot = awake[index];
    if (Types.projectile[Entities.type[slot]] && isAlive(slot)) fly(slot, Entities.type[slot]);
  }
}

function fly(slot: i32, type: i32): void {
  sortNeighbours(false);
  const location = Entities.location[slot];
  const direction = directionOf(Entities.facing[slot]);
  const step = raisedBy(slot, Stat.Speed, Types.step[type]);
  const open = openAhead(slot, direction, step);
  const hit = firstOnRay(
    location,
    positionOf(slot),
    direction,
    open,
    Types.radius[type],
    enemiesOf(slot),
    slotOf(Entities.owner[slot]),
  );
  const target = xOf(hit);
  const offset = stretch(direction, yOf(hit));
  const end = onMap(location, Entities.x[slot] + xOf(offset), Entities.y[slot] + yOf(offset));
  Entities.x[slot] = xOf(end);
  Entities.y[slot] = yOf(end);
  if (target == NONE && open == step) return;
  if (Entities.strike[slot] != 0) queueImpact(slot, target, Entities.strike[slot] - 1);
  trigger(target == NONE ? Types.onTouchWorld[type] : Types.onTouch[type], slot, target);
  // It goes once that rule has run, unless the rule makes it into something else.
  Entities.expiresAt[slot] = clockOf(slot);
}

/** How far it can go before it meets a wall or a solid. It flies level, half a cell above where its shooter stood. */
function openAhead(slot: i32, direction: Vector, step: i32): i32 {
  const location = Entities.location[slot];
  const x = Entities.x[slot];
  const y = Entities.y[slot];
  if (!hasRelief(location)) return distanceToWall(location, x, y, direction, step);
  aimRay(location, x, y, Entities.z[slot] + HALF, xOf(direction), yOf(direction), 0, step, 0);
  return castAtWorld(Layer.Static | Layer.Prop) ? min(ray.distance, step - 1) : step;
}
