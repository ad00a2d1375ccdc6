import type { Generated } from "kysely";

/** Times are milliseconds on the database's clock, flags are 0 or 1, and JSON is text. */
export type Tables = {
  lockstride_migrations: { name: string; applied_at: number };
  processes: {
    id: string;
    url: string;
    seen_at: number;
    /** Since when it has reached the database without a gap. */
    steady_since: number;
  };
  rooms: {
    id: string;
    game: string;
    name: string;
    unlisted: number;
    standing: number;
    creator: string;
    created_at: number;
    put_away: Generated<number>;
    put_away_at: Generated<number>;
    /** Where the world goes on from. While it runs, this is a mark that the true tick has not reached. */
    tick: Generated<number>;
    /** A process. */
    holder: string | null;
    /** Goes up whenever the room changes hands. */
    lease_version: Generated<number>;
    lease_until: Generated<number>;
    /** JSON of what the holder last told the listings. */
    status: string | null;
    /** What its creator asked for, if anything. */
    mode: string | null;
  };
  records: { room: string; key: string; fields: string };
  characters: { identity: string; game: string; name: string; shared: string };
  /** What a character has in one room. */
  positions: { identity: string; room: string; local: string };
  presence: {
    identity: string;
    room: string;
    /** Names this stay. */
    ticket: string;
    /** Why the room is asked to let them go, in words for the player. */
    wanted: string | null;
  };
  /** Changes of identity that a running room has yet to store. */
  renames: { serial: Generated<number>; room: string; former: string; identity: string };
  outbox: { serial: Generated<number>; id: string; room: string; identity: string | null; body: string };
  /** One for each room whose events are being delivered, or have failed to be. */
  deliveries: { room: string; claim: string; due_at: number; failures: number };
  files: { hash: string; piece: number; pieces: number; bytes: Uint8Array };
};
