import type { Clock } from "../net/clock.ts";
import { plainText } from "../net/plain-text.ts";
import { HELD_FOR_EVER, type FromClient } from "../net/protocol.ts";
import type { Identity, Visitor, World } from "../persistence/records.ts";
import { MAX_NAME_BYTES } from "../simulation/commands.ts";
import { RoomError } from "./errors.ts";
import type { Lineup } from "./lineup.ts";
import { Occupant } from "./member.ts";

export const DEFAULT_GRACE_MS = 60_000;
const MAX_SPECTATORS = 256;
export const SEAT_TAKEN = "the seat has been taken over from another window";

export interface SeatingOptions {
  readonly clock: Clock;
  /** Gives a secret that nobody could guess, and never the same one twice. */
  readonly newToken: () => string;
  /** How long a seat is held for a player who has dropped. A minute by default. */
  readonly graceMs?: number;
  /** If given, only these may play, as players 1, 2 and so on. Their seats are never given up. */
  readonly seats?: readonly { readonly name: string; readonly token: string }[];
}

/** Decides whose seat a hello gets, and holds the seats of those who have dropped. */
export class Occupants {
  spectators = 0;
  private readonly byToken = new Map<string, Occupant>();
  private arrivals = 0;

  constructor(
    private readonly lineup: Lineup,
    private readonly options: SeatingOptions & { readonly world?: World },
    private readonly released: (occupant: Occupant, reason: string) => void,
  ) {
    for (const { name, token } of options.seats ?? []) {
      if (token === "" || this.byToken.has(token)) throw new RoomError("each seat needs a token of its own");
      this.seat(name, token);
    }
  }

  get graceMs(): number {
    return this.options.seats ? HELD_FOR_EVER : (this.options.graceMs ?? DEFAULT_GRACE_MS);
  }

  /** Those whose players are in the game. */
  seated(): Occupant[] {
    return [...this.byToken.values()].filter(({ seat }) => seat?.entered);
  }

  withIdentity(identity: Identity): Occupant | undefined {
    return [...this.byToken.values()].find((occupant) => occupant.identity === identity);
  }

  /** Whether it takes up its session's seat. A persistent room may have been opened again, and gives a new one. */
  isReturning({ attempt, token }: FromClient<"hello">, visitor?: Visitor): boolean {
    const held = this.byToken.get(token);
    const isOwn = held !== undefined && (!visitor || held.identity === visitor.identity);
    return attempt > 0 && (isOwn || !this.options.world);
  }

  /** Gives up a seat at once, unless it is one of a fixed list. */
  evict(occupant: Occupant, reason: string): void {
    occupant.cancelGrace?.();
    if (occupant.member) occupant.member.connection.close(reason);
    else if (!this.options.seats) this.release(occupant, reason);
  }

  /** Throws a `RoomError` if there is no place for them. The occupant may still have an older connection. */
  claim(hello: FromClient<"hello">, visitor?: Visitor): Occupant {
    const name = plainText(hello.name, MAX_NAME_BYTES);
    if (hello.spectate) return this.spectator(name);
    const occupant = this.isReturning(hello, visitor)
      ? this.returning(hello)
      : this.arriving(name, hello.token, visitor?.identity);
    occupant.identity ??= visitor?.identity;
    occupant.attempt = hello.attempt;
    occupant.cancelGrace?.();
    if (occupant.seat?.entered === false) this.lineup.enter(occupant.seat, visitor);
    return occupant;
  }

  /** For an occupant whose connection has ended. Whether their seat is held. */
  vacate(occupant: Occupant, reason: string, mayReturn: boolean): boolean {
    if (occupant.seat && this.options.seats) return true;
    if (!occupant.seat || !mayReturn || this.graceMs === 0) {
      this.release(occupant, reason);
      return false;
    }
    const expire = (): void => this.release(occupant, `they did not return within ${this.graceMs / 1000} seconds`);
    occupant.cancelGrace = this.options.clock.after(this.graceMs, expire);
    return true;
  }

  stop(): void {
    for (const occupant of this.byToken.values()) occupant.cancelGrace?.();
  }

  private spectator(name: string): Occupant {
    if (this.spectators >= MAX_SPECTATORS) throw new RoomError(`a room can have at most ${MAX_SPECTATORS} spectators`);
    this.spectators++;
    return new Occupant(this.options.clock, this.arrivals++, name);
  }

  private returning({ token, lease, attempt }: FromClient<"hello">): Occupant {
    const occupant = this.byToken.get(token);
    if (!occupant) throw new RoomError("the seat is no longer held");
    if (lease !== occupant.lease) throw new RoomError(SEAT_TAKEN);
    if (attempt <= occupant.attempt) throw new RoomError("a later connection has the seat");
    return occupant;
  }

  private arriving(name: string, token: string, identity?: Identity): Occupant {
    const known = identity === undefined || this.options.seats ? this.byToken.get(token) : this.withIdentity(identity);
    if (!known && this.options.seats) {
      throw new RoomError("the room has a fixed list of seats; use the link to yours, or watch as a spectator");
    }
    const occupant = known ?? this.seat(name, this.options.newToken(), identity);
    occupant.lease++;
    return occupant;
  }

  private seat(name: string, token: string, identity?: Identity): Occupant {
    const occupant = new Occupant(
      this.options.clock,
      this.arrivals++,
      name,
      token,
      this.lineup.reserve(name, undefined, identity),
    );
    this.byToken.set(token, occupant);
    return occupant;
  }

  private release(occupant: Occupant, reason: string): void {
    if (occupant.seat) {
      this.byToken.delete(occupant.token);
      this.lineup.leave(occupant.seat);
    } else this.spectators--;
    this.released(occupant, reason);
  }
}
