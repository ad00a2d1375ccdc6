import type { Kernel } from "../kernel/kernel.ts";
import { restoreState } from "../net/state.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { decodePack } from "../pack/encoding.ts";
import type { PendingCommand } from "../save/save-file.ts";
import { AUTHORITY, type Bundle } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";
import { ReplayError } from "./format.ts";
import type { Epoch, Keyframe, Replay } from "./replay.ts";

/** Plays a replay on its own kernel, comparing every tick's hash. After it has thrown, `seek` starts afresh. */
export class ReplayPlayer {
  pack!: CompiledPack;
  simulation!: Simulation;
  position = 0;
  private epoch?: Epoch;
  private sound = false;

  /** Starts at position 0. The kernel is from `carriedKernel`. */
  constructor(
    readonly replay: Replay,
    private readonly kernel: Kernel,
  ) {
    this.restore(replay.keyframeFor(0));
  }

  get ended(): boolean {
    return this.position === this.replay.length;
  }

  /** What scripts made of the latest tick's events. A game that goes on from here will not hear those again. */
  get authoritysNext(): PendingCommand[] {
    const bundle = this.ended || !this.pack.needsScripts ? [] : this.replay.tickAfter(this.position).bundle;
    return bundle.filter(({ player }) => player === AUTHORITY).map((command) => ({ ...command, tick: 0 }));
  }

  /**
   * Runs the next tick, whose events are then the simulation's. If a load came next, it goes on to the loaded state.
   */
  step(): Bundle {
    const bundle = this.runTick();
    const { epoch } = this.replay.keyframeFor(this.position);
    if (epoch !== this.epoch) this.restore(this.replay.keyframeFor(this.position));
    return bundle;
  }

  /** Goes either way, from the nearest state before the position. */
  seek(position: number): void {
    const wanted = Math.min(Math.max(Math.floor(position), 0), this.replay.length);
    const keyframe = this.replay.keyframeFor(wanted);
    if (!this.sound || wanted < this.position || keyframe.position > this.position) this.restore(keyframe);
    while (this.position < wanted) this.step();
  }

  private runTick(): Bundle {
    if (this.ended) throw new RangeError("the replay has no more ticks");
    const { bundle, hash } = this.replay.tickAfter(this.position);
    const tick = this.simulation.tick + 1;
    this.attempt(`tick ${tick} fails`, () => {
      this.simulation.step(bundle);
      if (this.simulation.hash() !== hash) throw new Error("it does not give the hash that was recorded");
    });
    this.position++;
    return bundle;
  }

  private restore({ epoch, position, state }: Keyframe): void {
    const tick = epoch.tick + position - epoch.position;
    const reusable = this.sound && epoch.packBytes === this.epoch?.packBytes;
    this.attempt(`its state at tick ${tick} cannot be used`, () => {
      if (!reusable) {
        this.pack = decodePack(epoch.packBytes);
        this.simulation = new Simulation(this.kernel, this.pack);
      }
      restoreState(this.simulation, state);
      if (this.simulation.tick !== tick) throw new Error(`it is the state at tick ${this.simulation.tick}`);
    });
    [this.epoch, this.position] = [epoch, position];
  }

  /** The kernel, the pack and the states all came from the file, so whatever they throw is the file's fault. */
  private attempt(what: string, work: () => void): void {
    this.sound = false;
    try {
      work();
    } catch (error) {
      throw new ReplayError(`${what}: ${(error as Error).message}`);
    }
    this.sound = true;
  }
}
