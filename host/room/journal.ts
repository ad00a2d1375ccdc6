import { CheckpointBuffer } from "../kernel/copying.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { concatenate } from "../pack/encoding.ts";
import { Recorder } from "../replay/recorder.ts";
import { MAX_BUNDLE_WORDS, type Bundle } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";
import { commandWords } from "./seats.ts";

const CHECKPOINT_EVERY_TICKS = 100;
/** Enough to reach back as far as a client can be behind. */
const KEPT_STRETCHES = 4;

/** A good checkpoint and the bundles that followed it. */
export interface Stretch {
  readonly tick: number;
  readonly checkpoint: Uint8Array;
  readonly bundles: Bundle[];
}

/** A room's recent past, from which a failure can be run again, or the state at a client's desync rebuilt. */
export class Journal {
  /** Newest first. */
  private stretches: Stretch[] = [];
  /** One for each stretch, the next to be taken over first. */
  private readonly buffers = Array.from({ length: KEPT_STRETCHES }, () => new CheckpointBuffer());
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

  /** What leads to the state after a tick, if that is still known. It is a copy, which the caller may keep. */
  leadingTo(tick: number): Stretch | undefined {
    const stretch = this.stretches.find((stretch) => stretch.tick <= tick);
    if (!stretch || tick > stretch.tick + stretch.bundles.length) return undefined;
    const bundles = stretch.bundles.slice(0, tick - stretch.tick);
    return { tick: stretch.tick, checkpoint: stretch.checkpoint.slice(), bundles };
  }

  /** A replay from the last good checkpoint. The room's own simulation cannot be trusted, so another runs it. */
  failure(pack: CompiledPack, reason: string): Uint8Array {
    const { checkpoint, bundles } = this.stretches[0];
    const [twin, chunks] = [new Simulation(this.simulation.kernel, pack), [] as Uint8Array[]];
    twin.rewind(checkpoint);
    const recorder = new Recorder((bytes) => chunks.push(bytes), twin, pack);
    for (const bundle of bundles) if (!runs(twin, bundle, recorder)) break;
    recorder.end(reason);
    return concatenate(chunks);
  }

  private beginStretch(): void {
    const [{ simulation }, buffer] = [this, this.buffers.shift()!];
    this.buffers.push(buffer);
    const stretch = { tick: simulation.tick, checkpoint: buffer.take(simulation), bundles: [] };
    this.stretches = [stretch, ...this.stretches.slice(0, KEPT_STRETCHES - 1)];
    this.words = 0;
  }
}

function runs(simulation: Simulation, bundle: Bundle, recorder: Recorder): boolean {
  try {
    simulation.step(bundle);
  } catch {
    // This is the failure that the replay is to show.
    recorder.failedTick(bundle);
    return false;
  }
  recorder.tick(simulation, bundle);
  return true;
}
