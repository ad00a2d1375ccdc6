import { execFile, execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findProgram } from "./programs.ts";

const SETTING = "LOCKSTRIDE_POSTGRES";
const DEBIAN = "/usr/lib/postgresql";

/** `LOCKSTRIDE_POSTGRES` is the path of `pg_ctl`, or 1 to look for it. With it set, a missing PostgreSQL is a failure. */
export const hasPostgres = Boolean(process.env[SETTING]);

/** A PostgreSQL of the test's own, on loopback and in a temporary folder. */
export interface Postgres {
  /** Gives the URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** As in a crash: connections are cut, and the next start recovers. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Stops it and removes its files. */
  remove(): Promise<void>;
}

export async function startPostgres({ synced = false } = {}): Promise<Postgres> {
  const programs = dirname(findControl());
  const folder = mkdtempSync(join(tmpdir(), "lockstride-postgres-"));
  const owner = ownerOfServer();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = async (program: string, ...words: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ["-D", folder, ...words], { ...owner, cwd: folder });
  };
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${synced} -c shared_buffers=16MB`;
  const start = (): Promise<void> => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  const stop = (): Promise<void> => run("pg_ctl", "stop", "-w", "-m", "immediate");
  await run("initdb", "-U", "lockstride", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  let databases = 0;
  return {
    start,
    stop,
    createDatabase: () => createDatabase(`postgres://lockstride@127.0.0.1:${port}`, `game${++databases}`),
    async remove() {
      if (existsSync(join(folder, "postmaster.pid"))) await stop();
      rmSync(folder, { recursive: true });
    },
  };
}

function findControl(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const usualPlaces = versions.map((version) => join(DEBIAN, version, "bin/pg_ctl"));
  const found = findProgram({ setting: process.env[SETTING] === "1" ? "" : SETTING, names: ["pg_ctl"], usualPlaces });
  if (!found) throw new Error(`PostgreSQL is not installed; install it, or set ${SETTING} to the path of pg_ctl`);
  return found;
}

/** PostgreSQL refuses to run as root. */
function ownerOfServer(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/** It is below the ports that the system hands out, so no other test's socket takes it before it is used. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      throw error;
    }
    await once(server.close(), "close");
    return port;
  }
}

async function createDatabase(server: string, name: string): Promise<string> {
  const client = new pg.Client(`${server}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return `${server}/${name}`;
}
