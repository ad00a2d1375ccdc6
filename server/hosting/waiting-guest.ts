import { encode } from "../../host/net/codec.ts";
import { clientMessage, type ClientMessage } from "../../host/net/protocol.ts";
import type { Connection, Guest } from "../../host/room/connection.ts";

/** An honest client says nothing before its welcome, except that it is leaving. */
const MAX_EARLY_MESSAGES = 16;

/** Stands for a client from its hello onwards, and holds what it says until a room has taken it. */
export class WaitingGuest implements Guest {
  isGone = false;
  private guest?: Guest;
  private readonly early: ClientMessage[] = [];
  private readonly endings: (() => void)[] = [];

  constructor(
    private readonly connection: Connection,
    private readonly turnedAway: (reason: string) => void,
  ) {}

  handOver(guest: Guest): void {
    this.guest = guest;
    // The connection knows what to do when one of them is refused.
    for (const message of this.early.splice(0))
      if (!this.isGone) this.connection.receive(encode(clientMessage, message));
  }

  whenGone(ending: () => void): void {
    if (this.isGone) ending();
    else this.endings.push(ending);
  }

  message(message: ClientMessage): void {
    if (this.guest) this.guest.message(message);
    else if (this.early.push(message) > MAX_EARLY_MESSAGES) this.connection.drop("a client must wait for its welcome");
  }

  closed(reason: string, mayReturn: boolean): void {
    this.isGone = true;
    if (this.guest) this.guest.closed(reason, mayReturn);
    else this.turnedAway(reason);
    for (const ending of this.endings) ending();
  }
}
