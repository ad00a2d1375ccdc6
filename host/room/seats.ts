import type { PendingCommand } from "../save/save-file.ts";
import { AUTHORITY, COMMAND_KINDS, intentFault, MAX_BUNDLE_WORDS } from "../simulation/commands.ts";
import type { Bundle, PackedCommand, PlayerId } from "../simulation/commands.ts";

/** How far past the first open tick a command may ask to be applied. One that asks for more gets this. */
export const MAX_AHEAD_TICKS = 32;
/** What one seat may have waiting. */
export const MAX_WAITING_WORDS = 1 << 16;

export function commandWords(command: PackedCommand): number {
  return 3 + command.words.length;
}

interface Waiting {
  readonly command: PackedCommand;
  readonly tick: number;
}

/** A player's place in a room, with their commands that have yet to be given a tick. It knows of no connection. */
export class Seat {
  /** The sequence number of the next command that its client may send. */
  nextSequence = 0;
  /** A seat that is being given up keeps its id until its last command is out. */
  leaving = false;
  /** A seat that is reserved has no player in the game until they first come. */
  entered = false;
  private waiting: Waiting[] = [];
  private words = 0;

  constructor(
    readonly player: PlayerId,
    readonly name: string,
    /** Which of the pack's bots plays from it, if one does. */
    public bot?: string,
  ) {}

  get waitingWords(): number {
    return this.words;
  }

  /** How many of its client's commands have been given a tick, or were dropped. */
  get appliedSequence(): number {
    const intents = this.waiting.filter(({ command }) => intentFault(command) === undefined);
    // Those that came from a save were never its client's.
    return Math.max(0, this.nextSequence - intents.length);
  }

  get pending(): PendingCommand[] {
    return this.waiting.map(({ command, tick }) => ({ ...command, tick }));
  }

  /** Whether its player's `join` has yet to be given a tick. */
  get joining(): boolean {
    return this.waiting.some(({ command }) => COMMAND_KINDS[command.kind] === "join");
  }

  /** Commands leave in the order that they came, each at its tick or the first one after that has room. */
  queue(command: Omit<PackedCommand, "player">, tick = 0): void {
    const own = { kind: command.kind, player: this.player, words: command.words };
    this.waiting.push({ command: own, tick });
    this.words += commandWords(own);
  }

  /** Takes on its player's intents from among a save's commands. */
  inherit(pending: readonly PendingCommand[]): void {
    for (const command of pending) {
      if (command.player === this.player && intentFault(command) === undefined) this.queue(command, command.tick);
    }
  }

  /** The next command, if it is due and no larger than `mostWords`. */
  take(tick: number, mostWords: number): PackedCommand | undefined {
    const next = this.waiting.at(0);
    if (!next || next.tick > tick || commandWords(next.command) > mostWords) return undefined;
    this.waiting.shift();
    this.words -= commandWords(next.command);
    return next.command;
  }

  /** Makes every waiting command due. */
  hurry(): void {
    this.waiting = this.waiting.map(({ command }) => ({ command, tick: 0 }));
  }

  /** Forgets the waiting commands. */
  discard(): void {
    this.waiting = [];
    this.words = 0;
  }
}

/** Gives out player ids, and puts the seats' commands in one order. It never looks at the game's state. */
export class Seats {
  /** For privileged commands. It is not among `all()`. */
  readonly authority = new Seat(AUTHORITY, "");
  private readonly byPlayer = new Map<PlayerId, Seat>();

  constructor(public capacity: number) {}

  get free(): number {
    return this.capacity - this.byPlayer.size;
  }

  /** In order of id, which a save keeps, and not of arrival, which it does not. */
  all(): Seat[] {
    return [...this.byPlayer.values()].sort((one, other) => one.player - other.player);
  }

  /** Every command that has yet to be given a tick. */
  pending(): PendingCommand[] {
    return [this.authority, ...this.all()].flatMap((seat) => seat.pending);
  }

  has(player: PlayerId): boolean {
    return this.byPlayer.has(player);
  }

  /** Opens a player's seat: by default the lowest that is free. The caller checks that there is one. */
  open({ name, bot }: Pick<Seat, "name" | "bot">, player = this.lowestFree()): Seat {
    const seat = new Seat(player, name, bot);
    this.byPlayer.set(player, seat);
    return seat;
  }

  remove(seat: Seat): void {
    this.byPlayer.delete(seat.player);
  }

  /**
   * Makes a tick's bundle. The authority goes first, so its commands meet the state that they were decided from.
   * Then seats take turns, one command each, and a different seat goes first each tick. So when a
   * bundle is full, what waits for the next is the tail of whoever sent most.
   */
  closeTick(tick: number): Bundle {
    const bundle: PackedCommand[] = [];
    const busy = this.all().filter((seat) => seat.waitingWords > 0);
    let wordsLeft = MAX_BUNDLE_WORDS;
    const takeFrom = (seat: Seat): boolean => {
      const command = seat.take(tick, wordsLeft);
      if (!command) return false;
      bundle.push(command);
      wordsLeft -= commandWords(command);
      return true;
    };
    for (let turns of [[this.authority], [...busy.slice(tick % busy.length), ...busy.slice(0, tick % busy.length)]]) {
      while (turns.length > 0) turns = turns.filter(takeFrom);
    }
    for (const seat of busy) if (seat.leaving && seat.waitingWords === 0) this.remove(seat);
    return bundle;
  }

  private lowestFree(): PlayerId {
    let player = 1;
    while (this.byPlayer.has(player)) player++;
    return player;
  }
}
