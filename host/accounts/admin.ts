// What the routes under /api/admin give. Times are milliseconds since 1970.
import type { RoomListing } from "../net/listings.ts";
import type { Identity } from "../persistence/records.ts";

export const MAX_REASON_BYTES = 100;
export const AUDIT_PAGE = 50;

export interface AdminRoom extends RoomListing {
  readonly unlisted?: boolean;
  /** Of the process that has it, unless that is the one which answers. */
  readonly url?: string;
}

export interface LiveConnection {
  readonly id: string;
  readonly room: string;
  readonly name: string;
  readonly identity: Identity | null;
  readonly address: string;
  readonly spectator: boolean;
  readonly since: number;
}

export interface Ban {
  /** An identity, or an address. */
  readonly subject: string;
  /** The player that it was aimed at, if known. */
  readonly name: string;
  readonly reason: string;
  readonly at: number;
  readonly until: number | null;
}

export interface Overview {
  readonly identities: boolean;
  readonly rooms: readonly AdminRoom[];
  readonly players: readonly LiveConnection[];
  readonly bans: readonly Ban[];
}

export interface Found {
  readonly identity: Identity;
  readonly name: string;
  readonly games: readonly string[];
}

export interface AuditEntry {
  readonly id: number;
  readonly at: number;
  /** Such as "admin 203.0.113.7", or "owner". */
  readonly actor: string;
  readonly action: string;
  readonly target: string;
  readonly detail: Readonly<Record<string, string | number | boolean | null | undefined>>;
}
