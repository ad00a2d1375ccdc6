// Asks a server for its rooms. It may be anybody's, so nothing in its answer is trusted.
import { MAX_ROOM_NAME_BYTES, type RoomListing } from "../../host/net/listings.ts";
import { plainText } from "../../host/net/plain-text.ts";
import { readBody } from "./download.ts";

export const MAX_SURVEYED_ROOMS = 200;
const MAX_ANSWER_BYTES = 4 << 20;
const MAX_TEXT_BYTES = 120;
const MAX_ID_LENGTH = 256;
const MAX_MODS = 16;
const TIMEOUT_MS = 5000;
const NOT_A_LIST = "its answer is not a list of rooms";

export type Survey = { readonly rooms: readonly RoomListing[]; readonly pingMs: number } | { readonly fault: string };

class AnswerError extends Error {}

/** It never rejects. `server` is a URL that ends in a slash. */
export async function survey(server: string, timeoutMs = TIMEOUT_MS): Promise<Survey> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), timeoutMs);
  const startedMs = performance.now();
  try {
    const response = await fetch(`${server}api/rooms`, { signal: asking.signal, redirect: "error" });
    const pingMs = Math.max(1, Math.round(performance.now() - startedMs));
    if (!response.ok) return { fault: `it answers with HTTP ${response.status}` };
    return { rooms: readRooms(JSON.parse(new TextDecoder().decode(await readBody(response, checkSize)))), pingMs };
  } catch (error) {
    if (asking.signal.aborted) return { fault: "it is too slow to answer" };
    if (error instanceof AnswerError) return { fault: error.message };
    return { fault: error instanceof SyntaxError ? NOT_A_LIST : "it cannot be reached" };
  } finally {
    clearTimeout(timer);
    asking.abort();
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw new AnswerError(`its answer is over ${MAX_ANSWER_BYTES >> 20} MiB`);
}

function readRooms(answer: unknown): RoomListing[] {
  if (!Array.isArray(answer)) throw new AnswerError(NOT_A_LIST);
  const rooms = answer.slice(0, MAX_SURVEYED_ROOMS).flatMap((room: unknown) => readRoom(room) ?? []);
  return [...new Map(rooms.map((room) => [room.id, room])).values()];
}

function readRoom(room: unknown): RoomListing | undefined {
  const { id, name, game, title, mods, mode, tick, players, maxPlayers } = (room ?? {}) as Record<string, unknown>;
  if (typeof id !== "string" || id === "" || id.length > MAX_ID_LENGTH || typeof game !== "string") return undefined;
  return {
    id,
    name: text(name, MAX_ROOM_NAME_BYTES),
    game: text(game),
    title: text(title) || text(game),
    mods: Array.isArray(mods) ? mods.slice(0, MAX_MODS).flatMap((mod) => text(mod) || []) : [],
    mode: text(mode),
    tick: count(tick),
    players: count(players),
    maxPlayers: count(maxPlayers),
  };
}

function text(value: unknown, mostBytes = MAX_TEXT_BYTES): string {
  return typeof value === "string" ? plainText(value, mostBytes) : "";
}

function count(value: unknown): number {
  return typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0;
}
