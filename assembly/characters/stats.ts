// Timed stat changes. A new change to a stat replaces the one in force, and adds to what a player's stats give.
import { clamp } from "../maths/fixed";
import { MAX_AMOUNT, MAX_TICKS } from "../pack/tables";
import { HAS_PERKS, withPerks } from "../progress/levels";
import { clockOf } from "../state/handles";
import { Entities, MAX_BOOST, MIN_BOOST, Stat, STAT_COUNT } from "../state/tables";

export function setBoost(slot: i32, stat: Stat, percent: i32, ticks: i32): void {
  Entities.boost[slot * STAT_COUNT + stat] = <i16>clamp(percent, MIN_BOOST, MAX_BOOST);
  // It is set after this tick's movement and blows, so it lasts through as many more ticks.
  Entities.boostUntil[slot * STAT_COUNT + stat] = clockOf(slot) + clamp(ticks, 0, MAX_TICKS) + 1;
}

export function clearBoosts(slot: i32): void {
  for (let index = slot * STAT_COUNT; index < (slot + 1) * STAT_COUNT; index++) {
    Entities.boost[index] = 0;
    Entities.boostUntil[index] = 0;
  }
}

/** A cheap test for hot loops. When it is false, the stat is as its type has it. */
export function mayBeChanged(slot: i32, stat: Stat): bool {
  return Entities.boost[slot * STAT_COUNT + stat] != 0 || (HAS_PERKS && Entities.player[slot] != 0);
}

function percentOf(slot: i32, stat: Stat, ticksAhead: i32): i32 {
  const percent = <i32>Entities.boost[slot * STAT_COUNT + stat];
  const lasts = percent != 0 && Entities.boostUntil[slot * STAT_COUNT + stat] > clockOf(slot) + ticksAhead;
  const timed = lasts ? percent : 0;
  return HAS_PERKS ? withPerks(slot, stat, timed) : timed;
}

/** For speed and damage, where +100% doubles the value. */
export function raisedBy(slot: i32, stat: Stat, value: i32): i32 {
  return inline.always(raisedAhead(slot, stat, value, 0));
}

/** The same, some ticks from now. */
export function raisedAhead(slot: i32, stat: Stat, value: i32, ticksAhead: i32): i32 {
  const percent = percentOf(slot, stat, ticksAhead);
  return percent == 0 ? value : <i32>min<i64>((<i64>value * (100 + percent)) / 100, MAX_AMOUNT);
}

/** For defence and haste, where +100% halves the damage taken, or the cooldown. The result is rounded up. */
export function loweredBy(slot: i32, stat: Stat, value: i32): i32 {
  const percent = percentOf(slot, stat, 0);
  if (percent == 0) return value;
  const divisor = max(1, 100 + percent);
  return <i32>min<i64>((<i64>value * 100 + divisor - 1) / divisor, MAX_AMOUNT);
}
