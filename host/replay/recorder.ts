import { deflateSync } from "fflate";
import { CheckpointBuffer } from "../kernel/copying.ts";
import { packInSlices, packState, type PackedState } from "../net/state.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { encodePack } from "../pack/encoding.ts";
import type { Bundle } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { encodeRecord, fileHeader, type ReplayRecord } from "./format.ts";

/** A seek restores one checkpoint and simulates fewer than this many ticks, which together cost less than 600 do. */
export const CHECKPOINT_EVERY_TICKS = 300;
/** Compressing a larger checkpoint at once would stall a room, so that is spread over the next ticks. */
export const MAX_BYTES_AT_ONCE = 1 << 20;
const SPREAD_TICKS = 150;

/** Takes a replay's bytes, in order. Each call ends on a whole record. */
export type ReplaySink = (bytes: Uint8Array) => void;

/** Writes a replay as its match goes. It only ever reads the simulation. */
export class Recorder {
  private packFingerprint?: string;
  private sinceCheckpoint = 0;
  /** One checkpoint has been compressed long before the next is taken. */
  private readonly buffer = new CheckpointBuffer();
  /** A checkpoint that is being compressed, and the records that have to follow it. */
  private unfinished?: { readonly packing: Generator<void, PackedState>; readonly held: Uint8Array[] };

  /** Starts from the simulation's present state. */
  constructor(
    private readonly sink: ReplaySink,
    simulation: Simulation,
    pack: CompiledPack,
  ) {
    const { binary } = simulation.kernel;
    sink(fileHeader());
    this.write({ type: "kernel", binaryBytes: binary.length, deflated: deflateSync(binary) });
    this.beginEpoch(simulation, pack);
  }

  /** Call it when the state has been replaced. */
  beginEpoch(simulation: Simulation, pack: CompiledPack): void {
    const packBytes = pack.fingerprint === this.packFingerprint ? new Uint8Array() : encodePack(pack);
    const state = packState(simulation.checkpoint(), simulation.hash());
    this.write({ type: "epoch", pack: packBytes, tick: simulation.tick, state });
    this.packFingerprint = pack.fingerprint;
    this.sinceCheckpoint = 0;
  }

  /** Call it after each tick, with the bundle that the simulation took. */
  tick(simulation: Simulation, bundle: Bundle, hash = simulation.hash()): void {
    const record = encodeRecord({ type: "tick", hash, bundle });
    if (this.unfinished) this.unfinished.held.push(record);
    else this.sink(record);
    this.packSlice();
    if (++this.sinceCheckpoint < CHECKPOINT_EVERY_TICKS) return;
    const checkpoint = this.buffer.take(simulation);
    const sliceBytes = Math.ceil(checkpoint.length / SPREAD_TICKS);
    if (checkpoint.length <= MAX_BYTES_AT_ONCE) this.write({ type: "checkpoint", state: packState(checkpoint, hash) });
    else this.unfinished = { packing: packInSlices(checkpoint, hash, sliceBytes), held: [] };
    this.sinceCheckpoint = 0;
  }

  /** For a tick on which the kernel trapped. Playing it traps again. */
  failedTick(bundle: Bundle): void {
    this.write({ type: "tick", hash: 0n, bundle });
  }

  end(reason: string): void {
    this.write({ type: "end", reason });
  }

  private packSlice(): void {
    const step = this.unfinished?.packing.next();
    if (!step?.done) return;
    const { held } = this.unfinished!;
    this.unfinished = undefined;
    for (const record of [encodeRecord({ type: "checkpoint", state: step.value }), ...held]) this.sink(record);
  }

  private write(record: ReplayRecord): void {
    while (this.unfinished) this.packSlice();
    this.sink(encodeRecord(record));
  }
}
