import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { REVOKED } from "../../../host/accounts/account.ts";
import type { LiveConnection } from "../../../host/accounts/admin.ts";
import { packCommand } from "../../../host/simulation/commands.ts";
import type { Storage } from "../../../server/storage/storage.ts";
import { ADMIN, endOf, newGuest, serveGated, smallGame, storageFor, until, type Gated } from "../../support/gated.ts";
import { hasPostgres, startPostgres, type Postgres } from "../../support/postgres.ts";
import { MockProvider } from "../../support/provider.ts";

/** Plays until the room has taken so many of their five coins. */
async function spend(server: Gated, name: string, token: string, room: string, coins: number): Promise<void> {
  const session = await server.join(name, token, { room });
  const { player } = session.welcome!;
  const coinsLeft = (): number | undefined =>
    server.rooms.get(room)!.match.simulation.snapshot().player(player)?.items.coin;
  for (let left = 5; ; left--) {
    await until(() => expect(coinsLeft()).toBe(left));
    if (left === 5 - coins) break;
    session.submit(packCommand(smallGame(room), player, { kind: "act", action: "spend" }), () => 0);
  }
  session.leave();
  const { identity } = (await server.call("account", token)).body;
  await server.hosting.evict(identity, "the test goes on");
}

async function coinsOf(server: Gated, token: string, room: string): Promise<number | undefined> {
  const session = await server.join("Again", token, { room });
  const player = () => server.rooms.get(room)!.match.simulation.snapshot().player(session.welcome!.player);
  await until(() => expect(player()?.present).toBe(true));
  return player()?.items.coin;
}

async function everythingIn({ db }: Storage): Promise<string> {
  const tables = await db.introspection.getTables();
  return JSON.stringify(
    await Promise.all(tables.map(async ({ name }) => (await sql`select * from ${sql.table(name)}`.execute(db)).rows)),
  );
}

describe(`on ${hasPostgres ? "PostgreSQL" : "SQLite"}`, () => {
  let postgres: Postgres | undefined;
  beforeAll(async () => void (postgres = hasPostgres ? await startPostgres() : undefined));
  afterAll(() => postgres?.remove());

  async function setUp(): Promise<{
    server: Gated;
    provider: MockProvider;
    storage: Storage;
    another: () => Promise<Gated>;
  }> {
    const database = await postgres?.createDatabase();
    const [provider, storage] = [await MockProvider.start(), await storageFor(database ? { database } : undefined)];
    const another = async (): Promise<Gated> =>
      serveGated({ provider, storage: database ? await storageFor({ database }) : { ...storage, id: "another" } });
    return { server: await serveGated({ storage, provider }), provider, storage, another };
  }

  test("an identity has one live connection, in any room, and its token is in no table and no log", async () => {
    const { server, storage } = await setUp();
    const guest = newGuest();
    const [first, second] = [await server.join("Ada", guest), await server.join("Ada", guest)];
    expect(await endOf(first)).toMatch(/another window|somewhere else/);
    const third = await server.join("Ada", guest, { room: "dock" });
    expect(await endOf(second)).toMatch(/another window|somewhere else/);
    expect(third.state).toBe("connected");
    const { identity } = (await server.call("account", guest)).body;
    const traces = (await everythingIn(storage)) + server.logged.join("");
    expect(traces).toContain(identity);
    expect(traces).not.toContain(guest);
    expect((await server.join("Eve", identity)).ended).toMatch("a credential must be");
  });

  test.each([
    ["guest", 4],
    ["account", 3],
  ])("an adoption that keeps the %s's character sets the other aside", async (keep, coins) => {
    const { server, provider } = await setUp();
    const [guest, account] = [newGuest(), await provider.token("Ada")];
    await Promise.all([spend(server, "Guest", guest, "yard", 1), spend(server, "Own", account, "yard", 2)]);
    await spend(server, "Guest", guest, "dock", 3);
    const playing = await server.join("Guest", guest, { room: "dock" });
    expect(await server.call("account/adopt", account, { guest })).toMatchObject({ status: 409 });
    expect((await server.call("account/adopt", guest, { guest: account, keep })).status).toBe(400);
    expect(playing.state).toBe("connected");

    expect((await server.call("account/adopt", account, { guest, keep })).body.setAside).toEqual(["yard"]);
    expect(await endOf(playing)).toMatch(/moving|revoked/);
    expect([await coinsOf(server, account, "yard"), await coinsOf(server, account, "dock")]).toEqual([coins, 2]);
    const [{ setAside }] = (await server.call("account/export", account)).body.adoptions;
    expect(setAside).toMatchObject([{ game: "yard", name: keep === "guest" ? "Own" : "Guest" }]);
    expect((await server.join("Guest", guest)).ended).toBe(REVOKED);
    expect((await server.call("account/adopt", await provider.token("Bo"), { guest })).status).toBe(401);
  });

  test("revoking ends a connection on another process: one token, and then all until now", async () => {
    const { server, provider, another } = await setUp();
    const other = await another();
    const iat = Math.floor(Date.now() / 1000) - 10;
    const [one, two, three] = await Promise.all([0, 1, 2].map(() => provider.token("Ada", { iat })));
    const first = await server.join("Ada", one);
    await other.call("account/revoke", one, {});
    expect(await endOf(first)).toBe(REVOKED);
    // The last character of a signature has bits to spare.
    const respelled = one.slice(0, -1) + String.fromCharCode(one.charCodeAt(one.length - 1) + 1);
    expect((await server.call("account", respelled)).status).toBe(401);
    expect((await server.call("account/renew", one, { refreshToken: provider.refreshToken("Ada") })).status).toBe(401);
    expect((await server.call("account/renew", two, { refreshToken: provider.refreshToken("Bo") })).status).toBe(401);
    expect((await server.call("account/renew", two, { refreshToken: provider.refreshToken("Ada") })).body.name).toBe(
      "Ada",
    );

    const second = await server.join("Ada", two);
    await other.call("account/revoke", three, { all: true });
    expect(await endOf(second)).toBe(REVOKED);
    const later = await provider.token("Ada", { iat: Math.floor(Date.now() / 1000) + 1 });
    expect((await server.join("Ada", later)).state).toBe("connected");
  });

  test("an admin sees, kicks, bans and unbans the players of another process", async () => {
    const { server, another } = await setUp();
    const [desk, guest, address] = [await another(), newGuest(), "203.0.113.7"];
    const listed = (): Promise<LiveConnection> =>
      until(async () => {
        const { players } = (await desk.call("admin/overview", ADMIN)).body;
        expect(players).toMatchObject([{ name: "Mal", room: "yard", address }]);
        return players[0];
      });
    const kicked = await server.join("Mal", guest, { address });
    const { id, identity } = await listed();
    await desk.call("admin/kick", ADMIN, { connection: id, reason: "be kind" });
    expect(await endOf(kicked)).toMatch("be kind");

    const banned = await server.join("Mal", guest, { address });
    await desk.call("admin/ban", ADMIN, { identity, address, reason: "spam", hours: 1 });
    expect(await endOf(banned)).toMatch(/banned .* UTC: spam/);
    expect((await server.join("Mal", guest, { address: "203.0.113.8" })).ended).toMatch("banned");
    expect((await server.join("New", newGuest(), { address })).ended).toMatch("banned");
    expect((await server.join("None", "", { address, spectate: true })).ended).toMatch("banned");
    expect((await server.call("account/export", guest)).body.bans).toHaveLength(2);

    for (const subject of [identity, address]) await desk.call("admin/unban", ADMIN, { subject });
    expect((await server.join("Mal", guest, { address })).state).toBe("connected");
    const log: { action: string }[] = (await server.call("admin/audit", ADMIN)).body;
    expect(log.map(({ action }) => action)).toEqual(["unban", "unban", "ban", "kick"]);
  });

  test.each(["owner", "admin"])("the %s exports and deletes an account, and no name is left", async (who) => {
    const { server, provider, storage } = await setUp();
    const account = await provider.token("subject-1");
    await Promise.all([spend(server, "Zelda", account, "yard", 1), spend(server, "Other", newGuest(), "yard", 0)]);
    const playing = await server.join("Zelda", account);
    const [{ identity }] = (await server.call("admin/find", ADMIN, { text: "subject-1" })).body;
    expect((await server.call("admin/find", ADMIN, { text: "zeL" })).body).toEqual([
      { identity, name: "Zelda", games: ["yard"] },
    ]);
    expect((await server.call("admin/find", ADMIN, { text: "%" })).body).toEqual([]);
    const exported = await (who === "owner"
      ? server.call("account/export", account)
      : server.call("admin/export", ADMIN, { identity }));
    expect(exported.body).toMatchObject({ identity, characters: [{ name: "Zelda" }], positions: [{ room: "yard" }] });

    if (who === "admin") await server.call("admin/ban", ADMIN, { identity, name: "Zelda" });
    const deleted = await (who === "owner"
      ? server.call("account/delete", account, {})
      : server.call("admin/delete", ADMIN, { identity }));
    expect(deleted.status).toBe(200);
    await endOf(playing);
    const left = await everythingIn(storage);
    expect([left.includes("Zelda"), left.includes("subject-1"), left.includes("Other")]).toEqual([false, false, true]);
    expect((await server.call("admin/overview", ADMIN)).body.bans).toHaveLength(who === "admin" ? 1 : 0);
    expect((await server.join("Zelda", account)).ended).toBe(REVOKED);
  });
});

test("a join waits for a provider that is down", async () => {
  const provider = await MockProvider.start();
  const [server, account] = [await serveGated({ storage: await storageFor(), provider }), await provider.token("Ada")];
  provider.down = /./;
  const joining = server.join("Ada", account);
  await until(() => expect(server.logged.join("")).toMatch("is not answering; try again"));
  expect((await server.call("account", account)).status).toBe(503);
  provider.down = undefined;
  expect((await joining).state).toBe("connected");
});

test("other sites, forms, bad bodies and floods are refused", async () => {
  const [server, guest] = [await serveGated({ storage: await storageFor() }), newGuest()];
  const status = async (body: unknown, headers?: object): Promise<number> =>
    (await server.call("account/delete", guest, body, headers)).status;
  expect(await status({}, { Origin: "https://other.example" })).toBe(403);
  expect(await status({}, { "Content-Type": "text/plain" })).toBe(415);
  expect(await status({ identity: "somebody else" })).toBe(400);
  expect(await status({ filler: "x".repeat(20_000) })).toBe(413);
  expect(await status(undefined)).toBe(405);
  const from = (address: string) => server.call("account", guest, undefined, { "X-Forwarded-For": address });
  for (let count = 0; count < 120; count++) expect((await from("203.0.113.7")).status).toBe(200);
  expect([(await from("203.0.113.7")).status, (await from("203.0.113.8")).status]).toEqual([429, 200]);
});
