// What the client asks of the server that it came from. URLs are relative, so that it can be served from a subfolder.
import { serverAddress } from "../../host/net/address.ts";
import type { GameListing, RoomDetails, RoomRequest, ServerListing } from "../../host/net/listings.ts";
import { download, request } from "./download.ts";

async function getJson<Answer>(url: string, what: string, signal?: AbortSignal): Promise<Answer> {
  const text = new TextDecoder().decode(await download(url, what, { signal }));
  try {
    return JSON.parse(text) as Answer;
  } catch (cause) {
    throw new Error(`the server sent something else in place of the ${what}`, { cause });
  }
}

export function fetchGames(): Promise<GameListing[]> {
  return getJson("api/games", "list of games");
}

export function fetchServer(): Promise<ServerListing> {
  return getJson("api/server", "list of servers");
}

export function fetchRoom(id: string, signal?: AbortSignal): Promise<RoomDetails> {
  return getJson(`api/rooms/${encodeURIComponent(id)}`, `room "${id}"`, signal);
}

export async function createRoom(room: RoomRequest): Promise<RoomDetails> {
  const headers = { "Content-Type": "application/json" };
  const response = await request("api/rooms", { method: "POST", headers, body: JSON.stringify(room) });
  const answer = (await response.json().catch(() => ({}))) as RoomDetails & { error?: string };
  if (response.ok && answer.id) return answer;
  throw new Error(answer.error ?? `the server could not create the room (HTTP ${response.status})`);
}

/** `url` is another process of the same server, which this one has named. */
export function openSocket(url = new URL(".", location.href).href): WebSocket {
  const { socketUrl } = serverAddress(url);
  // A secure page must not send its credential in the clear, and the browser would throw. Its own server may still do.
  const isUsable = location.protocol !== "https:" || socketUrl.startsWith("wss:");
  return isUsable ? new WebSocket(socketUrl) : openSocket();
}
