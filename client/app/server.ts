// What the client asks of the server that it came from. URLs are relative, so that it can be served from a subfolder.

export interface GameListing {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly maxPlayers: number;
  readonly hasBots: boolean;
}

export interface RoomListing {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly players: number;
}

export interface Listings {
  readonly games: readonly GameListing[];
  readonly rooms: readonly RoomListing[];
}

async function get(url: string, what: string): Promise<Response> {
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error("the server could not be reached", { cause });
  });
  if (response.status === 404) throw new Error(`this server has no ${what}`);
  if (!response.ok) throw new Error(`the server could not send the ${what} (HTTP ${response.status})`);
  return response;
}

export async function download(url: string, what: string): Promise<Uint8Array> {
  return new Uint8Array(await (await get(url, what)).arrayBuffer());
}

export function downloadPack(game: string): Promise<Uint8Array> {
  return download(`api/games/${encodeURIComponent(game)}/pack`, `game "${game}"`);
}

export async function fetchListings(): Promise<Listings> {
  const [games, rooms] = await Promise.all([get("api/games", "list of games"), get("api/rooms", "list of rooms")]);
  return { games: (await games.json()) as GameListing[], rooms: (await rooms.json()) as RoomListing[] };
}

export function openSocket(): WebSocket {
  return new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
}
