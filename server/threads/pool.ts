import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import type { ThreadSetup } from "./messages.ts";
import type { RoomListener, RoomOrder, Runner, RunningRoom } from "./runner.ts";
import { Thread } from "./thread.ts";

const MOST_THREADS_BY_DEFAULT = 8;
const STALL_MS = 15_000;

export interface PoolOptions extends Omit<ThreadSetup, "logLevel"> {
  readonly log: Logger;
  readonly threads?: number;
  /** How long a thread may be silent before it is replaced. */
  readonly threadStallMs?: number;
}

/** Runs rooms in worker threads, each in the one that has the fewest. Threads start as they are needed. */
export class ThreadPool implements Runner {
  private threads: Thread[] = [];
  private readonly most: number;

  /** The first thread starts at once, so that it is ready by the time that the packs are. */
  constructor(private readonly options: PoolOptions) {
    // One core is left for the sockets. Each thread imports a plugin anew, which the plugin may not expect.
    const spare = Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS_BY_DEFAULT);
    this.most = options.threads ?? (options.pluginFiles.length > 0 ? 1 : spare);
    this.spawn();
  }

  open(order: RoomOrder, listener: RoomListener): Promise<RunningRoom> {
    this.threads = this.threads.filter(({ ended }) => ended === undefined).sort((a, b) => a.rooms.size - b.rooms.size);
    const idlest = this.threads.at(0);
    const isEnough = idlest && (idlest.rooms.size === 0 || this.threads.length >= this.most);
    return (isEnough ? idlest : this.spawn()).open(order, listener);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private spawn(): Thread {
    const { kernelBinary, settings, pluginFiles, log, threadStallMs = STALL_MS } = this.options;
    const thread = new Thread({ kernelBinary, settings, pluginFiles, logLevel: log.level }, threadStallMs, log);
    this.threads.push(thread);
    return thread;
  }
}
