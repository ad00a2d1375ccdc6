// Saves and recordings in IndexedDB. Both the page and the room's worker use it.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

export interface Slot {
  readonly name: string;
  /** The game's title. */
  readonly title: string;
  readonly seconds: number;
  readonly savedAtMs: number;
}

export interface Recording {
  readonly id: number;
  readonly title: string;
  readonly seconds: number;
  readonly startedAtMs: number;
  readonly bytes: number;
}

/** Descriptions are apart from contents, so that a list costs little. */
interface Schema extends DBSchema {
  slots: { key: string; value: Slot };
  saves: { key: string; value: Uint8Array };
  recordings: { key: number; value: Omit<Recording, "id"> };
  chunks: { key: [recording: number, offset: number]; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

let databaseName = "lockstride";

/** Hosts such as itch.io serve many games from one origin, and each must see only its own saves. */
export function keepApart(game: string | undefined): void {
  if (game !== undefined) databaseName = `lockstride.${game}`;
}

/** Whatever goes wrong, it rejects with a reason for the player. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  let database: Database | undefined;
  try {
    database = await openDB<Schema>(databaseName, 1, { upgrade });
    return await work(database);
  } catch (cause) {
    const { name, message } = cause as Error;
    const fault = name === "QuotaExceededError" ? "is full" : database ? `has failed (${message})` : "is blocked";
    throw new Error(`the browser's storage ${fault}`, { cause });
  } finally {
    database?.close();
  }
}

function upgrade(database: Database): void {
  database.createObjectStore("slots", { keyPath: "name" });
  database.createObjectStore("saves");
  database.createObjectStore("recordings", { autoIncrement: true });
  database.createObjectStore("chunks");
}

/** Waits for a transaction's work and for its commit. If either fails, none of it is kept. */
export async function commit<Result>(
  transaction: { readonly done: Promise<void>; abort(): void },
  work: () => Promise<Result>,
): Promise<Result> {
  const working = work().catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // A request that fails has aborted its transaction already.
    }
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}
