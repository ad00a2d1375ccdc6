import { randomUUID } from "node:crypto";
import { Writable } from "node:stream";
import pino, { type Logger } from "pino";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { openStorage, type StorageOptions } from "../../../server/storage/open.ts";
import type { Storage } from "../../../server/storage/storage.ts";
import { hasPostgres, startPostgres, type Postgres } from "../../support/postgres.ts";
import { scratchFolder } from "../../support/scratch.ts";

export interface Backing {
  readonly name: string;
  /** Of a new, empty database. */
  options(): Promise<StorageOptions>;
}

/** Starts a PostgreSQL for the tests of this file, if the setting asks for one. */
export function usePostgres(): () => Postgres {
  let postgres: Postgres;
  if (hasPostgres) {
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres?.remove());
  }
  return () => postgres;
}

export function backings(postgres: () => Postgres): Backing[] {
  const sqlite = { name: "SQLite", options: () => Promise.resolve({ data: scratchFolder() }) };
  const server = { name: "PostgreSQL", options: async () => ({ database: await postgres().createDatabase() }) };
  return hasPostgres ? [sqlite, server] : [sqlite];
}

/** It is closed with the test. */
export async function open(options: StorageOptions): Promise<Storage> {
  const storage = await openStorage(options);
  onTestFinished(() => storage.close());
  return storage;
}

/** The same database as another process would have it, which SQLite's lock allows no real one to do. */
export function asAnother(storage: Storage): Storage {
  return { ...storage, id: randomUUID() };
}

export function recordingLog(): { log: Logger; lines: string[] } {
  const lines: string[] = [];
  const write = (line: Buffer, _: string, done: () => void): void => (lines.push(String(line)), done());
  return { log: pino(new Writable({ write })), lines };
}

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}
