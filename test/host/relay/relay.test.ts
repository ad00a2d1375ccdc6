import { expect, test, vi } from "vitest";
import type { Game } from "../../../host/game/game.ts";
import type { LockstepGame } from "../../../host/game/lockstep.ts";
import { decode, encode } from "../../../host/net/codec.ts";
import { clientMessage, type ClientMessage } from "../../../host/net/protocol.ts";
import { packState } from "../../../host/net/state.ts";
import { compilePack } from "../../../host/pack/compile.ts";
import { MAX_LEDGER_TICKS, MAX_UNDECIDED_TICKS } from "../../../host/relay/authority.ts";
import { Upload } from "../../../host/relay/upload.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { readFolder } from "../../../server/packs/folder.ts";
import { expectInStep } from "../../support/in-step.ts";
import { bodyOf, corrupt, hello, horde, RawClient, SharedRoom, TICK_MS } from "../../support/room.ts";

type Tamper = (message: ClientMessage) => ClientMessage | undefined;

const relay = (messageBytes?: number): SharedRoom => new SharedRoom(horde, { mode: "relay", guards: { messageBytes } });
const closePage = (game: Game): void => (game as LockstepGame).session.end("the page was closed");

/** Joins a peer whose messages a test can read, change or lose. */
function joinTapped(stage: SharedRoom, tamper: Tamper): Promise<Game> {
  const inner = stage.connect();
  const send = (bytes: Uint8Array): void => {
    const message = tamper(decode(clientMessage, bytes));
    if (message) inner.send(encode(clientMessage, message));
  };
  return stage.joinOver({ ...inner, send }, "Tapped");
}

test("the room runs no tick, and its peers agree", async () => {
  const stage = relay();
  const games = [await stage.join("Ada"), await stage.join("Bo")];
  stage.run(2000);
  expectInStep(stage, games);
  const step = vi.spyOn(Simulation.prototype, "step");
  const from = stage.tick;
  stage.clock.advance(10 * TICK_MS);
  expect([stage.tick - from, step.mock.calls.length]).toEqual([10, 0]);
  step.mockRestore();
});

test.each<[string, Tamper]>([
  ["is silent", (message) => (message.type === "chunk" ? undefined : message)],
  [
    "sends noise",
    (message) => (message.type === "chunk" ? { ...message, bytes: message.bytes.map(() => 7) } : message),
  ],
  [
    "sends another checkpoint",
    (message) =>
      message.type === "chunk" ? { ...message, last: true, bytes: packState(new Uint8Array(9), 0n).deflated } : message,
  ],
  [
    "lies about the digest",
    (message) => (message.type === "digest" ? { ...message, sha256: "0".repeat(64) } : message),
  ],
])("a joiner gets its checkpoint, in chunks, from another peer when the first %s", async (_, tamper) => {
  const stage = relay(1024);
  let chunks = 0;
  const counting: Tamper = (message) => {
    if (message.type === "chunk") chunks++;
    return message;
  };
  const peers = [await joinTapped(stage, tamper), await joinTapped(stage, counting), await joinTapped(stage, counting)];
  stage.run(8000);
  expect(chunks).toBe(0);
  const joiner = await stage.join("Late");
  expect(chunks).toBeGreaterThan(1);
  expect(joiner.snapshot().player(joiner.playerId)?.present).toBe(true);
  stage.run(1000);
  expectInStep(stage, [...peers, joiner]);
});

test("an upload that inflates past its digest's size is refused at once", () => {
  const upload = new Upload({ sha256: "", checkpointBytes: 100_000 }, 0);
  const bytes = packState(new Uint8Array(8 << 20), 0n).deflated;
  expect(() => upload.add({ type: "chunk", tick: 1, last: false, bytes })).toThrow("too large");
});

test.each([0, 1])("of two peers who disagree the longer seated wins, when peer %i is the damaged one", async (bad) => {
  const stage = relay();
  const games = [await stage.join("Ada"), await stage.join("Bo")];
  corrupt(games[bad], "room", "seed");
  stage.run(2000);
  expect(games.map(({ status }) => status.desyncs)).toEqual([0, 1]);
  expect(games[1].status.desyncReports).toMatchObject([{ difference: { column: "seed", expected: bad ? 7 : 6 } }]);
  expectInStep(stage, games);
});

test("when the winner's checkpoint is one that no kernel takes, everybody runs the ledger again", async () => {
  const stage = relay();
  const games = [await stage.join("Ada"), await stage.join("Bo")];
  corrupt(games[0], "entities", "z", 0, 1 << 30);
  stage.run(3000);
  expectInStep(stage, games);
  const { simulation } = (games[0] as LockstepGame).replica;
  expect(simulation.view(simulation.checkpoint()).column("entities", "z")[0]).toBe(0);
});

test("spectators have no vote", async () => {
  const stage = relay();
  const ada = await stage.join("Ada");
  const watchers = [await stage.join("Bo", { spectate: true }), await stage.join("Cy", { spectate: true })];
  for (const watcher of watchers) corrupt(watcher, "room", "seed");
  stage.run(2000);
  expect([ada, ...watchers].map(({ status }) => status.desyncs)).toEqual([0, 1, 1]);
  expectInStep(stage, [ada, ...watchers]);
});

test.each([false, true])("the game waits for a last peer who has dropped (and was damaged: %s)", async (damaged) => {
  const stage = relay();
  const ada = await stage.join("Ada");
  const { id, x, y } = bodyOf(ada.snapshot(), ada.playerId);
  ada.submit({ kind: "move", x: x + 4, y });
  if (damaged) corrupt(ada, "room", "seed");
  stage.run(2500);
  closePage(ada);
  const stoppedAt = stage.tick;
  stage.run(10_000);
  expect(stage.tick).toBe(stoppedAt);
  const back = await stage.join("Ada", { token: ada.token });
  expect(back.snapshot().entity(id)?.x).toBeGreaterThan(x + 2);
  stage.run(1000);
  expectInStep(stage, [back]);
});

test("when the last player leaves, spectators are told, and the next to come starts a new game", async () => {
  const stage = relay();
  const [ada, watcher] = [await stage.join("Ada"), await stage.join("Bo", { spectate: true })];
  stage.run(2000);
  ada.leave();
  stage.run(TICK_MS);
  expect(watcher.status.ended).toContain("the last player has left");
  const cy = await stage.join("Cy");
  stage.run(1000);
  expect(stage.tick).toBeLessThan(15);
  expect(cy.roster()).toMatchObject([{ player: 1, name: "Cy" }]);
});

test("the room waits while every peer is hidden, and goes on when one wakes", async () => {
  const stage = relay();
  const ada = await stage.join("Ada");
  stage.clock.advance(60_000);
  expect(stage.tick).toBe(stage.room.confirmed.tick + MAX_UNDECIDED_TICKS);
  stage.run(3000);
  expect(stage.room.confirmed.tick).toBeGreaterThan(MAX_UNDECIDED_TICKS + 10);
  expectInStep(stage, [ada]);
});

test("a long game goes on, and one whose peer never uploads waits rather than grow", async () => {
  const [honest, mute] = [relay(), relay()];
  await honest.join("Ada");
  await joinTapped(mute, (message) => (message.type === "chunk" ? undefined : message));
  for (const stage of [honest, mute]) stage.run((MAX_LEDGER_TICKS + 50) * TICK_MS, TICK_MS);
  expect([honest.tick > MAX_LEDGER_TICKS + 49, mute.tick]).toEqual([true, MAX_LEDGER_TICKS]);
});

test("a passive client gets ticks, and is asked for nothing", async () => {
  const stage = relay();
  await stage.join("Ada");
  const passive = new RawClient(stage.connect());
  passive.send(hello({ passive: true }));
  stage.run(2000);
  await stage.join("Bo");
  expect(new Set(passive.heard.map(({ type }) => type))).toEqual(
    new Set(["ping", "welcome", "pace", "roster", "tick"]),
  );
});

test("a pack with Lua files is refused with the reason", async () => {
  const files = await readFolder("content/horde");
  const { pack } = compilePack(files.set("scripts/waves.lua", new Uint8Array()));
  expect(() => new SharedRoom(pack, { mode: "relay" })).toThrow('"horde" has Lua scripts');
  expect(new SharedRoom(pack).room.mode).toBe("lockstep");
});
