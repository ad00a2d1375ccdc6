import { expect, test, vi } from "vitest";
import { idsOf } from "../../../host/pack/compiled.ts";
import { builtPath } from "../../../server/installation.ts";
import { lockstride, startServing, type RunningServer } from "../../support/command.ts";
import { horde } from "../../support/room.ts";

function serve(...words: string[]): Promise<RunningServer> {
  return startServing(builtPath("dist/bin/lockstride.js"), "serve", "--port", "0", ...words);
}

async function firstRoom(url: string): Promise<{ tick: number; players: number }> {
  return ((await (await fetch(`${url}api/rooms`)).json()) as { tick: number; players: number }[])[0];
}

test("it serves the client on loopback, ticks with no players, and ends cleanly on a signal", async () => {
  const { url, child, outcome } = await serve("--location", idsOf(horde, "locations")[0]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(`${url}?game=horde`)).text()).toContain("<script");
  expect((await fetch(`${url}..%2f..%2fpackage.json`)).status).toBe(404);
  await vi.waitFor(async () => expect((await firstRoom(url)).tick).toBeGreaterThan(3), 60_000);
  child.kill("SIGTERM");
  expect(await outcome).toMatchObject({ status: 0, stderr: "" });
});

test("its bots are players", async () => {
  const { url } = await serve("horde", "--bots", "5", "--mode", "lockstep");
  expect(await firstRoom(url)).toMatchObject({ players: 5 });
});

test("a mod goes to the game that it is for, and listed servers are tidied", async () => {
  const [meadow, other] = ["test/support/packs/meadow", "https://Games.test/eu?x=1"];
  const { url } = await serve("horde", meadow, "--mod", `${meadow}-wolves`, "--list-server", other);
  expect(await (await fetch(`${url}api/rooms`)).json()).toMatchObject([{ mods: [] }, { mods: ["wolves"] }]);
  const listing: unknown = await (await fetch(`${url}api/server`)).json();
  expect(listing).toEqual({ servers: ["https://games.test/eu/"], canCreateRooms: true });
});

test("a rule that keeps failing is logged once, and the room goes on", async () => {
  const { url, child, outcome } = await serve("test/support/packs/workshop", "--bots", "2");
  await vi.waitFor(async () => expect((await firstRoom(url)).tick).toBeGreaterThan(20), 60_000);
  child.kill("SIGTERM");
  const lines = (await outcome).stderr.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line) as object)).toMatchObject([
    { room: "workshop", msg: 'a rule of "worker" failed: division by zero' },
  ]);
});

test.each<[string[], number, string]>([
  [["--mode", "relay", "--bots", "2"], 1, "--bots needs a server that simulates"],
  [["--guard", "speed=3"], 2, "NAME is one of messageBytes"],
  [["--guard", "messageBytes=3"], 2, "from 1024 to"],
  [["--seats", "Ada,,Bo"], 2, "different names"],
  [["--list-server", "javascript:alert(1)"], 2, "a URL such as"],
  [["--allow-origin", "example.com"], 2, "an origin such as"],
])("%j is refused", async (words, status, cause) => {
  const outcome = await lockstride("serve", "--port", "0", ...words);
  expect(outcome.status).toBe(status);
  expect(outcome.stderr).toContain(cause);
});

test("with a fixed list of seats, it prints a link for each", async () => {
  const { child, outcome } = await serve("horde", "--seats", "Ada,Bo");
  child.kill("SIGTERM");
  expect((await outcome).stdout).toMatch(/\nAda: \S+\?room=horde&token=[\w-]{22}\nBo: \S+&token=[\w-]{22}\n$/);
});

test("a port in use gets a clear message", async () => {
  const { port } = new URL((await serve()).url);
  expect(await lockstride("serve", "--port", port)).toEqual({
    status: 1,
    stdout: "",
    stderr: `error: port ${port} is already in use; choose another with --port\n`,
  });
});

test("`npm start` serves the client's source and the API on one port", async () => {
  const { url, child, outcome } = await startServing("--import", "tsx", "server/tools/start.ts", "--port", "0");
  expect(await (await fetch(url)).text()).toContain("@vite/client");
  expect(await firstRoom(url)).toMatchObject({ id: "horde" });
  child.kill("SIGINT");
  expect(await outcome).toMatchObject({ status: 0 });
});
