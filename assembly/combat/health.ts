import { startAnimation } from "../characters/animation";
import { stop } from "../characters/orders";
import { loweredBy } from "../characters/stats";
import { throughArmour } from "../inventory/tools";
import { noteFootprint } from "../navigation/edits";
import { Afterlife, Types } from "../pack/tables";
import { noteKill } from "../progress/goals";
import { trigger } from "../rules/triggers";
import { mayFight } from "../space/permissions";
import { emit, Events } from "../state/events";
import { clockOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, Entities, Players, Stat } from "../state/tables";

/**
 * `attacker` may be `NONE`. What has no health, or is dead, takes no damage, and nor does a cutscene's audience.
 * None goes into, or comes out of, a zone that forbids fighting.
 */
export function damage(slot: i32, amount: i32, attacker: i32): void {
  if (amount <= 0 || Entities.health[slot] == 0) return;
  if (Entities.player[slot] != 0 && Players.watching[Entities.player[slot] - 1]) return;
  if (!mayFight(slot) || (attacker != NONE && !mayFight(attacker))) return;
  const lost = min(Entities.health[slot], throughArmour(slot, loweredBy(slot, Stat.Defence, amount)));
  const type = Entities.type[slot];
  Entities.health[slot] -= lost;
  emit(Events.damaged, slot, attacker).value = lost;
  trigger(Types.onDamaged[type], slot, attacker, lost);
  if (Entities.health[slot] > 0) return;
  stop(slot);
  noteFootprint(slot, false);
  startAnimation(slot, Animation.Death);
  // A deadline of zero would be none, and a location's clock is zero until it has run.
  const waits = Types.respawns[type] == <u8>Afterlife.Retry;
  Entities.expiresAt[slot] = waits ? 0 : max(1, clockOf(slot) + Types.deathTicks[type]);
  emit(Events.killed, slot, attacker);
  noteKill(slot, attacker);
  trigger(Types.onKilled[type], slot, attacker, lost);
}

export function heal(slot: i32, amount: i32, healer: i32): void {
  const gained = min(amount, Types.health[Entities.type[slot]] - Entities.health[slot]);
  if (gained <= 0 || Entities.health[slot] == 0) return;
  Entities.health[slot] += gained;
  emit(Events.healed, slot, healer).value = gained;
}
