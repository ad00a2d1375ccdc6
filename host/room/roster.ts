import type { FromRoom } from "../net/protocol.ts";
import type { Occupant } from "./member.ts";

/** With one update a second, this keeps the list to about 100 bytes a second in a room of any size. */
const MAX_ROSTER_CHANGES = 32;
/** A ping that has moved by less is not worth sending. */
const NOTABLE_MS = 5;

type Update = FromRoom<"roster">;

/** What the clients have been told of who is connected and with what ping. Names are in the state. */
export class Roster {
  private told = new Map<Occupant, number>();
  private spectators = 0;

  /** Everything, for a newcomer. */
  whole(seated: readonly Occupant[], spectators: number): Update {
    return { type: "roster", spectators, players: seated.map((one) => ({ player: one.player, ping: pingOf(one) })) };
  }

  /** The largest changes since the last call. The rest wait their turn. */
  changes(seated: readonly Occupant[], spectators: number): Update | undefined {
    const changed = seated
      .map((occupant) => ({ occupant, size: changeSize(this.told.get(occupant), pingOf(occupant)) }))
      .filter(({ size }) => size >= NOTABLE_MS)
      .sort((first, second) => second.size - first.size)
      .slice(0, MAX_ROSTER_CHANGES)
      .map(({ occupant }) => occupant);
    const present = new Set(seated);
    this.told = new Map([...this.told].filter(([occupant]) => present.has(occupant)));
    for (const occupant of changed) this.told.set(occupant, pingOf(occupant));
    if (changed.length === 0 && spectators === this.spectators) return undefined;
    this.spectators = spectators;
    return this.whole(changed, spectators);
  }
}

function pingOf({ member }: Occupant): number {
  return member ? member.roundTripMs + 1 : 0;
}

/** Coming and going count for more than any change of ping. */
function changeSize(told: number | undefined, ping: number): number {
  return told === undefined || (told === 0) !== (ping === 0) ? Number.MAX_SAFE_INTEGER : Math.abs(ping - told);
}
