import { deflateSync } from "fflate";
import { packState } from "../net/state.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { encodePack } from "../pack/encoding.ts";
import type { Bundle } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { encodeRecord, fileHeader, type ReplayRecord } from "./format.ts";

/** A seek restores one checkpoint and simulates fewer than this many ticks, which together cost less than 600 do. */
export const CHECKPOINT_EVERY_TICKS = 300;

/** Takes a replay's bytes, in order. Each call ends on a whole record. */
export type ReplaySink = (bytes: Uint8Array) => void;

/** Writes a replay as its match goes. It only ever reads the simulation. */
export class Recorder {
  private packFingerprint?: string;
  private sinceCheckpoint = 0;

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
    this.write({ type: "tick", hash, bundle });
    if (++this.sinceCheckpoint < CHECKPOINT_EVERY_TICKS) return;
    this.write({ type: "checkpoint", state: packState(simulation.checkpoint(), hash) });
    this.sinceCheckpoint = 0;
  }

  /** For a tick on which the kernel trapped. Playing it traps again. */
  failedTick(bundle: Bundle): void {
    this.write({ type: "tick", hash: 0n, bundle });
  }

  end(reason: string): void {
    this.write({ type: "end", reason });
  }

  private write(record: ReplayRecord): void {
    this.sink(encodeRecord(record));
  }
}
