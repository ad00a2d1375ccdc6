// The routers say which routes there are, and a running server says what each of them gives.
import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { adminEndpoints } from "../../../server/admin/routes.ts";
import { ROUTES } from "../../../server/hosting/routes.ts";
import { accountEndpoints } from "../../../server/identity/routes.ts";
import { builtPath, installedPath } from "../../../server/installation.ts";
import { connect } from "../../../server/library/connect.ts";
import { modEndpoints } from "../../../server/mods/routes.ts";
import { lockstride, startServingWith } from "../../support/command.ts";
import { startDev } from "../../support/dev.ts";
import { CLIENT, MockProvider } from "../../support/provider.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { expectPinned, fieldsOf } from "./pin.ts";

const PACK = installedPath("test/corpus/pack");
const ADMIN_TOKEN = "a-token-that-is-long-enough";

/** No endpoint is called, so none of them needs its parts. */
const part = {} as never;
const TABLES = [
  ROUTES,
  accountEndpoints(part, part, part),
  adminEndpoints({ hosting: part, storage: part, door: part, identities: true }),
  modEndpoints(part, part),
];
const IN_NO_TABLE = ["GET /", "GET /admin", "GET /bench", "GET /metrics", "GET /api/identity"];
/** What these lists hold depends on whether the room has been flushed yet. */
const STORED_LATE = ["characters", "positions"];

test("the routes of a server with storage, accounts and an admin", async () => {
  const provider = await MockProvider.start();
  const flags = ["--port", "0", "--data", scratchFolder(), "--oidc-issuer", provider.issuer, "--oidc-client", CLIENT];
  const command = [builtPath("dist/bin/lockstride.js"), "serve", PACK, ...flags];
  const { url } = await startServingWith({ LOCKSTRIDE_ADMIN_TOKEN: ADMIN_TOKEN }, ...command);
  const credential = await provider.token("Ada");
  const player = await connect(url, { name: "Ada", credential });
  const ask = (method: string, path: string): Promise<Response> =>
    fetch(new URL(path.replace("packs/*", `packs/${player.pack.fingerprint}`).replace("*", "corpus"), url), {
      method,
      headers: {
        authorization: `Bearer ${path.includes("admin") ? ADMIN_TOKEN : credential}`,
        "content-type": "application/json",
      },
      // All but the first route refuse it, and so change nothing.
      body: method === "POST" ? JSON.stringify({ game: "corpus" }) : undefined,
    });
  // A connection's row is written a moment after it has joined.
  const connections = async () => (await (await ask("GET", "/api/account/export")).json()).connections;
  await expect.poll(connections, { timeout: 60_000, interval: 1000 }).toHaveLength(1);
  const lines = [];
  for (const route of [...TABLES.flatMap(Object.keys), ...IN_NO_TABLE]) {
    const [method, path] = route.split(" ");
    const response = await ask(method, path);
    const [type, text] = [response.headers.get("content-type")!.split(";")[0], await response.text()];
    const fields = type === "application/json" ? fieldsOf(JSON.parse(text), STORED_LATE) : [];
    const metrics = Array.from(text.matchAll(/^# TYPE (lockstride_.*)/gm), ([, metric]) => metric);
    lines.push(...[`${response.status} ${type}`, ...fields, ...metrics].map((line) => `${route} ${line}`));
  }
  player.leave();
  expect((await ask("GET", "/api/nothing")).status).toBe(404);
  const bots = await lockstride("bots", url, "--count", "1", "--seconds", "1", "--json");
  expect(bots.status, bots.stderr).toBe(0);
  await expectPinned("routes", [...lines, ...fieldsOf(JSON.parse(bots.stdout)).map((field) => `bots /ws ${field}`)]);
});

test("the sockets of `dev`", async () => {
  const { url } = await startDev(PACK);
  const player = await connect(url);
  expect(player.status.state).toBe("connected");
  player.leave();
  const editor = new WebSocket(new URL("/dev", url));
  const [message] = (await once(editor, "message")) as [Buffer];
  editor.close();
  expect(JSON.parse(message.toString())).toMatchObject({ type: "status", mayEdit: false });
});
