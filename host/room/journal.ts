import type { Kernel } from "../kernel/kernel.ts";
import { blob, decode, encode, FormatError, list, record, text, versioned } from "../net/codec.ts";
import { bundle } from "../net/protocol.ts";
import { packedState, packState, restoreState } from "../net/state.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { decodePack, encodePack } from "../pack/encoding.ts";
import { MAX_BUNDLE_WORDS, type Bundle } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";
import { commandWords } from "./seats.ts";

const CHECKPOINT_EVERY_TICKS = 100;
/** Enough to reach back as far as a client can be behind. */
const KEPT_STRETCHES = 4;

const failureFile = versioned(
  "LOCKFAIL",
  1,
  record({ reason: text, kernel: text, pack: blob, state: packedState, bundles: list(bundle) }),
);

/** A good checkpoint and the bundles that followed it. */
export interface Stretch {
  readonly tick: number;
  readonly checkpoint: Uint8Array;
  readonly hash: bigint;
  readonly bundles: Bundle[];
}

/** A room's recent past, from which a failure can be run again, or the state at a client's desync rebuilt. */
export class Journal {
  /** Newest first. */
  private stretches: Stretch[] = [];
  private words = 0;

  constructor(private readonly simulation: Simulation) {
    this.restart();
  }

  /** Forgets the past, and starts again from the simulation's state, which must be good. */
  restart(): void {
    this.stretches = [];
    this.beginStretch();
  }

  /** Call it before the simulation takes the bundle. */
  note(bundle: Bundle): void {
    const isLong = this.stretches[0].bundles.length >= CHECKPOINT_EVERY_TICKS || this.words >= MAX_BUNDLE_WORDS;
    if (isLong) this.beginStretch();
    this.stretches[0].bundles.push(bundle);
    for (const command of bundle) this.words += commandWords(command);
  }

  /** What leads to the state after a tick, if that is still known. */
  leadingTo(tick: number): Stretch | undefined {
    const stretch = this.stretches.find((stretch) => stretch.tick <= tick);
    if (!stretch || tick > stretch.tick + stretch.bundles.length) return undefined;
    return { ...stretch, bundles: stretch.bundles.slice(0, tick - stretch.tick) };
  }

  /** The bytes that `reproduceFailure` takes. */
  failure(pack: CompiledPack, reason: string): Uint8Array {
    const { checkpoint, hash, bundles } = this.stretches[0];
    const [kernel, state] = [this.simulation.kernel.fingerprint, packState(checkpoint, hash)];
    return encode(failureFile, { reason, kernel, pack: encodePack(pack), state, bundles });
  }

  private beginStretch(): void {
    const { simulation } = this;
    const stretch = {
      tick: simulation.tick,
      checkpoint: simulation.checkpoint(),
      hash: simulation.hash(),
      bundles: [],
    };
    this.stretches = [stretch, ...this.stretches.slice(0, KEPT_STRETCHES - 1)];
    this.words = 0;
  }
}

/** Runs a failure file, and so throws what the kernel threw. If the kernel was not at fault, it gives the end state. */
export function reproduceFailure(kernel: Kernel, bytes: Uint8Array): Simulation {
  const file = decode(failureFile, bytes);
  if (file.kernel !== kernel.fingerprint) throw new FormatError(`the failure needs the kernel ${file.kernel}`);
  const simulation = new Simulation(kernel, decodePack(file.pack));
  restoreState(simulation, file.state);
  for (const bundle of file.bundles) simulation.step(bundle);
  return simulation;
}
