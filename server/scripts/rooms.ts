import type { Logger } from "pino";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Room } from "../../host/room/room.ts";
import type { Runtime } from "../../host/scripts/program.ts";
import { addScripts } from "../../host/scripts/scripts.ts";
import { runtimeFor } from "./runtime.ts";

const equipped = new WeakMap<Room, Promise<void>>();

/** Makes a room able to run the scripts of a pack, which may be one that it is about to be reloaded with. */
export async function equipForScripts(
  room: Room,
  pack: CompiledPack,
  log: Logger,
  refused?: Runtime["refused"],
): Promise<void> {
  if (!pack.needsScripts) return;
  const equip = async (): Promise<void> =>
    addScripts(room.match, { ...(await runtimeFor(pack))!, print: (text) => log.info(text), refused });
  if (!equipped.has(room)) equipped.set(room, equip());
  await equipped.get(room);
}

/** Starts a room at once, or if it has scripts, as soon as Lua is ready, so that they miss no tick. */
export function startWithScripts(room: Room, log: Logger, refused?: Runtime["refused"]): void {
  if (!room.pack.needsScripts) return room.start();
  equipForScripts(room, room.pack, log, refused).then(
    () => room.ended ?? room.start(),
    (cause: unknown) => room.fail(new Error("its scripts could not be started", { cause })),
  );
}
