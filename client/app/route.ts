export const MAX_BOTS = 63;

/** What a URL asks to play. Without either a game or a room it asks for the menu. */
export type Destination = { readonly game: string; readonly bots: number } | RoomVisit;

export interface RoomVisit {
  readonly room: string;
  readonly spectate?: boolean;
  /** From a link to one of a room's fixed seats. */
  readonly token?: string;
}

export function readRoute(search: string): Destination | undefined {
  const query = new URLSearchParams(search);
  const [room, game] = [query.get("room"), query.get("game")];
  if (room && query.has("spectate") && query.get("spectate") !== "false") return { room, spectate: true };
  if (room) return { room, token: query.get("token") || undefined };
  const bots = Math.min(Math.max(Math.trunc(Number(query.get("bots"))) || 0, 0), MAX_BOTS);
  return game ? { game, bots } : undefined;
}

/** The link that brings somebody else to a room. It has none of this page's parameters, which may be secret. */
export function roomLink(server: string, destination: RoomVisit): string {
  const url = new URL(server);
  [url.search, url.hash] = [writeRoute("", destination), ""];
  return url.href;
}

/** Keeps the parameters that are not about where to play. */
export function writeRoute(search: string, destination: Destination | undefined): string {
  const query = new URLSearchParams(search);
  for (const name of ["game", "room", "bots", "spectate", "token"]) query.delete(name);
  for (const [name, value] of Object.entries(destination ?? {})) if (value) query.set(name, String(value));
  return query.toString();
}
