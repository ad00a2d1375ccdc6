import { readFileSync } from "node:fs";
import { carriedKernel } from "../../host/replay/carried-kernel.ts";
import { REPLAY_VERSION } from "../../host/replay/format.ts";
import { Replay } from "../../host/replay/replay.ts";
import { outcomeOf, verifyReplay } from "../../host/replay/verify.ts";
import { Match } from "../../host/room/match.ts";
import { decodeSave, SAVE_VERSION } from "../../host/save/save-file.ts";
import { installedKernel, installedPath } from "../../server/installation.ts";
import { loadPack } from "../../server/packs/load.ts";

export const FOLDER = installedPath("test/corpus");
export const VERSIONS = { save: SAVE_VERSION, replay: REPLAY_VERSION };
export const game = { kernel: await installedKernel(), pack: await loadPack(`${FOLDER}/pack`) };

/** What a file must give for ever. A save's hash belongs to one kernel, so it is left out. */
export async function outcomeOfFile(path: string): Promise<object> {
  const bytes = new Uint8Array(readFileSync(path));
  if (path.endsWith(".replay")) {
    const replay = new Replay(bytes);
    const trustsNothing = { kernelFingerprint: "", packFingerprints: [] };
    const { tick, hash, seed, variables, players } = verifyReplay(replay, await carriedKernel(replay), trustsNothing);
    return { tick, hash, seed, variables, players };
  }
  const match = new Match(game);
  match.resume(decodeSave(bytes));
  const { tick, seed, variables, players } = outcomeOf(match);
  const workers = match.simulation
    .snapshot()
    .entities("worker")
    .map(({ id, x, y, health }) => ({ id, x, y, health }));
  match.step();
  return { tick, seed, variables, players, workers, lost: match.lost };
}
