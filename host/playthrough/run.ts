import type { Kernel } from "../kernel/kernel.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import type { Position, Problem } from "../pack/errors.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { RoomError } from "../room/errors.ts";
import { Match } from "../room/match.ts";
import { decodeSave, SaveError } from "../save/save-file.ts";
import { CommandError } from "../simulation/commands.ts";
import { formatHash } from "../simulation/simulation.ts";
import { StepFailure } from "./context.ts";
import { Play } from "./play.ts";
import type { PlannedStep, Playthrough } from "./read.ts";

/** Called for each new match before it ticks, as to add its scripts. What it gives is called when that match ends. */
export type SetUp = (match: Match) => void | (() => void) | Promise<void | (() => void)>;

export interface RunOptions {
  readonly kernel: Kernel;
  readonly pack: CompiledPack;
  readonly setUp?: SetUp;
  /** Takes a replay of the run, whether or not it passes. */
  readonly record?: ReplaySink;
  /** Plays it a second time, going on in a fresh match from a save before each step. The hashes must agree. */
  readonly saveEveryStep?: boolean;
}

export interface Failure extends Problem {
  /** The `run` steps that led to it, innermost first. */
  readonly callers: readonly Position[];
}

export interface Outcome {
  readonly name: string;
  /** Where it ended or failed. */
  readonly tick: number;
  readonly hash: string;
  readonly failure?: Failure;
}

export async function runPlaythrough(playthrough: Playthrough, options: RunOptions): Promise<Outcome> {
  const plain = new Run(playthrough, options);
  const outcome = await plain.finish();
  if (outcome.failure || !options.saveEveryStep) return outcome;
  return new Run(playthrough, { ...options, record: undefined }, plain.hashes).finish();
}

class Run {
  /** After each step. */
  readonly hashes: bigint[] = [];
  private readonly play: Play;
  private tearDown?: void | (() => void);

  constructor(
    private readonly playthrough: Playthrough,
    private readonly options: RunOptions,
    /** Given for a run that saves and loads. */
    private readonly plainHashes?: readonly bigint[],
  ) {
    const { kernel, pack, record } = options;
    this.play = new Play(
      new Match({ kernel, pack, record, seed: playthrough.seed }),
      playthrough.watched,
      playthrough.aliases,
    );
  }

  async finish(): Promise<Outcome> {
    let current: Pick<PlannedStep, "site" | "callers"> = { site: this.playthrough.site, callers: [] };
    try {
      await this.start();
      for (const step of this.playthrough.steps()) await this.perform((current = step));
      return this.outcome();
    } catch (error) {
      if (![StepFailure, RoomError, CommandError, SaveError].some((kind) => error instanceof kind)) throw error;
      const { position } = (error instanceof StepFailure && error.site) || current.site;
      const message = `${this.plainHashes ? "after saving and loading, " : ""}${(error as Error).message}`;
      return {
        ...this.outcome(),
        failure: { ...position, message, callers: current.callers.map((site) => site.position) },
      };
    } finally {
      this.play.match.endRecording("the playthrough ended");
      this.tearDown?.();
    }
  }

  private async start(): Promise<void> {
    const { play, playthrough } = this;
    this.tearDown = await this.options.setUp?.(play.match);
    for (const name of playthrough.players) play.join(name);
    play.match.addBots(playthrough.bots);
    play.tick();
  }

  private async perform({ action, player }: PlannedStep): Promise<void> {
    if (this.plainHashes) await this.saveAndLoad();
    action(this.play, player);
    const hash = this.play.match.simulation.hash();
    const expected = this.plainHashes?.[this.hashes.length] ?? hash;
    this.hashes.push(hash);
    if (hash !== expected)
      throw new StepFailure(`the hash is ${formatHash(hash)}, and the plain run had ${formatHash(expected)}`);
  }

  private async saveAndLoad(): Promise<void> {
    const { kernel, pack, setUp } = this.options;
    const save = decodeSave(this.play.match.save());
    this.tearDown = void this.tearDown?.();
    this.play.match = new Match({ kernel, pack });
    this.play.match.resume(save);
    this.tearDown = await setUp?.(this.play.match);
  }

  private outcome(): Outcome {
    const { simulation } = this.play.match;
    return { name: this.playthrough.name, tick: simulation.tick, hash: formatHash(simulation.hash()) };
  }
}
