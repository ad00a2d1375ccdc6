// Single player in a persistent game goes on from its autosave.
import type { Game } from "../../host/game/game.ts";
import { decodePack } from "../../host/pack/encoding.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import { readLocal } from "../saves/local.ts";
import { autosaveName, readSlot } from "../storage/slots.ts";
import { message } from "./messages.ts";
import type { RoomOrder } from "./room.worker.ts";

/** An autosave that does not open is an error, since a new game would soon overwrite it. */
export async function resumeOrStart(
  pack: Uint8Array,
  start: (from?: RoomOrder["from"]) => Promise<Game>,
): Promise<Game> {
  const { persistent, title } = decodePack(pack);
  const slot = autosaveName(title);
  // There is none yet, or this browser stores nothing, which the first autosave will say.
  const save = persistent && (await readSlot(slot).catch(() => undefined));
  if (!save) return start();
  try {
    const game = await start({ save, player: readLocal(decodeSave(save).local).player });
    if (game.lost.length > 0) {
      message.value = { title: "The game has changed", reason: "not all of your world could be kept", list: game.lost };
    }
    return game;
  } catch (cause) {
    throw new Error(`"${slot}" did not open: ${(cause as Error).message}. Delete that save to start anew`, { cause });
  }
}
