// What a server, or an exported site, tells a page about its games and rooms.
import type { CompiledPack } from "../pack/compiled.ts";

export const MAX_ROOM_NAME_BYTES = 60;
/** The meta tag that makes a page an exported game. Its content is an `ExportedGame`. */
export const EXPORT_META = "lockstride-export";

export interface GameListing {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly mods: readonly string[];
  readonly maxPlayers: number;
  readonly hasBots: boolean;
  /** On a server: those that a new room may have, the usual one first. */
  readonly modes?: readonly string[];
}

export interface ExportedGame extends GameListing {
  /** The relative URL of single player's pack. */
  readonly file: string;
}

export interface RoomListing {
  readonly id: string;
  /** What its creator called it, or empty. */
  readonly name: string;
  readonly game: string;
  readonly title: string;
  readonly mods: readonly string[];
  readonly mode: string;
  readonly tick: number;
  readonly players: number;
  readonly maxPlayers: number;
}

export interface RoomDetails extends RoomListing {
  readonly fingerprint: string;
  readonly packBytes: number;
}

export interface ServerListing {
  /** The URLs of the other servers that its operator lists. Each ends in a slash. */
  readonly servers: readonly string[];
  readonly canCreateRooms: boolean;
  /** Where others reach it, for a page that came by loopback. */
  readonly sharedUrl?: string;
}

export interface RoomRequest {
  readonly game: string;
  readonly name?: string;
  readonly unlisted?: boolean;
  /** One of the game's `modes`. */
  readonly mode?: string;
}

export function gameListing({ id, title, description, mods = [], capacities, bots }: CompiledPack): GameListing {
  return { id, title, description, mods, maxPlayers: capacities.players, hasBots: bots.length > 0 };
}

export function isLoopbackName(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
