// The conditions that have to be looked for: timers, sight and touch.
import { heightBetween } from "../direct/body";
import { timers, Types } from "../pack/tables";
import { sortNeighbours } from "../space/neighbour-grid";
import { dropFound, findEverything, found, foundCount, nearestEnemy } from "../space/queries";
import { awake, awakeCount } from "../state/awake";
import { clockOf, isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { trigger } from "./triggers";

/** Solid bodies rest a hair apart or together, and both count as touching. */
const TOUCH_MARGIN = 1 << 10;
const PACK_SENSES = doesPackSense();

function doesPackSense(): bool {
  for (let type = 0; type < Types.table.capacity; type++) if (Types.onSight[type] | Types.onTouch[type]) return true;
  return timers.capacity != 0;
}

export function sense(): void {
  if (!PACK_SENSES) return;
  for (let index = 0, count = awakeCount; index < count; index++) {
    const slot = awake[index];
    if (!isAlive(slot)) continue;
    const type = Entities.type[slot];
    const clock = clockOf(slot);
    fireTimers(slot, type, clock);
    // The slot staggers a crowd's looks over the ticks between them.
    if (Types.onSight[type] != 0 && <u32>(clock + slot) % <u32>max(1, Types.sightTicks[type]) == 0) look(slot, type);
    if (Types.onTouch[type] != 0 && !Types.projectile[type]) feel(slot, type);
  }
}

function fireTimers(slot: i32, type: i32, clock: i32): void {
  for (let timer = 0, count = timers.rows; timer < count; timer++) {
    const deadline = Entities.timers[slot * count + timer];
    if (deadline == 0 || deadline > clock) continue;
    const period = Types.timerPeriod[type * count + timer];
    Entities.timers[slot * count + timer] = period == 0 ? 0 : clock + period;
    trigger(Types.onTimer[type * count + timer], slot, NONE);
  }
}

function look(slot: i32, type: i32): void {
  const nearest = nearestEnemy(slot, Types.sightRange[type]);
  if (nearest != NONE && Entities.handle[nearest] != Entities.target[slot]) {
    trigger(Types.onSight[type], slot, nearest).needsOther = true;
  }
}

function feel(slot: i32, type: i32): void {
  const first = foundCount;
  sortNeighbours(false);
  findEverything(Entities.location[slot], Entities.x[slot], Entities.y[slot], Types.radius[type] + TOUCH_MARGIN);
  for (let index = first; index < foundCount; index++) {
    const other = found[index];
    if (other == slot || !isAlive(other) || heightBetween(slot, other) > TOUCH_MARGIN) continue;
    trigger(Types.onTouch[type], slot, other).needsOther = true;
  }
  dropFound(first);
}
