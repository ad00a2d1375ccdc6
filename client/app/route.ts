export const MAX_BOTS = 63;

/** What a URL asks to play. Without either a game or a room it asks for the menu. */
export type Destination = { readonly game: string; readonly bots: number } | { readonly room: string };

export function readRoute(search: string): Destination | undefined {
  const query = new URLSearchParams(search);
  const [room, game] = [query.get("room"), query.get("game")];
  if (room) return { room };
  const bots = Math.min(Math.max(Math.trunc(Number(query.get("bots"))) || 0, 0), MAX_BOTS);
  return game ? { game, bots } : undefined;
}

/** Keeps the parameters that are not about where to play. */
export function writeRoute(search: string, destination: Destination | undefined): string {
  const query = new URLSearchParams(search);
  for (const name of ["game", "room", "bots"]) query.delete(name);
  for (const [name, value] of Object.entries(destination ?? {})) if (value) query.set(name, String(value));
  return query.toString();
}
