// The viewer's entry point. It is loaded when the first replay is opened.
import type { Opened, OpenSave } from "../play/opened-game.ts";
import { Deck } from "./deck.tsx";
import { Projector } from "./projector.ts";
import { ReplayGame } from "./replay-game.ts";
import { Sandbox } from "./sandbox.ts";

/** Resolves once the first tick can be shown. The replay's worker ends when `signal` aborts. */
export async function startViewer(bytes: Uint8Array, openSave: OpenSave, signal: AbortSignal): Promise<Opened> {
  signal.throwIfAborted();
  const sandbox = new Sandbox(new Worker(new URL("./replay.worker.ts", import.meta.url), { type: "module" }));
  signal.addEventListener("abort", () => sandbox.end("the replay was closed"));
  const contents = await sandbox.call("open", bytes);
  const first = await sandbox.call("view", 0, 0);
  const game = new ReplayGame(new Projector(contents, first, (from, to) => sandbox.call("view", from, to)), sandbox);
  return { game, deck: (session) => <Deck game={game} session={session} openSave={openSave} /> };
}
