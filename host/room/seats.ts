import type { PendingCommand } from "../save/save-file.ts";
import { AUTHORITY, COMMAND_KINDS, intentFault, MAX_BUNDLE_WORDS } from "../simulation/commands.ts";
import type { Bundle, PackedCommand, PlayerId } from "../simulation/commands.ts";
import { InputCredits, isInput, MAX_WAITING_INPUTS } from "./input-queue.ts";

/** How far past the first open tick a command may ask to be applied. One that asks for more gets this. */
export const MAX_AHEAD_TICKS = 32;
/** What one seat may have waiting. */
export const MAX_WAITING_WORDS = 1 << 16;

export function mostAheadTicks(command: Pick<PackedCommand, "kind">): number {
  return isInput(command) ? MAX_WAITING_INPUTS : MAX_AHEAD_TICKS;
}

export function commandWords(command: PackedCommand): number {
  return 3 + command.words.length;
}

interface Waiting {
  readonly command: PackedCommand;
  readonly tick: number;
  /** How many inputs that came straight after it have been dropped. */
  dropped: number;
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
  private inputs = 0;
  private readonly credits = new InputCredits();

  constructor(
    readonly player: PlayerId,
    readonly name: string,
    /** Which of the pack's bots plays from it, if one does. */
    public bot?: string,
  ) {}

  get waitingWords(): number {
    return this.words;
  }

  /** The number of its client's first command that has been neither given a tick nor dropped. */
  get appliedSequence(): number {
    const intents = this.waiting.filter(({ command }) => intentFault(command) === undefined);
    // Those that came from a save were never its client's.
    return Math.max(0, this.nextSequence - intents.reduce((sum, { dropped }) => sum + 1 + dropped, 0));
  }

  /** Inputs are left out: they mean nothing once their moment has passed. */
  get pending(): PendingCommand[] {
    return this.waiting.filter(({ command }) => !isInput(command)).map(({ command, tick }) => ({ ...command, tick }));
  }

  /** Whether its player's `join` has yet to be given a tick. */
  get joining(): boolean {
    return this.waiting.some(({ command }) => COMMAND_KINDS[command.kind] === "join");
  }

  /** Commands leave in the order that they came, each at its tick or the first one after that has room. */
  queue(command: Omit<PackedCommand, "player">, tick = 0): void {
    const own = { kind: command.kind, player: this.player, words: command.words };
    this.waiting.push({ command: own, tick, dropped: 0 });
    this.words += commandWords(own);
    if (isInput(own)) this.dropOldestInputs(++this.inputs - MAX_WAITING_INPUTS);
  }

  /** Takes on its player's intents from among a save's commands. */
  inherit(pending: readonly PendingCommand[]): void {
    for (const command of pending) {
      if (command.player === this.player && intentFault(command) === undefined) this.queue(command, command.tick);
    }
  }

  /** Drops the due inputs that its credits could never catch up with, so that a stall leaves no lasting delay. */
  openTick(tick: number): void {
    this.credits.openTick();
    if (this.inputs <= this.credits.balance) return;
    const firstEarly = this.waiting.findIndex((waiting) => waiting.tick > tick);
    const due = firstEarly < 0 ? this.waiting : this.waiting.slice(0, firstEarly);
    this.dropOldestInputs(due.filter(({ command }) => isInput(command)).length - this.credits.balance);
  }

  closeTick(): void {
    this.credits.closeTick();
  }

  /** The next command, if it is due, is no larger than `mostWords` and, for an input, can be paid for. */
  take(tick: number, mostWords: number): PackedCommand | undefined {
    const next = this.waiting.at(0);
    if (!next || next.tick > tick || commandWords(next.command) > mostWords) return undefined;
    if (isInput(next.command) && !this.credits.spend()) return undefined;
    this.remove(0);
    return next.command;
  }

  /** Makes every waiting command due. Inputs cannot be hurried, so they are dropped. */
  hurry(): void {
    this.dropOldestInputs(this.inputs);
    this.waiting = this.waiting.map((waiting) => ({ ...waiting, tick: 0 }));
  }

  /** Forgets the waiting commands. */
  discard(): void {
    this.waiting = [];
    this.words = this.inputs = 0;
  }

  private dropOldestInputs(count: number): void {
    for (let left = count, at = 0; left > 0; left--) {
      while (!isInput(this.waiting[at].command)) at++;
      if (at > 0) this.waiting[at - 1].dropped += 1 + this.waiting[at].dropped;
      this.remove(at);
    }
  }

  private remove(at: number): void {
    const [{ command }] = this.waiting.splice(at, 1);
    this.words -= commandWords(command);
    if (isInput(command)) this.inputs--;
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
    const everyone = [this.authority, ...this.all()];
    for (const seat of everyone) seat.openTick(tick);
    const busy = everyone.filter((seat) => seat !== this.authority && seat.waitingWords > 0);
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
    for (const seat of everyone) seat.closeTick();
    for (const seat of busy) if (seat.leaving && seat.waitingWords === 0) this.remove(seat);
    return bundle;
  }

  private lowestFree(): PlayerId {
    let player = 1;
    while (this.byPlayer.has(player)) player++;
    return player;
  }
}
