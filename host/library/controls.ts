import { plainText } from "../net/plain-text.ts";
import type { Match } from "../room/match.ts";
import { MAX_WAITING_WORDS, type Seat } from "../room/seats.ts";
import { AUTHORITY, CommandError, intentFault, MAX_NAME_BYTES, packCommand } from "../simulation/commands.ts";
import type { Command as AnyCommand, Intent, PackedCommand, PlayerId, Privileged } from "../simulation/commands.ts";

/** An intent, or something that only the authority may ask for. */
export type Command = Intent | Privileged;

/** Their meaning follows the kernel's columns and the scripts' timers, so no release could keep it. */
const ENGINES_OWN: readonly Exclude<AnyCommand["kind"], Command["kind"]>[] = [
  "setAlarm",
  "clearRecord",
  "restoreColumn",
  "restoreBody",
  "reclaim",
  "restoreFriend",
];

/** A seat that a program plays from. It can do what a person can, and no more. */
export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** For the next tick. If it is not legal then, a `refused` event says why. */
  submit(intent: Intent): void;
  leave(): void;
}

/** Checks what a program asks of a match, and queues it. Everything here throws if the request is malformed. */
export class Controls {
  /** The people of a save that no program has taken back. */
  private readonly vacant: Set<Seat>;

  constructor(
    readonly match: Match,
    savedSeats: readonly Seat[] = [],
  ) {
    this.vacant = new Set(savedSeats.filter((seat) => !seat.bot && !seat.leaving));
  }

  /** No player's intents come this way: their client numbers them, and predicts from the count. */
  submit(command: Command, owner: PlayerId = AUTHORITY): void {
    const { seats } = this.match;
    const packed = this.pack(seats.authority, command);
    if (owner === AUTHORITY) return seats.authority.queue(packed);
    if (command.kind !== "spawn") throw new CommandError(`only "spawn" takes an owner, and this is "${command.kind}"`);
    if (!Number.isInteger(owner) || owner < 1 || owner > seats.capacity) {
      throw new CommandError(`spawn: the owner must be a player's id, from 1 to ${seats.capacity}`);
    }
    // The owner may have left since the snapshot that the caller decided from.
    const seat = seats.all().find(({ player, leaving }) => player === owner && !leaving);
    seat?.queue(this.pack(seat, command));
  }

  /** A saved player of that name goes on from where they were. */
  join(wantedName: string): Player {
    const name = typeof wantedName === "string" ? plainText(wantedName, MAX_NAME_BYTES) : "";
    if (name === "") throw new CommandError("a player needs a name");
    const seat = [...this.vacant].find((one) => one.name === name) ?? this.match.join(name);
    this.vacant.delete(seat);
    return {
      id: seat.player,
      name,
      submit: (intent) => this.intend(seat, intent),
      leave: () => (seat.leaving ? undefined : this.match.leave(seat)),
    };
  }

  private intend(seat: Seat, intent: Intent): void {
    if (seat.leaving) throw new CommandError(`${seat.name} has left the game`);
    const packed = this.pack(seat, intent);
    const fault = intentFault(packed);
    if (fault) throw new CommandError(fault);
    seat.queue(packed);
  }

  private pack(seat: Seat, command: AnyCommand): PackedCommand {
    if (typeof command?.kind !== "string") throw new CommandError('a command is an object such as { kind: "stop" }');
    if (command.kind === "join" || command.kind === "leave") {
      throw new CommandError(`"${command.kind}" cannot be submitted: the room gives out its seats`);
    }
    if (ENGINES_OWN.some((kind) => kind === command.kind))
      throw new CommandError(`"${command.kind}" cannot be submitted: it is the engine's own`);
    if (seat.waitingWords >= MAX_WAITING_WORDS) {
      throw new CommandError(`at most ${MAX_WAITING_WORDS} words of commands may be waiting`);
    }
    return packCommand(this.match.pack, seat.player, command);
  }
}
