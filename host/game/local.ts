import type { Transport } from "../net/transport.ts";
import { accept } from "../room/connection.ts";
import type { MatchOptions } from "../room/match.ts";
import { Room, type RoomOptions } from "../room/room.ts";

export interface LocalRoomOptions extends MatchOptions, Pick<RoomOptions, "clock" | "report"> {
  /** The other end goes to `joinGame`. */
  readonly transport: Transport;
  /** How many of the pack's bots play too. A game that starts `from` a save has that one's bots instead. */
  readonly bots?: number;
}

/** Hosts single player: a room that starts when its owner joins, and stops when they leave. */
export function hostLocalRoom({ transport, bots = 0, ...options }: LocalRoomOptions): Room {
  const room = new Room({ ...options, delayTicks: 1, graceMs: 0, newToken: () => "" });
  accept(transport, {
    clock: options.clock,
    owner: true,
    admit(connection, hello) {
      // The owner comes before the bots, to be the same player in every save.
      const guest = room.admit(connection, hello);
      if (options.from) connection.send({ type: "loaded", lost: room.match.lost });
      else room.match.addBots(bots);
      room.start();
      return { message: (message) => guest.message(message), closed: (reason) => room.close(reason) };
    },
  });
  return room;
}
