import { CheckpointError, type StateView } from "../kernel/checkpoint.ts";
import type { Bundle } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";

/** The first place where two states differ. Where the tables differ in length, `column` is "rows". */
export interface Difference {
  readonly table: string;
  readonly column: string;
  readonly row: number;
  readonly expected: number;
  readonly actual: number;
}

export class SyncError extends Error {
  constructor(
    readonly tick: number,
    fault: string,
    readonly difference?: Difference,
  ) {
    super(`the sync test failed at tick ${tick}: ${fault}`);
  }
}

export function firstDifference(first: StateView, second: StateView): Difference | undefined {
  for (const { name: table, columns } of first.tables) {
    const [expected, actual] = [first.rows(table), second.rows(table)];
    if (expected !== actual) return { table, column: "rows", row: Math.min(expected, actual), expected, actual };
    for (const { name: column, width } of columns) {
      const [left, right] = [first.column(table, column), second.column(table, column)];
      const at = left.findIndex((value, index) => value !== right[index]);
      if (at >= 0) return { table, column, row: Math.floor(at / width), expected: left[at], actual: right[at] };
    }
  }
  return undefined;
}

/**
 * Proves that a checkpoint is all there is to a game. Each tick runs again in a second kernel, which starts from the
 * checkpoint before it and has cold caches, as a player who had just joined would.
 */
export class SyncTest {
  private before: Uint8Array;

  constructor(
    private readonly original: Simulation,
    private readonly twin = new Simulation(original.kernel, original.pack),
  ) {
    this.before = original.checkpoint();
  }

  /** Call it after each tick of the original, with that tick's bundle. Throws a `SyncError`. */
  check(bundle: Bundle): void {
    const { original, twin } = this;
    this.restoreTwin();
    twin.step(bundle);
    this.before = original.checkpoint(new Uint8Array(this.before.buffer));
    if (twin.hash() === original.hash()) return;
    const difference = firstDifference(original.view(this.before), twin.view(twin.checkpoint()));
    if (!difference) throw new SyncError(original.tick, "the states are equal, and their hashes are not");
    const { table, column, row, expected, actual } = difference;
    const fault = `${table}.${column} in row ${row} is ${expected}, but ${actual} after a restore`;
    throw new SyncError(original.tick, fault, difference);
  }

  private restoreTwin(): void {
    this.twin.dropCaches();
    try {
      this.twin.restore(this.before);
    } catch (error) {
      throw error instanceof CheckpointError ? new SyncError(this.original.tick - 1, error.message) : error;
    }
  }
}
