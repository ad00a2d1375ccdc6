// What progress does in each tick.
import { openedBy } from "../inventory/opening";
import { NONE } from "../state/pool";
import { Players, Presence } from "../state/tables";
import { giveEarnedUnlocks } from "./character";
import { anyHintEndsItself, endMetHints } from "./hints";
import { offerJobs, updateRest } from "./jobs";
import { offerGoods, restockMarkets } from "./markets";
import { Counters, Jobs, Unlocks } from "./tables";

function forEachPresent(visit: (player: i32) => void): void {
  for (let player = 0; player < Players.table.rows; player++) {
    if (Players.presence[player] == <u8>Presence.Present) visit(player);
  }
}

/** A character may come from another room or another version of the pack, so this assumes nothing of the last tick. */
function catchUp(player: i32): void {
  giveEarnedUnlocks(player);
  for (let job = 0; job < Jobs.table.rows; job++) updateRest(player, job);
}

export function advanceProgress(): void {
  restockMarkets();
  if (Unlocks.table.rows + Jobs.table.rows != 0) forEachPresent(catchUp);
}

function offerAtCounter(player: i32): void {
  const counter = openedBy(player);
  if (counter == NONE) return;
  offerGoods(player, counter);
  offerJobs(player, counter);
}

/** Works out conditions, once the tick's rules have run. */
export function reviewProgress(): void {
  if (Counters.table.rows != 0) forEachPresent(offerAtCounter);
  if (anyHintEndsItself()) forEachPresent(endMetHints);
}
