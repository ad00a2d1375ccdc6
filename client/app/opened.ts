// Saves and replays, which have no URL. Each starts beside what is on screen, and replaces it only once it works.
import { signal } from "@preact/signals";
import { decodePack } from "../../host/pack/encoding.ts";
import { decodeSave, MAX_SAVE_BYTES } from "../../host/save/save-file.ts";
import { STUCK } from "../../host/scripts/limits.ts";
import type { Opened } from "../play/opened-game.ts";
import { readLocal, type LocalState } from "../saves/local.ts";
import { saveBeforeLeaving } from "../saves/saving.ts";
import { connectAlone, playerName, stalled, type AloneOrder } from "./connect.ts";
import { attempt, message } from "./messages.ts";
import { singlePlayersPack } from "./packs.ts";

const REPLAY_SIGNATURE = "LOCKREPL";

export const opened = signal<Opened | undefined>(undefined);
export const opening = signal(false);
let shown: AbortController | undefined;
let starting: AbortController | undefined;

stalled.subscribe(
  (stall) => stall && attempt(`Could not go on without ${stall.script}`, recover(stall.script, stall.order)),
);

/** Also gives up on anything that is still opening. */
export function closeOpened(): void {
  starting?.abort();
  shown?.abort();
  opened.value = undefined;
}

/** Without a pack, or with a replay's that lacks its scripts, it takes the server's present one for the save's game. */
export function openSave(save: Uint8Array, pack?: Uint8Array, local?: LocalState): Promise<void> {
  return open(async (signal) => {
    const decoded = decodeSave(save);
    local ??= readLocal(decoded.local);
    const isWhole = pack && !decodePack(pack).needsScripts;
    const order = {
      pack: isWhole ? pack : await singlePlayersPack(decoded.game, { signal }),
      bots: 0,
      from: { save, player: local.player },
    };
    const game = await connectAlone(order, playerName(), signal);
    if (game.lost.length > 0) {
      message.value = { title: "The game has changed", reason: "not all of this save could be kept", list: game.lost };
    }
    return { game, local };
  });
}

function recover(script: string, order: AloneOrder): Promise<void> {
  return open(async (signal) => {
    const game = await connectAlone(order, playerName(), signal);
    message.value = {
      title: "A script got stuck",
      reason: `the script is ${script}: ${STUCK}. The game has gone back to its last checkpoint`,
    };
    return { game, local: { player: order.from?.player } };
  });
}

export function openReplay(bytes: Uint8Array): Promise<void> {
  return open(async (signal) => (await import("../replay/viewer.tsx")).startViewer(bytes, openSave, signal));
}

/** A save or a replay, by what it holds and failing that by its name. */
export async function openFile(file: File): Promise<void> {
  if (file.size > MAX_SAVE_BYTES) throw new Error(`the file is over the limit of ${MAX_SAVE_BYTES >> 20} MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = new TextDecoder().decode(bytes.subarray(0, REPLAY_SIGNATURE.length));
  const isReplay = start === REPLAY_SIGNATURE || (!start.startsWith("{") && file.name.endsWith(".replay"));
  return isReplay ? openReplay(bytes) : openSave(bytes);
}

async function open(start: (signal: AbortSignal) => Promise<Opened>): Promise<void> {
  starting?.abort();
  const own = (starting = new AbortController());
  own.signal.addEventListener("abort", () => starting === own && (opening.value = false));
  opening.value = true;
  try {
    const started = await start(own.signal);
    await saveBeforeLeaving();
    if (own.signal.aborted) return;
    shown?.abort();
    [shown, starting] = [own, undefined];
    [opened.value, opening.value] = [started, false];
  } catch (error) {
    if (own.signal.aborted) return;
    own.abort();
    throw error;
  }
}
