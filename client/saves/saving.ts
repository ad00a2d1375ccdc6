import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { decodeSave, encodeSave } from "../../host/save/save-file.ts";
import { showToast } from "../app/messages.ts";
import type { Session } from "../play/session.ts";
import { autosaveName, writeSlot } from "../storage/slots.ts";

const AUTOSAVE_EVERY_MS = 60_000;
/** Leaving waits no longer than this for its autosave. */
const LAST_SAVE_MS = 5000;

let saveOnScreen: (() => Promise<unknown>) | undefined;

/** The game as it is now, with the camera and the selection. */
export async function takeSave({ game, local }: Session): Promise<{ bytes: Uint8Array; tick: number }> {
  const save = decodeSave(await game.save());
  return { bytes: encodeSave({ ...save, local }), tick: save.tick };
}

export async function saveToSlot(session: Session, name: string): Promise<void> {
  const { pack } = session.game;
  const { bytes, tick } = await takeSave(session);
  await writeSlot({ name, title: pack.title, seconds: tick / ticksPerSecond(pack), savedAtMs: Date.now() }, bytes);
}

/** Saves at intervals and when the tab is hidden. A fault that lasts is told once. */
export function startAutosave(session: Session): void {
  let failing = false;
  const failed = ({ message }: Error): void => {
    if (!failing && !session.stopped.aborted) showToast(`Autosave failed: ${message}.`);
    failing = true;
  };
  const save = (): Promise<unknown> =>
    saveToSlot(session, autosaveName(session.game.pack.title)).then(() => (failing = false), failed);
  const isRunning = (): boolean => !session.game.pace?.paused && session.game.status.ended === undefined;
  const timer = setInterval(() => isRunning() && void save(), AUTOSAVE_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden && void save(), { signal: session.stopped });
  saveOnScreen = save;
  session.stopped.addEventListener("abort", () => {
    clearInterval(timer);
    if (saveOnScreen === save) saveOnScreen = undefined;
  });
}

/** Autosaves the game on screen, if it is single player, before something else takes its place. */
export async function saveBeforeLeaving(): Promise<void> {
  await Promise.race([saveOnScreen?.(), new Promise((resolve) => setTimeout(resolve, LAST_SAVE_MS))]);
}
