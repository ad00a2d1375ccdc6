import { isInput } from "../room/input-queue.ts";
import { intentFault, type Bundle, type PackedCommand, type PlayerId } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";

interface Pending {
  readonly command: PackedCommand;
  readonly sequence: number;
  readonly tick: number;
}

/**
 * A second simulation that runs ahead of the confirmed one, on the guess that this player's commands apply when they
 * were asked to and that nobody else sends any. Its state is never hashed.
 */
export class Predictor {
  private simulation?: Simulation;
  private pending: Pending[] = [];
  /**
   * The bundles that the prediction ran after the last confirmed tick. With none, there is no prediction to go on from.
   */
  private guesses: Bundle[] = [];
  /** How many of the pending commands are in those bundles. */
  private guessed = 0;

  constructor(private readonly player: PlayerId) {}

  get pendingCount(): number {
    return this.pending.length;
  }

  get isAhead(): boolean {
    return this.guesses.length > 0;
  }

  /** The tick of the latest command that is waiting. A later command must not ask for an earlier one. */
  get lastWantedTick(): number {
    return this.pending.at(-1)?.tick ?? 0;
  }

  /** Inputs are the pilot's to predict, and the room may drop them. */
  add(command: PackedCommand, sequence: number, tick: number): void {
    if (!isInput(command)) this.pending.push({ command, sequence, tick });
  }

  /** Starts again from a state in which the commands before `sequence` have been applied or dropped. */
  restart(sequence: number): void {
    this.pending = this.pending.filter((pending) => pending.sequence >= sequence);
    this.discard();
  }

  /** Takes the true bundle of the next tick. Says whether a guess was wrong, which discards the prediction. */
  confirm(bundle: Bundle): boolean {
    // The room applies a seat's commands once each and in order, so counting them is their acknowledgement.
    const own = bundle.filter((command) => command.player === this.player);
    const applied = own.filter((command) => !intentFault(command) && !isInput(command)).length;
    this.pending.splice(0, applied);
    const guess = this.guesses.shift();
    if (guess && isSame(guess, bundle)) {
      this.guessed -= applied;
      return false;
    }
    this.discard();
    return guess !== undefined;
  }

  /** Predicts as far as a tick, going back to the confirmed state first if it must. `stepped` sees each new tick. */
  runTo(tick: number, confirmed: Simulation, stepped: (predicted: Simulation) => void): void {
    // Many players are never ahead of their room, and they need not pay for the memory.
    const predicted = (this.simulation ??= new Simulation(confirmed.kernel, confirmed.pack));
    if (!this.isAhead) predicted.copyFrom(confirmed);
    while (predicted.tick < tick) {
      const guess = this.takeDue(predicted.tick + 1);
      this.guesses.push(guess);
      predicted.step(guess);
      stepped(predicted);
    }
  }

  /** Lets go of a kernel that has trapped, whose memory can no longer be trusted. */
  abandon(): void {
    this.simulation = undefined;
    this.discard();
  }

  /** A command that has missed its tick is expected at the first that is still open. */
  private takeDue(tick: number): Bundle {
    const first = this.guessed;
    while (this.guessed < this.pending.length && this.pending[this.guessed].tick <= tick) this.guessed++;
    return this.pending.slice(first, this.guessed).map(({ command }) => command);
  }

  private discard(): void {
    this.guesses = [];
    this.guessed = 0;
  }
}

function isSame(guess: Bundle, bundle: Bundle): boolean {
  const sameAt = ({ kind, player, words }: PackedCommand, index: number): boolean =>
    kind === bundle[index].kind &&
    player === bundle[index].player &&
    words.length === bundle[index].words.length &&
    words.every((word, at) => word === bundle[index].words[at]);
  return guess.length === bundle.length && guess.every(sameAt);
}
