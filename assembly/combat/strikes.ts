// Swings and combos. A strike lands by its animation clock, and its impact waits until everybody has moved.
// This file owns the columns `strike`, `readyAt` and `lagTicks`.
import { animationTicks, isPlaying, startAnimation } from "../characters/animation";
import { loweredBy } from "../characters/stats";
import { capsuleOf } from "../direct/body";
import { comboTicksOf, firstStrikeOf, strikeCountOf } from "../inventory/tools";
import { Strikes } from "../pack/tables";
import { mayFight } from "../space/permissions";
import { awake, awakeCount } from "../state/awake";
import { emit, Events } from "../state/events";
import { clockOf, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Animation, Entities, Players, Stat } from "../state/tables";
import { queueImpact } from "./impacts";
import { lagOf } from "./past";
import { queueShot } from "./shots";

function strikeOf(slot: i32): i32 {
  return firstStrikeOf(slot) + <i32>Entities.strike[slot];
}

/** From the start of a swing to its impact, a fighter stands still. */
export function isWindingUp(slot: i32): bool {
  return isPlaying(slot, Animation.Attack) && animationTicks(slot) < Strikes.impactTicks[strikeOf(slot)];
}

/** A player's capsule strikes the way that it looks, at the world as it was after `seenTick`. */
export function pullTrigger(player: i32, slot: i32, seenTick: i32): void {
  if (strikeCountOf(slot) == 0 || clockOf(slot) < Entities.readyAt[slot] || !mayFight(slot)) return;
  Players.lagTicks[player] = <u8>lagOf(seenTick);
  beginStrike(slot, NONE);
}

/** `target` is `NONE` for a strike by hand. */
export function beginStrike(slot: i32, target: i32): void {
  const clock = clockOf(slot);
  const readyAt = Entities.readyAt[slot];
  if (clock < readyAt) return;
  const goesOn = readyAt != 0 && clock - readyAt <= comboTicksOf(slot);
  Entities.strike[slot] = <u16>(goesOn ? (<i32>Entities.strike[slot] + 1) % strikeCountOf(slot) : 0);
  const strike = strikeOf(slot);
  Entities.readyAt[slot] =
    clock + max(Strikes.impactTicks[strike], loweredBy(slot, Stat.Haste, Strikes.cooldownTicks[strike]));
  startAnimation(slot, Animation.Attack);
  emit(Events.swung, slot, target).value = Entities.strike[slot];
  if (Strikes.impactTicks[strike] == 0) queueStrike(slot, target, strike);
}

/** A capsule with no target hits whatever it looks at. Any other fighter hits nothing. */
function queueStrike(slot: i32, target: i32, strike: i32): void {
  if (target != NONE) queueImpact(slot, target, strike);
  else if (capsuleOf(slot) != NONE) queueShot(slot, strike);
}

export function advanceSwings(): void {
  if (Strikes.table.rows == 0) return;
  for (let index = 0, count = awakeCount; index < count; index++) {
    if (isPlaying(awake[index], Animation.Attack)) advanceSwing(awake[index]);
  }
}

function advanceSwing(slot: i32): void {
  const strike = strikeOf(slot);
  const target = slotOf(Entities.target[slot]);
  if (animationTicks(slot) == Strikes.impactTicks[strike]) queueStrike(slot, target, strike);
  if (clockOf(slot) >= Entities.readyAt[slot]) startAnimation(slot, Animation.Idle);
}
