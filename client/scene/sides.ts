import { idsOf, type KernelPack } from "../../host/pack/compiled.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { playerColor } from "./colors.ts";

/** The row of a player's side, plus one. Zero if the pack has no sides. */
export function sideOf(snapshot: Snapshot, player: PlayerId): number {
  return idsOf(snapshot.pack, "sides").length > 0 ? (snapshot.column("players", "side")[player - 1] ?? 0) : 0;
}

/** Where sides oppose each other, a player wears their side's colour. Otherwise each has their own. */
export function colorOfPlayer(snapshot: Snapshot, player: PlayerId): string {
  return playerColor((idsOf(snapshot.pack, "sides").length > 1 && sideOf(snapshot, player)) || player);
}

/** The colour of the side that has a faction, given by its row. */
export function colorOfSide(pack: KernelPack, faction: number): string | undefined {
  const side = idsOf(pack, "sides").indexOf(idsOf(pack, "factions")[faction]);
  return side < 0 ? undefined : playerColor(side + 1);
}
