// What the command line and its replay worker say to each other.
import type { Trusted, Verdict } from "../../host/replay/verify.ts";

export interface ReplayOrder {
  readonly path: string;
  readonly trusted: Trusted;
  /** The tick to go to. Without one, the whole replay is verified. */
  readonly seek?: number;
  /** Shared memory, whose one word counts the ticks that have been run. */
  readonly ticksRun: Int32Array;
}

export interface ReplayResult extends Verdict {
  /** Whether the recording reached its end, and was not cut short. */
  readonly complete: boolean;
  readonly endReason?: string;
}

export type WorkerMessage =
  /** The file has been read, and its kernel is about to run this many ticks. */
  | { readonly type: "started"; readonly ticks: number }
  | { readonly type: "done"; readonly result: ReplayResult }
  | { readonly type: "refused"; readonly message: string };
