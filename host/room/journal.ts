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

const failureFile = versioned(
  "LOCKFAIL",
  1,
  record({ reason: text, kernel: text, pack: blob, state: packedState, bundles: list(bundle) }),
);

/** A room's last good checkpoint and the bundles since, from which a failure can be run again. */
export class Journal {
  private checkpoint: Uint8Array = new Uint8Array();
  private hash = 0n;
  private bundles: Bundle[] = [];
  private words = 0;

  constructor(private readonly simulation: Simulation) {
    this.restart();
  }

  /** Starts again from the simulation's state, which must be good. */
  restart(): void {
    this.checkpoint = this.simulation.checkpoint(new Uint8Array(this.checkpoint.buffer));
    this.hash = this.simulation.hash();
    this.bundles = [];
    this.words = 0;
  }

  /** Call it before the simulation takes the bundle. */
  note(bundle: Bundle): void {
    if (this.bundles.length >= CHECKPOINT_EVERY_TICKS || this.words >= MAX_BUNDLE_WORDS) this.restart();
    this.bundles.push(bundle);
    for (const command of bundle) this.words += commandWords(command);
  }

  /** The bytes that `reproduceFailure` takes. */
  failure(pack: CompiledPack, reason: string): Uint8Array {
    const [kernel, state] = [this.simulation.kernel.fingerprint, packState(this.checkpoint, this.hash)];
    return encode(failureFile, { reason, kernel, pack: encodePack(pack), state, bundles: this.bundles });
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
