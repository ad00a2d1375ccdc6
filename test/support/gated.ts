// Servers with identities, a provider and an admin, and people who play on them.
import { randomBytes } from "node:crypto";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { serverAddress } from "../../host/net/address.ts";
import { systemClock } from "../../host/net/clock.ts";
import { Session } from "../../host/net/session.ts";
import { socketTransport } from "../../host/net/transport.ts";
import { startAccess } from "../../server/admin/access.ts";
import type { AccessFlags } from "../../server/admin/extension.ts";
import { builtClient } from "../../server/hosting/client.ts";
import { startServer, type GameServer, type ServerOptions } from "../../server/hosting/server.ts";
import { startMetrics } from "../../server/metrics/metrics.ts";
import { openStorage, type StorageOptions } from "../../server/storage/open.ts";
import type { Storage } from "../../server/storage/storage.ts";
import { kernel } from "./kernel.ts";
import { CLIENT, type MockProvider } from "./provider.ts";
import { compiled, fieldFiles } from "./yaml-pack.ts";

export const ADMIN = "the-admins-own-token";

export function smallGame(id: string): ServerOptions["packs"][number] {
  const base = `
game: { id: ${id}, title: The ${id}, capacity: { players: 8, entities: 64 } }
locations: { field: { map: field.txt } }
markers: { home: { at: [2.5, 2.5] } }
player: { type: hand, start: home, on: { create: { give: coin, count: 5 } } }
items: { coin: { name: Coin } }
types: { hand: { body: { speed: 4 }, health: 10 } }
actions: { spend: { cost: { item.coin: 1 }, do: { heal: 1 } } }`;
  return compiled(fieldFiles("{}", { "base.yaml": base }));
}

export async function storageFor(options: StorageOptions = { memory: true }): Promise<Storage> {
  const storage = await openStorage(options);
  onTestFinished(() => storage.close());
  return storage;
}

export interface Gated extends GameServer {
  readonly logged: readonly string[];
  /** A body makes it a POST. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  call(path: string, token?: string, body?: unknown, headers?: object): Promise<{ status: number; body: any }>;
  /** Resolves once they are in, or have been refused. `address` is what a proxy on loopback would say. */
  join(
    name: string,
    credential?: string,
    more?: { room?: string; address?: string; spectate?: boolean },
  ): Promise<Session>;
}

interface GatedOptions extends Partial<ServerOptions> {
  readonly provider?: MockProvider;
  readonly env?: NodeJS.ProcessEnv;
}

export async function serveGated({
  provider,
  env = { LOCKSTRIDE_ADMIN_TOKEN: ADMIN },
  ...options
}: GatedOptions = {}): Promise<Gated> {
  const logged: string[] = [];
  const flags: AccessFlags = {
    trustProxy: ["127.0.0.1"],
    ...(provider && { oidcIssuer: provider.issuer, oidcClient: CLIENT }),
  };
  const server = await startServer({
    kernel,
    packs: ["yard", "dock"].map(smallGame),
    log: pino({}, { write: (line) => void logged.push(line) }),
    port: 0,
    host: "127.0.0.1",
    client: builtClient,
    extend: [(hosting) => startAccess(flags, hosting, env), startMetrics],
    ...options,
  });
  onTestFinished(() => server.close());
  return { ...server, logged, call: call.bind(undefined, server.url), join: join.bind(undefined, server.url) };
}

export function newGuest(): string {
  return randomBytes(32).toString("base64url");
}

export function until<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 60_000, interval: 50 });
}

export function endOf(session: Session): Promise<string> {
  return vi.waitUntil(() => session.ended, { timeout: 60_000, interval: 20 });
}

async function call(url: string, ...[path, token, body, more]: Parameters<Gated["call"]>): ReturnType<Gated["call"]> {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), "Content-Type": "application/json", ...more };
  const response = await fetch(`${url}api/${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

async function join(url: string, ...[name, credential, more = {}]: Parameters<Gated["join"]>): Promise<Session> {
  const headers = more.address ? { "X-Forwarded-For": more.address } : {};
  const connect = (server = url) => socketTransport(new WebSocket(serverAddress(server).socketUrl, { headers }));
  const session = new Session(
    { connect, clock: systemClock(globalThis), kernelFingerprint: kernel.fingerprint, name, credential, ...more },
    { message: () => {}, ended: () => {} },
  );
  onTestFinished(() => session.leave());
  session.start();
  await vi.waitUntil(() => session.state !== "connecting", { timeout: 60_000, interval: 20 });
  return session;
}
