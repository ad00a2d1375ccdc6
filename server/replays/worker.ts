// The thread on which a replay's own kernel runs. The build makes it an entry point of its own.
import { parentPort, workerData } from "node:worker_threads";
import { carriedKernel } from "../../host/replay/carried-kernel.ts";
import { MAX_REPLAY_BYTES } from "../../host/replay/format.ts";
import { ReplayPlayer } from "../../host/replay/player.ts";
import { Replay } from "../../host/replay/replay.ts";
import { outcomeOf, verifyReplay, type Verdict } from "../../host/replay/verify.ts";
import { isUserError, UserError } from "../cli/errors.ts";
import { readWhole } from "../files/read.ts";
import type { ReplayOrder, WorkerMessage } from "./messages.ts";

const { path, trusted, seek, ticksRun } = workerData as ReplayOrder;
const send = (message: WorkerMessage): void => parentPort?.postMessage(message);
const ranTick = (): void => void Atomics.add(ticksRun, 0, 1);

async function verify(replay: Replay): Promise<Verdict> {
  send({ type: "started", ticks: replay.length });
  return verifyReplay(replay, await carriedKernel(replay), trusted, ranTick);
}

async function goTo(replay: Replay, tick: number): Promise<Verdict> {
  const position = replay.positionOf(tick);
  if (position === undefined) throw new UserError(`the replay has no tick ${tick}; it has ${tickRanges(replay)}`);
  const from = replay.keyframeFor(position).position;
  send({ type: "started", ticks: position - from });
  const player = new ReplayPlayer(replay, await carriedKernel(replay));
  for (player.seek(from); player.position < position; ranTick()) player.step();
  const doubts = ["a seek trusts the replay's checkpoints; leave out --seek to verify it"];
  return { ...outcomeOf(player), proven: false, doubts };
}

function tickRanges({ epochs, length }: Replay): string {
  const ranges = epochs.slice(0, 8).map(({ tick, position }, index) => {
    return `${tick} to ${tick + (epochs.at(index + 1)?.position ?? length) - position}`;
  });
  return `ticks ${ranges.join(", then ")}${ranges.length < epochs.length ? ", and more" : ""}`;
}

let carriedCodeRuns = false;
try {
  const replay = new Replay(readWhole(path, MAX_REPLAY_BYTES));
  carriedCodeRuns = true;
  const verdict = await (seek === undefined ? verify(replay) : goTo(replay, seek));
  const { endReason } = replay;
  send({ type: "done", result: { ...verdict, complete: endReason !== undefined, endReason } });
} catch (error) {
  if (isUserError(error)) send({ type: "refused", message: error.message });
  // A carried kernel can trap in any export, or describe a state that makes no sense.
  else if (carriedCodeRuns) send({ type: "refused", message: `the replay cannot be played: ${String(error)}` });
  else throw error;
}
