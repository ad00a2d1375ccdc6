import { expect, onTestFinished, test, vi } from "vitest";
import { decodePack } from "../../../host/pack/encoding.ts";
import { builtPath } from "../../../server/installation.ts";
import { createGame, loadPack } from "../../../server/library.ts";
import { lockstride, startServing } from "../../support/command.ts";
import { PATIENCE, startDev } from "../../support/dev.ts";
import { scratchFolder, writeInto } from "../../support/scratch.ts";
import { HAMLET } from "../../support/scripted.ts";

const hamlet = (script: string, others = {}): string =>
  scratchFolder({ ...HAMLET, "scripts/a.lua": script, ...others });
const BOT = { "bots.yaml": "bots: { idler: { rules: [{ marker: well, order: move }] } }" };
const PULSE = `
types: { clock: { timers: { pulse: { every: 100ms, do: { event: pulse } } } } }
placements: { clock: { type: clock, location: green, at: [7.5, 0.5] } }`;
const FAILING = `local on = game.callbacks()
on.init(function() print("ready") game.set("room.score", 5) game.startTimer("beat", 0) end)
on.timer("beat", function() game.startTimer("beat", 0) end)
on.timer("beat", function() error("oh") end)`;

test("check names the line of a syntax error", async () => {
  const { status, stderr } = await lockstride("check", hamlet("local a = 1\nlocal b = = 2"));
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/scripts\/a.lua:2:1: unexpected symbol[^]*local b = = 2/),
  ]);
});

test("an error in a callback fails a playthrough, and is counted by sim", async () => {
  const folder = hamlet(FAILING, { ...BOT, "tests/a.yaml": "playthroughs: { idle: { steps: [{ wait: 1s }] } }" });
  const [played, simulated] = await Promise.all([
    lockstride("test", folder),
    lockstride("sim", folder, "--bots", "1", "--ticks", "10", "--json"),
  ]);
  expect([played.status, played.stdout]).toEqual([1, expect.stringContaining("scripts/a.lua:4: oh")]);
  expect(JSON.parse(simulated.stdout)).toMatchObject({ faults: [{ message: "scripts/a.lua:4: oh", count: 9 }] });
  expect(simulated.stderr).toContain("scripts/a.lua:2: ready");
});

test("the library runs scripts, and tells of an error once", async () => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  const game = await createGame({ pack: await loadPack(hamlet(FAILING)) });
  game.join("Ann");
  game.step(9);
  expect(game.snapshot().variable("score")).toBe(5);
  expect(printed.mock.calls.flat()).toEqual(["scripts/a.lua:2: ready", "scripts/a.lua:4: oh"]);
});

test("serve runs them in every room, and sends them only to single player", async () => {
  const words = ["serve", hamlet(FAILING), "--port", "0", "--location", "green"];
  const { url, output } = await startServing(builtPath("dist/bin/lockstride.js"), ...words);
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"game":"hamlet"}' };
  const { id, fingerprint } = (await (await fetch(`${url}api/rooms`, request)).json()) as Record<string, string>;
  const failingRooms = (): unknown[] =>
    [...output.stderr.matchAll(/"room":"(\w+)".*a.lua:4: oh/g)].map(([, room]) => room);
  await expect.poll(() => new Set(failingRooms()), PATIENCE).toEqual(new Set(["hamlet", id]));
  const scriptsAt = async (path: string): Promise<unknown> =>
    decodePack(new Uint8Array(await (await fetch(url + path)).arrayBuffer())).scripts?.length;
  expect([await scriptsAt(`api/packs/${fingerprint}`), await scriptsAt("api/games/hamlet/pack")]).toEqual([
    undefined,
    1,
  ]);
  expect(failingRooms()).toHaveLength(2);
});

test("relay mode skips the bundled games that have scripts, and says so", async () => {
  const { url, output } = await startServing(
    builtPath("dist/bin/lockstride.js"),
    "serve",
    "--port",
    "0",
    "--mode",
    "relay",
  );
  await expect.poll(() => output.stderr, PATIENCE).toContain('Skipping "nightfall": it has Lua scripts');
  const rooms = (await (await fetch(`${url}api/rooms`)).json()) as { id: string }[];
  expect(rooms.map(({ id }) => id)).toContain("horde");
});

test("dev takes up a pack's first script, keeps the last good one, and follows a change", async () => {
  const folder = scratchFolder({ ...HAMLET, ...BOT, "pulse.yaml": PULSE });
  const { output } = await startDev(folder, "--bots", "1");
  const hearing = (code: string): string => `game.callbacks().signal("pulse", function()\n${code}\nend)`;
  for (const [code, said] of [
    ["print('first')", "a.lua:2: first"],
    ["= 1", "a.lua:2:1: unexpected symbol"],
    ["error('second')", "a.lua:2: second"],
  ]) {
    writeInto(folder, "a.lua", hearing(code));
    await expect.poll(() => output.stderr, PATIENCE).toContain(said);
  }
});
