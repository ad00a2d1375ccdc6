import { expect, test } from "vitest";
import { ADMIN, endOf, newGuest, serveGated, until } from "../../support/gated.ts";
import { MockProvider } from "../../support/provider.ts";

test("with no token there is no admin page, and a weak token or a provider without storage stops the start", async () => {
  const server = await serveGated({ env: {} });
  expect((await fetch(`${server.url}admin`)).status).toBe(404);
  expect((await server.call("admin/overview", "")).status).toBe(404);
  expect((await server.call("identity")).body).toEqual({ identities: false });
  await expect(serveGated({ env: { LOCKSTRIDE_ADMIN_TOKEN: "admin" } })).rejects.toThrow("at least 16");
  await expect(serveGated({ provider: await MockProvider.start() })).rejects.toThrow("--data");
});

test("after ten wrong tokens an address gets no answer, and no token is logged", async () => {
  const server = await serveGated();
  const from = async (address: string, token?: string, query = ""): Promise<number> =>
    (await server.call(`admin/overview${query}`, token, undefined, { "X-Forwarded-For": address })).status;
  expect(await from("203.0.113.7", undefined, `?token=${ADMIN}`)).toBe(401);
  for (let guess = 1; guess < 10; guess++) expect(await from("203.0.113.7", `${ADMIN}${guess}`)).toBe(401);
  expect([await from("203.0.113.7", ADMIN), await from("203.0.113.8", ADMIN)]).toEqual([429, 200]);
  expect(server.logged.join("")).toContain("wrong admin token");
  expect(server.logged.join("")).not.toContain(ADMIN);
});

test("with no storage one token plays twice, and an address can still be banned, for a time", async () => {
  const [server, guest, address] = [await serveGated(), newGuest(), "2001:db8::1"];
  const [one, other] = [await server.join("One", guest, { address }), await server.join("Other", guest)];
  expect([one.state, other.state]).toEqual(["connected", "connected"]);
  expect((await server.call("admin/ban", ADMIN, { address: "Ada" })).body.error).toBe(
    "address: it must be an IP address",
  );
  await server.call("admin/ban", ADMIN, { address: "2001:db8::2" });
  expect(await endOf(one)).toBe("you are banned from this server");
  expect(other.state).toBe("connected");
  await server.call("admin/ban", ADMIN, { address, hours: 1e-6 });
  await until(async () => expect((await server.join("One", guest, { address })).state).toBe("connected"));
});

test("the guards count the addresses behind a trusted proxy", async () => {
  const server = await serveGated({ roomsPerAddress: 1, connectionsPerAddress: 1 });
  const create = async (address: string): Promise<number> =>
    (await server.call("rooms", "", { game: "yard" }, { "X-Forwarded-For": address })).status;
  expect([await create("203.0.113.7"), await create("203.0.113.7"), await create("203.0.113.8")]).toEqual([
    201, 429, 201,
  ]);
  const join = async (address: string): Promise<string> => (await server.join("Ada", "", { address })).state;
  expect([await join("203.0.113.7"), await join("203.0.113.7"), await join("203.0.113.8")]).toEqual([
    "connected",
    "ended",
    "connected",
  ]);
});
