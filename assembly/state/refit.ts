// Makes a state that the host has carried over from another version of the pack agree with this one.
import { beginBody } from "../building/bodies";
import { place, spawnPlacement } from "../characters/lifecycle";
import { canWalk, goTo, stop } from "../characters/orders";
import { factionOf, takeSide } from "../characters/sides";
import { wordOfBuffer } from "../commands/bundle";
import { giveBody } from "../commands/players";
import { vector } from "../maths/vector";
import { noteFootprint, refitEdits } from "../navigation/edits";
import { positionOf } from "../navigation/routes";
import { Placements, Settings, timers, Types } from "../pack/tables";
import { isRigid } from "../physics/pose";
import { zonesUnder } from "../space/zones";
import { clockOf, isAlive, slotOf } from "./handles";
import { NONE } from "./pool";
import { Entities, Order, Players, Presence } from "./tables";

/** The command buffer lists the rows of the placements that are new. */
export function refitState(newPlacements: i32): void {
  refitEdits();
  for (let row = 0; row < Players.table.rows; row++) if (Players.presence[row] != <u8>Presence.Unused) takeSide(row);
  for (let slot = 0; slot < Entities.table.rows; slot++) if (Entities.handle[slot] != 0) refitEntity(slot);
  for (let index = 0; index < min(newPlacements, Placements.table.rows); index++) {
    if (wordOfBuffer(index) < <u32>Placements.table.rows) spawnPlacement(wordOfBuffer(index));
  }
  for (let row = 0; row < Players.table.rows && Settings.playerType[0] != 0; row++) {
    if (Players.presence[row] == <u8>Presence.Present && slotOf(Players.body[row]) == NONE) giveBody(row);
  }
}

function refitEntity(slot: i32): void {
  const type = <i32>Entities.type[slot];
  place(slot, positionOf(slot));
  if (!isRigid(slot)) beginBody(slot);
  if (Entities.pose[slot] == 0) Entities.pose[slot] = Types.pose[type];
  noteFootprint(slot, true);
  Entities.faction[slot] = factionOf(slot);
  Entities.zones[slot] = <u16>zonesUnder(slot);
  if (!isAlive(slot)) return;
  const health = Entities.health[slot];
  Entities.health[slot] = health == 0 ? Types.health[type] : min(health, Types.health[type]);
  Entities.expiresAt[slot] = dueWithin(slot, Entities.expiresAt[slot], Types.lifeTicks[type]);
  for (let timer = 0, count = timers.rows; timer < count; timer++) {
    const period = Types.timerPeriod[type * count + timer];
    if (period != 0)
      Entities.timers[slot * count + timer] = dueWithin(slot, Entities.timers[slot * count + timer], period);
  }
  // Its route is gone. A pursuer finds another by itself, and a walker is sent off again.
  const order = <Order>Entities.order[slot];
  if (order == Order.None || order == Order.Chase || order == Order.Use) return;
  if (canWalk(slot)) goTo(slot, order, vector(Entities.goalX[slot], Entities.goalY[slot]), false);
  else stop(slot);
}

/** A deadline that is at most `ticks` away, or none if that is zero. */
function dueWithin(slot: i32, deadline: i32, ticks: i32): i32 {
  if (ticks == 0) return 0;
  return deadline == 0 ? clockOf(slot) + ticks : min(deadline, clockOf(slot) + ticks);
}
