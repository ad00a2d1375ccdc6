import type { CompiledPack } from "../pack/compiled.ts";
import type { Identity, Visitor } from "../persistence/records.ts";
import { packCommand, type Command } from "../simulation/commands.ts";
import { RoomError } from "./errors.ts";
import { Seats, type Seat } from "./seats.ts";

/** Who is in a game, and the commands that bring them in and take them out. It needs no simulation. */
export class Lineup {
  readonly seats: Seats;

  constructor(public pack: CompiledPack) {
    this.seats = new Seats(pack.capacities.players);
  }

  /** People and bots, with those whose seats are held. */
  get playerCount(): number {
    return this.seats.all().filter((seat) => seat.entered && !seat.leaving).length;
  }

  /** Sets a seat aside. Its player is not in the game until `enter`. */
  reserve(name: string, bot?: string, _identity?: Identity): Seat {
    if (this.seats.free === 0) throw new RoomError(`the room is full: it has ${this.seats.capacity} seats`);
    return this.seats.open({ name, bot });
  }

  /** The player enters the game at the next tick. */
  enter(seat: Seat, _visitor?: Visitor): void {
    seat.entered = true;
    this.queue(seat, { kind: "join", name: seat.name, bot: seat.bot });
  }

  join(name: string, bot?: string): Seat {
    const seat = this.reserve(name, bot);
    this.enter(seat);
    return seat;
  }

  /** The intents that they still had waiting apply first, at once: the room may have acknowledged them. */
  leave(seat: Seat): void {
    seat.hurry();
    seat.leaving = true;
    this.queue(seat, { kind: "leave" });
  }

  /** Applies a command of the authority's own at the next tick. */
  command(command: Command): void {
    this.queue(this.seats.authority, command);
  }

  protected queue(seat: Seat, command: Command, tick?: number): void {
    seat.queue(packCommand(this.pack, seat.player, command), tick);
  }
}
