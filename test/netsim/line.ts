import { encode } from "../../host/net/codec.ts";
import { clientMessage, roomMessage } from "../../host/net/protocol.ts";
import type { Transport } from "../../host/net/transport.ts";
import { Link, type Route } from "./link.ts";
import type { World } from "./world.ts";

const [TICK] = encode(roomMessage, { type: "tick", tick: 0, hash: 0n, bundle: [] });
const [COMMAND] = encode(clientMessage, { type: "command", sequence: 0, epoch: 0, wantedTick: 0, kind: 0, words: [] });

/** One person's way to the room, which outlives their pages and connections. */
export class Line {
  /** The latest connection. */
  link?: Link;
  /** Until then, a new connection fails. */
  downUntil = 0;
  private readonly delayMs: number;
  private readonly jitterMs: number;
  /** The chance that a message is repeated or overtakes another, where the protocol allows that. */
  private readonly muddle: number;

  constructor(private readonly world: World) {
    const { dice } = world;
    this.delayMs = dice.pick([0, 5, 20, 50, 100, 150, 400]);
    this.jitterMs = dice.pick([0, 5, 30, 100, 300]);
    this.muddle = dice.pick([0, 0, 0.1]);
  }

  connect(): Transport {
    const { clock, room } = this.world;
    const link = (this.link = new Link(clock, { up: this.route(COMMAND), down: this.route(TICK) }));
    if (clock.now() < this.downUntil) link.cut({ client: this.delayMs });
    else room.accept(link.room);
    return link.client;
  }

  /** A room ignores a command that it has had, and a replica takes ticks in any order and any number of times. */
  private route(repeatable: number): Route {
    const { dice } = this.world;
    return {
      delayMs: () => this.delayMs + dice.between(0, this.jitterMs),
      carry: (message) =>
        message[0] === repeatable && this.muddles("repeated message") ? [message, message] : [message],
      overtakes: (message, earlier) =>
        repeatable === TICK && message[0] === TICK && earlier[0] === TICK && this.muddles("reordered tick"),
    };
  }

  private muddles(how: string): boolean {
    if (!this.world.dice.chance(this.muddle)) return false;
    this.world.tally.add(`fault: ${how}`);
    return true;
  }
}
