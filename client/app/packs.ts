// How packs reach the page.
import type { RoomDetails } from "../../host/net/listings.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { decodePack, PackEncodingError } from "../../host/pack/encoding.ts";
import { cachedPack, cachePack } from "../storage/packs.ts";
import { download, NotFoundError, type Transfer } from "./download.ts";
import { exported } from "./exported.ts";
import { fetchRoom } from "./server.ts";

/** Single player is the authority, so it does not share the joiners' download or their cache. */
export async function singlePlayersPack(game: string, transfer: Transfer): Promise<Uint8Array> {
  if (exported && exported.id !== game) throw new Error(`this site has only ${exported.title}, and no game "${game}"`);
  return download(exported?.file ?? `api/games/${encodeURIComponent(game)}/pack`, `game "${game}"`, transfer);
}

/** Gives nothing if the room or its pack has just gone. The socket then brings the reason, or the new pack. */
export async function joinersPack(room: string, transfer: Transfer): Promise<CompiledPack | undefined> {
  try {
    const details = await fetchRoom(room, transfer.signal);
    const pack =
      verified(await cachedPack(details.fingerprint), details) ??
      (await fetchPack(details, transfer, "default")) ??
      // The browser's own cache would keep a damaged copy for ever.
      (await fetchPack(details, transfer, "reload"));
    if (!pack) throw new Error("the game was damaged on its way here: it does not match its fingerprint");
    return pack;
  } catch (error) {
    if (error instanceof NotFoundError) return undefined;
    throw error;
  }
}

async function fetchPack(
  room: RoomDetails,
  transfer: Transfer,
  cache: RequestCache,
): Promise<CompiledPack | undefined> {
  const options = { ...transfer, cache, totalBytes: room.packBytes };
  const bytes = await download(`api/packs/${room.fingerprint}`, "game", options);
  const pack = verified(bytes, room);
  if (pack) void cachePack(room.fingerprint, bytes);
  return pack;
}

function verified(bytes: Uint8Array | undefined, { fingerprint }: RoomDetails): CompiledPack | undefined {
  try {
    const pack = bytes && decodePack(bytes);
    return pack?.fingerprint === fingerprint ? pack : undefined;
  } catch (error) {
    if (error instanceof PackEncodingError) return undefined;
    throw error;
  }
}
