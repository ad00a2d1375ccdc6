import { UNDECIDED, type Tick } from "../net/protocol.ts";
import type { PackedState } from "../net/state.ts";
import { commandWords } from "../room/seats.ts";
import type { Bundle } from "../simulation/commands.ts";

/** All that a relay room knows of its game: the last checkpoint that it has verified, and every tick since. */
export class Ledger {
  baseTick = 0;
  /** The last tick with a verdict. */
  decided = 0;
  ticks: Tick[] = [];
  words = 0;

  constructor(public base: PackedState) {}

  get tick(): number {
    return this.baseTick + this.ticks.length;
  }

  /** For a tick from the base on. */
  hashAt(tick: number): bigint {
    return tick === this.baseTick ? this.base.hash : this.ticks[tick - this.baseTick - 1].hash;
  }

  append(bundle: Bundle): Tick {
    const tick = { tick: this.tick + 1, hash: UNDECIDED, bundle };
    this.ticks.push(tick);
    this.words += wordsIn(tick);
    return tick;
  }

  decideNext(hash: bigint): void {
    const index = this.decided++ - this.baseTick;
    this.ticks[index] = { ...this.ticks[index], hash };
  }

  rebase(tick: number, state: PackedState): void {
    for (const passed of this.ticks.splice(0, tick - this.baseTick)) this.words -= wordsIn(passed);
    this.baseTick = tick;
    this.base = state;
  }

  /** Takes back every verdict since the base. */
  reopen(): void {
    this.ticks = this.ticks.map((tick) => ({ ...tick, hash: UNDECIDED }));
    this.decided = this.baseTick;
  }
}

function wordsIn({ bundle }: Tick): number {
  return bundle.reduce((sum, command) => sum + commandWords(command), 0);
}
