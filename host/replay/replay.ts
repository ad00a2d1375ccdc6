import type { PackedState } from "../net/state.ts";
import { checkHeader, readRecord, ReplayError, type ReplayRecord } from "./format.ts";

/** A stretch of ticks from one state under one pack. */
export interface Epoch {
  readonly packBytes: Uint8Array;
  /** The tick of its first state, and how far into the replay that is. */
  readonly tick: number;
  readonly position: number;
}

/** A state from which the replay can be played. */
export interface Keyframe {
  readonly position: number;
  readonly epoch: Epoch;
  readonly state: PackedState;
}

type Of<Type> = Extract<ReplayRecord, { type: Type }>;

/**
 * The index of a replay file. Reading it runs nothing. A position counts ticks from the start of the recording, and
 * is not always the game's tick, which a load can take back.
 */
export class Replay {
  readonly kernel: Of<"kernel">;
  readonly epochs: Epoch[] = [];
  /** In order. The first state of each epoch is one. */
  readonly keyframes: Keyframe[] = [];
  /** Why the recording ended. There is no reason if it was cut short, and then it plays up to its last whole tick. */
  endReason?: string;
  private readonly tickOffsets: number[] = [];

  /** Throws a `ReplayError` that names the cause. */
  constructor(private readonly bytes: Uint8Array) {
    const first = readRecord(bytes, checkHeader(bytes));
    if (first && first.value.type !== "kernel") throw new ReplayError("it is damaged: it has no kernel");
    for (let offset = first?.next, read; offset && (read = readRecord(bytes, offset)); offset = read.next) {
      this.index(read.value, offset);
    }
    if (first?.value.type !== "kernel" || this.epochs.length === 0) {
      throw new ReplayError("it is cut short before its first tick");
    }
    this.kernel = first.value;
  }

  /** The last position. */
  get length(): number {
    return this.tickOffsets.length;
  }

  /** The tick that leads from a position to the next. */
  tickAfter(position: number): Of<"tick"> {
    return readRecord(this.bytes, this.tickOffsets[position])?.value as Of<"tick">;
  }

  /** The latest at or before a position. Where a load replaced the state, that is the state after the load. */
  keyframeFor(position: number): Keyframe {
    return this.keyframes.findLast((keyframe) => keyframe.position <= position) ?? this.keyframes[0];
  }

  /** The last position at which the game was at a tick, if it ever was. */
  positionOf(tick: number): number | undefined {
    const reaches = ({ tick: first, position }: Epoch, index: number): boolean =>
      tick >= first && position + tick - first < (this.epochs.at(index + 1)?.position ?? this.length + 1);
    const epoch = this.epochs.findLast(reaches);
    return epoch && epoch.position + tick - epoch.tick;
  }

  private index(value: ReplayRecord, offset: number): void {
    const [position, epoch] = [this.length, this.epochs.at(-1)];
    const misplaced = (): ReplayError => new ReplayError(`it is damaged at byte ${offset}: a record is out of place`);
    if (this.endReason !== undefined || value.type === "kernel") throw misplaced();
    if (value.type === "epoch") {
      const packBytes = value.pack.length > 0 ? value.pack : epoch?.packBytes;
      if (!packBytes) throw misplaced();
      this.epochs.push({ packBytes, tick: value.tick, position });
      this.keyframes.push({ position, epoch: this.epochs[this.epochs.length - 1], state: value.state });
    } else if (!epoch) {
      throw misplaced();
    } else if (value.type === "tick") {
      this.tickOffsets.push(offset);
    } else if (value.type === "checkpoint") {
      this.keyframes.push({ position, epoch, state: value.state });
    } else {
      this.endReason = value.reason;
    }
  }
}
