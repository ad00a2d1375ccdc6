import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { decodeSave, encodeSave } from "../../host/save/save-file.ts";
import { showToast } from "../app/messages.ts";
import type { Session } from "../play/session.ts";
import { writeSlot } from "../storage/slots.ts";
import type { LocalState } from "./local.ts";

const AUTOSAVE_EVERY_MS = 60_000;

/** The game as it is now, with the camera. */
export async function takeSave({ game, camera }: Session): Promise<{ bytes: Uint8Array; tick: number }> {
  const save = decodeSave(await game.save());
  const local: LocalState = { player: game.playerId, camera: camera.pose };
  return { bytes: encodeSave({ ...save, local }), tick: save.tick };
}

export async function saveToSlot(session: Session, name: string): Promise<void> {
  const { pack } = session.game;
  const { bytes, tick } = await takeSave(session);
  await writeSlot({ name, title: pack.title, seconds: tick / ticksPerSecond(pack), savedAtMs: Date.now() }, bytes);
}

/** Saves at intervals while the game runs. Gives a way to save at once. A fault is told once, until a save works. */
export function startAutosave(session: Session): () => void {
  let failing = false;
  const failed = ({ message }: Error): void => {
    if (!failing && !session.stopped.aborted) showToast(`Autosave failed: ${message}.`);
    failing = true;
  };
  const save = (): void =>
    void saveToSlot(session, `${session.game.pack.title} autosave`).then(() => (failing = false), failed);
  const isRunning = (): boolean => !session.game.pace?.paused && session.game.status.ended === undefined;
  const timer = setInterval(() => isRunning() && save(), AUTOSAVE_EVERY_MS);
  session.stopped.addEventListener("abort", () => clearInterval(timer));
  return save;
}
