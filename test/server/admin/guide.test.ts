// Runs what docs/operations.md tells operators to do, with each program that is installed.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { installedPath } from "../../../server/installation.ts";
import type { StorageOptions } from "../../../server/storage/open.ts";
import { lockstride } from "../../support/command.ts";
import { newGuest, serveGated, storageFor, until, type Gated } from "../../support/gated.ts";
import { freePort, hasPostgres, startPostgres } from "../../support/postgres.ts";
import { onPath } from "../../support/programs.ts";
import { scratchFolder, writeInto } from "../../support/scratch.ts";

const guide = readFileSync(installedPath("docs/operations.md"), "utf8");
const block = (language: string): string => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(guide)![1];
const line = (start: string): string => guide.split("\n").find((text) => text.startsWith(start))!;
const has = (program: string): boolean => onPath(program).some(existsSync);

async function shell(command: string, cwd: string, more: object = {}): Promise<void> {
  await promisify(execFile)("sh", ["-c", command], { cwd, env: { ...process.env, ...more } });
}

async function folderWithCertificate(): Promise<string> {
  const folder = scratchFolder();
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout play.key";
  await shell(`openssl req -x509 ${key} -out play.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1`, folder);
  return folder;
}

function startProxy(folder: string, program: string, ...words: string[]): void {
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const proxy = spawn(program, words, { cwd: folder, env, stdio: "ignore" });
  const ended = once(proxy, "close");
  onTestFinished(async () => void (proxy.kill(), await ended));
}

async function checkProxy(folder: string, url: string, server: Gated): Promise<void> {
  const ca = readFileSync(join(folder, "play.pem"));
  const status = async (path: string): Promise<number | undefined> => {
    const options = { ca, agent: false, localAddress: "127.0.0.2", headers: { "X-Forwarded-For": "203.0.113.7" } };
    const [response] = (await once(get(url + path, options), "response")) as [IncomingMessage];
    return response.resume().statusCode;
  };
  await until(async () => expect(await status("admin")).toBe(200));
  expect([await status("metrics"), await status("api/admin/audit")]).toEqual([404, 401]);
  expect(server.logged.join("")).toContain('"address":"127.0.0.2"');
  vi.stubEnv("NODE_EXTRA_CA_CERTS", join(folder, "play.pem"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { stdout } = await lockstride("bots", url, "--count", "1", "--seconds", "0.2", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ joined: 1, lost: [] });
}

test.runIf(has("caddy"))("the Caddyfile serves a game over TLS", async () => {
  const [folder, port, server] = await Promise.all([folderWithCertificate(), freePort(), serveGated()]);
  const site = block("caddyfile")
    .replace("127.0.0.1:8080", new URL(server.url).host)
    .replace("play.example.com {", `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls play.pem play.key`);
  writeInto(folder, "Caddyfile", `{\nadmin off\nauto_https off\n}\n${site}`);
  startProxy(folder, "caddy", "run");
  await checkProxy(folder, `https://127.0.0.1:${port}/`, server);
});

test.runIf(has("nginx"))(
  "nginx serves two processes under a sub-path, and one sends players to the other",
  async () => {
    const [folder, port, storage] = await Promise.all([folderWithCertificate(), freePort(), storageFor()]);
    const url = `https://127.0.0.1:${port}/game/`;
    const a = await serveGated({ storage, url: `${url}a/` });
    const b = await serveGated({ storage: { ...storage, id: "b" }, url: `${url}b/` });
    const site = block("nginx")
      .replaceAll("127.0.0.1:8080", new URL(a.url).host)
      .replaceAll("127.0.0.1:8081", new URL(b.url).host)
      .replace("443", `127.0.0.1:${port}`)
      .replaceAll("/etc/ssl", folder);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((use) => `${use}_temp_path ${use};`)
      .join("");
    const main = `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths} ${site} }`;
    startProxy(folder, "nginx", "-p", folder, "-e", "stderr", "-c", writeInto(folder, "nginx.conf", main));
    await checkProxy(folder, `${url}b/`, b);
    expect(a.logged.join("")).toContain("Load 1");
  },
);

async function checkBackup(live: StorageOptions, restored: StorageOptions, copy: () => Promise<void>): Promise<void> {
  const [server, guest] = [await serveGated({ storage: await storageFor(live) }), newGuest()];
  const characters = async (at: Gated): Promise<unknown> => (await at.call("account", guest)).body.characters;
  await server.join("Ada", guest);
  await until(async () => expect(await characters(server)).toHaveLength(1));
  await copy();
  const again = await serveGated({ storage: await storageFor(restored) });
  expect(await characters(again)).toEqual([{ game: "yard", name: "Ada" }]);
  expect((await again.join("Ada", guest)).state).toBe("connected");
}

test.runIf(has("sqlite3"))("a backup of SQLite, taken during play, can be played", async () => {
  const folder = scratchFolder();
  const commands = `${line("sqlite3 ").replace("/var/lib/lockstride", "live")} && ${line("mkdir ")}`;
  await checkBackup({ data: join(folder, "live") }, { data: join(folder, "restored") }, () => shell(commands, folder));
});

test.runIf(hasPostgres && has("pg_dump"))("a backup of PostgreSQL, taken during play, can be played", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const [live, empty, folder] = [await postgres.createDatabase(), await postgres.createDatabase(), scratchFolder()];
  const copy = () =>
    shell(`${line("pg_dump ")} && ${line("pg_restore ")}`, folder, {
      LOCKSTRIDE_DATABASE: live,
      EMPTY_DATABASE: empty,
    });
  await checkBackup({ database: live }, { database: empty }, copy);
});
