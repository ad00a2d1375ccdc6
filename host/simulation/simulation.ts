import { boot } from "../kernel/boot.ts";
import { CheckpointError, checkpointBytes, StateView } from "../kernel/checkpoint.ts";
import { copyState, pasteState } from "../kernel/copying.ts";
import { Buffer, type Kernel, type KernelExports, type KernelInstance } from "../kernel/kernel.ts";
import type { TableLayout } from "../kernel/layout.ts";
import { validateState } from "../kernel/validate.ts";
import type { KernelPack } from "../pack/compiled.ts";
import { decodeCapsule, encodeCapsule, INPUT_LIMITS, type Capsule, type CapsuleMotion } from "./capsule.ts";
import { COMMAND_KINDS, CommandError, MAX_BUNDLE_WORDS, type Bundle, type PlayerId } from "./commands.ts";
import { decodeEvents, EVENT_WORDS, type EventKind, type GameEvent } from "./events.ts";
import { Queries } from "./queries.ts";
import { Snapshot } from "./snapshot.ts";

/** One running copy of a game. The same kernel, pack, seed and bundles give the same state anywhere. */
export class Simulation {
  /** Questions about space and paths. They never change the state. */
  readonly queries: Queries;
  /** The state's tables and columns, with their places in `memory`. */
  readonly tables: readonly TableLayout[];
  readonly memory: Uint8Array;
  private readonly instance: KernelInstance;
  private readonly exports: KernelExports;
  private readonly words: Int32Array;
  private readonly buffers: Uint32Array;
  private readonly results: Int32Array;
  private readonly commandNumbers: readonly number[];
  private readonly tickIndex: number;
  private eventCount = 0;
  private revision = 0;
  private cached?: Snapshot;

  /** Starts a new game at tick 0. Throws a `KernelPackError` if the pack cannot run. */
  constructor(
    readonly kernel: Kernel,
    readonly pack: KernelPack,
    seed = 1,
  ) {
    const { instance, layout } = boot(kernel, pack);
    const { buffer } = instance.memory;
    this.instance = instance;
    this.exports = instance.exports;
    this.tables = layout.state;
    this.memory = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.buffers = new Uint32Array(buffer, this.exports.buffers());
    this.commandNumbers = COMMAND_KINDS.map((kind) => kernel.schema.commands.indexOf(kind));
    this.tickIndex = this.addressOf("room", "tick") / 4;
    this.results = new Int32Array(buffer, this.buffers[Buffer.results]);
    this.queries = new Queries(this.exports, pack, this.results, kernel.schema.reasons);
    this.exports.reset(seed);
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.words[this.tickIndex];
  }

  /** The search work that the last tick charged to its budget. */
  get searchWork(): number {
    return this.buffers[Buffer.work];
  }

  /** The size of a checkpoint of a full room. */
  get maxCheckpointBytes(): number {
    const capacities = this.tables.map((table) => table.capacity);
    return checkpointBytes(this.tables, capacities);
  }

  /** Applies a bundle and runs one tick. No bundle can make the kernel throw; a broken invariant does. */
  step(bundle: Bundle = []): void {
    const first = this.buffers[Buffer.commands] / 4;
    let at = first;
    for (const { kind, player, words } of bundle) {
      if (at - first + 3 + words.length > MAX_BUNDLE_WORDS) {
        throw new CommandError(`a tick's commands can hold at most ${MAX_BUNDLE_WORDS} words`);
      }
      this.words[at++] = this.commandNumbers[kind] ?? -1;
      this.words[at++] = player;
      this.words[at++] = words.length;
      for (const word of words) this.words[at++] = word;
    }
    this.changed();
    this.eventCount = this.exports.step(at - first);
  }

  /**
   * Moves a player's body by the words of one `input`, as a tick would, and does nothing else. `ticksAhead` says which
   * of the coming ticks it stands for, which matters to a speed boost that is running out.
   */
  moveCapsule(player: PlayerId, words: readonly number[], ticksAhead = 1): void {
    if (words.length !== INPUT_LIMITS.length) throw new CommandError(`an input has ${INPUT_LIMITS.length} words`);
    this.results.set(words);
    this.exports.moveCapsule?.(player, ticksAhead);
    this.revise();
  }

  /** There is none unless the player has a body of a type with `direct`. */
  readCapsule(player: PlayerId): Capsule | undefined {
    return this.exports.readCapsule?.(player) ? decodeCapsule(this.pack, this.results) : undefined;
  }

  /** Sets all that `moveCapsule` can change. */
  writeCapsule(player: PlayerId, motion: CapsuleMotion): void {
    this.results.set(encodeCapsule(this.pack, motion));
    this.exports.writeCapsule?.(player);
    this.revise();
  }

  /** What happened in the last tick, of every kind or of some. There is nothing after a restore. */
  events(kinds?: readonly EventKind[]): GameEvent[] {
    return decodeEvents(this.kernel.schema, this.pack, this.tick, this.eventWords(), kinds);
  }

  /** The last tick's event records, `EVENT_WORDS` each, in the kernel's memory. */
  eventWords(): Int32Array {
    const first = this.buffers[Buffer.events] / 4;
    return this.words.subarray(first, first + this.eventCount * EVENT_WORDS);
  }

  /** The 64-bit hash of the whole state. */
  hash(): bigint {
    return BigInt.asUintN(64, this.exports.hash());
  }

  snapshot(): Snapshot {
    this.cached ??= new Snapshot(this.pack, this.revision, this.view(this.checkpoint()));
    return this.cached;
  }

  /** A copy of the state, for this kernel and pack. It is a view of `reuse` if that is large enough. */
  checkpoint(reuse?: Uint8Array): Uint8Array {
    return copyState(this.tables, this.memory, reuse);
  }

  /** Reads a checkpoint's columns by name. */
  view(checkpoint: Uint8Array): StateView {
    return new StateView(this.tables, checkpoint);
  }

  /** Goes to a checkpoint from anywhere. A bad one throws a `CheckpointError` and leaves the state as it was. */
  restore(checkpoint: Uint8Array): void {
    validateState(this.view(checkpoint), this.pack);
    // A kernel that takes a state in place leaves its staging buffer free to hold the old one.
    const before = this.checkpoint(this.exports.restored && this.staging);
    this.rewind(checkpoint);
    const fault = this.exports.checkState();
    if (fault === 0) return;
    this.rewind(before);
    throw new CheckpointError(`the checkpoint is damaged: ${this.instance.readString(fault)}`);
  }

  /** Goes to a checkpoint that this process took, without checking it. */
  rewind(checkpoint: Uint8Array): void {
    if (this.exports.restored) {
      pasteState(this.tables, this.memory, checkpoint);
      this.exports.restored();
    } else {
      this.staging.set(checkpoint);
      this.exports.restore();
    }
    this.changed();
  }

  /** Takes on the state of another simulation of the same kernel and pack. */
  copyFrom(other: Simulation): void {
    if (!this.exports.restored) return this.rewind(other.checkpoint());
    pasteState(this.tables, this.memory, other.memory, true);
    this.exports.restored();
    this.changed();
  }

  /** Fits a state that was carried over from another pack to this one, and spawns the placements that it lacked. */
  refit(newPlacements: readonly number[]): void {
    this.words.set(newPlacements, this.buffers[Buffer.commands] / 4);
    this.exports.refit(newPlacements.length);
    this.changed();
  }

  /** Forgets all that was derived from the state, as if this simulation had just joined. It changes no result. */
  dropCaches(): void {
    this.exports.dropCaches();
  }

  /** Where a column of the state starts in `memory`. */
  addressOf(table: string, column: string): number {
    const found = this.tables.find(({ name }) => name === table)?.columns.find(({ name }) => name === column);
    if (!found) throw new Error(`the kernel has no column ${table}.${column}`);
    return found.address;
  }

  private get staging(): Uint8Array {
    return this.memory.subarray(this.buffers[Buffer.staging]);
  }

  private changed(): void {
    this.revise();
    this.eventCount = 0;
  }

  private revise(): void {
    this.revision++;
    this.cached = undefined;
  }
}

export function formatHash(hash: bigint): string {
  return hash.toString(16).padStart(16, "0");
}
