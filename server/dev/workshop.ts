import type { DevStatus, Notice } from "../../host/dev/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError, type Problem } from "../../host/pack/errors.ts";
import type { Adoptions } from "../../host/save/carry.ts";
import { isUserError } from "../cli/errors.ts";
import { isSound, readRevision, type Revision, type SoundRevision } from "./revision.ts";

export type Reload = (pack: CompiledPack, adoptions?: Adoptions) => { readonly lost: readonly string[] };

export interface WorkshopListener {
  /** The problems are different now, or there are none any more. */
  problems(problems: readonly Problem[]): void;
  notice(notice: Notice): void;
  /** A reload with this pack waits for it. */
  prepare?(pack: CompiledPack): Promise<void>;
}

/** Keeps a running game in step with its files. */
export class Workshop {
  problems: readonly Problem[] = [];
  /** As last read, whether sound or not. */
  private latest: Revision;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    /** What the room runs. */
    public running: SoundRevision,
    private readonly reload: Reload,
    private readonly listener: WorkshopListener,
  ) {
    this.latest = running;
  }

  get sources(): DevStatus["sources"] {
    const types = this.running.source.at("types").entries();
    return Object.fromEntries(types.map(({ key, position }) => [key, `${position.file}:${position.line}`]));
  }

  /** Reads the files, reloads if they have changed, and then does the work. One call finishes before the next begins. */
  afterRefresh<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.queue.then(() => this.refresh()).then(work);
    // The caller hears of a failure. It must not stop those who wait behind.
    this.queue = Promise.allSettled([done]);
    return done;
  }

  /** Makes a revision the running one, and says what that lost. If it cannot run, that becomes the problem. */
  run(revision: SoundRevision, adoptions?: Adoptions): void {
    this.latest = revision;
    try {
      const changed = revision.pack.fingerprint !== this.running.pack.fingerprint;
      const { lost } = changed ? this.reload(revision.pack, adoptions) : { lost: [] };
      this.running = revision;
      this.setProblems([]);
      if (lost.length > 0) this.listener.notice({ text: "The reload lost something:", details: lost, warning: true });
    } catch (error) {
      if (!isUserError(error)) throw error;
      const message = `the running game cannot take this version: ${error.message}`;
      this.setProblems(
        error instanceof PackError ? error.errors : [{ ...revision.source.at("game").position, message }],
      );
    }
  }

  private async refresh(): Promise<void> {
    const before = this.running;
    const revision = (this.latest = await readRevision(before.folders, this.latest));
    if (!isSound(revision)) return this.setProblems(revision.errors);
    await this.listener.prepare?.(revision.pack);
    this.run(revision);
    if (this.running.pack.fingerprint === before.pack.fingerprint) return;
    this.listener.notice({ text: `Reloaded ${changedFiles(before, revision)}` });
  }

  private setProblems(problems: readonly Problem[]): void {
    if (JSON.stringify(problems) === JSON.stringify(this.problems)) return;
    this.problems = problems;
    this.listener.problems(problems);
  }
}

/** A recording inside the folder has always changed, and is never the cause. */
function changedFiles(before: Revision, after: Revision): string {
  const [old, now] = [before, after].map(({ files }) => new Map(files.map(({ label, bytes }) => [label, bytes])));
  const differs = (label: string): boolean =>
    !old.has(label) || !now.has(label) || Buffer.compare(old.get(label)!, now.get(label)!) !== 0;
  const labels = [...new Set([...old.keys(), ...now.keys()])].filter(
    (label) => !label.endsWith(".replay") && differs(label),
  );
  return labels.length <= 3 ? labels.join(", ") : `${labels.length} files`;
}
