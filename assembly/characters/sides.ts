// A faction per player. A player is a row here.
import { Settings, Sides, Types } from "../pack/tables";
import { Entities, Players, Presence } from "../state/tables";

/** Gives a player who has no side the one with the fewest players present, if the pack has sides. */
export function takeSide(player: i32): void {
  let fewest = i32.MAX_VALUE;
  if (Players.side[player] != 0) return;
  for (let side = 1; side <= Sides.table.rows; side++) {
    let count = 0;
    for (let other = 0; other < Players.table.rows; other++) {
      count += i32(
        other != player && <i32>Players.side[other] == side && Players.presence[other] == <u8>Presence.Present,
      );
    }
    if (count < fewest) Players.side[player] = <u8>side;
    fewest = min(fewest, count);
  }
}

/** The marker at which a player starts and respawns, or `NONE`. */
export function homeOf(player: i32): i32 {
  const side = <i32>Players.side[player];
  if (Players.checkpoint[player] != 0) return Players.checkpoint[player] - 1;
  return (side != 0 && Sides.marker[side - 1] != 0 ? <i32>Sides.marker[side - 1] : <i32>Settings.playerMarker[0]) - 1;
}

/** That of its player's side, or else that of its type. */
export function factionOf(slot: i32): u8 {
  const side = Entities.player[slot] == 0 ? 0 : <i32>Players.side[Entities.player[slot] - 1];
  return side == 0 ? Types.faction[Entities.type[slot]] : Sides.faction[side - 1];
}
