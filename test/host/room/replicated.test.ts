import { expect, test } from "vitest";
import type { Game } from "../../../host/game/game.ts";
import type { Transport } from "../../../host/net/transport.ts";
import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { Mirror } from "../../../host/replication/mirror.ts";
import { accept } from "../../../host/room/connection.ts";
import { MAX_BACKLOG_BYTES, MAX_HELD_SECONDS } from "../../../host/room/replicated.ts";
import type { RoomOptions } from "../../../host/room/room.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import type { EntityView, Snapshot } from "../../../host/simulation/snapshot.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { bodyOf, hello, kernel, RawClient, SharedRoom, TICK_MS } from "../../support/room.ts";
import { compiled, fieldFiles } from "../../support/yaml-pack.ts";

const RADIUS = 8;
const FAR_X = 50.5;

function strip({ game = "", more = "" } = {}): CompiledPack {
  const base = `
game: { id: strip, view: { radius: ${RADIUS} }, ${game} }
locations: { field: { map: strip.txt } }
player: { type: walker, start: home }
markers: { home: { at: [2.5, 2.5] } }
items: { coin: { name: Coin } }
roomVariables: { score: 0, answer: { initial: 42, visible: server } }
playerVariables: { role: { initial: 0, visible: owner } }
actions: { ring: { do: [{ set: room.score += 1 }] }, shout: { cooldown: 5s, do: [{ event: shouted }] } }
types: { walker: { body: { speed: 4 }, health: 10 }, stone: {}, gem: {} }`;
  return compiled(fieldFiles(more, { "base.yaml": base, "strip.txt": `${".".repeat(64)}\n`.repeat(8) }));
}

const pack = strip();

class Strip extends SharedRoom {
  constructor(options: Partial<RoomOptions> = {}) {
    super(pack, { mode: "replicated", ...options });
  }

  get truth(): Snapshot {
    return this.room.match.simulation.snapshot();
  }

  give(...commands: Command[]): void {
    for (const command of commands) this.room.match.command(command);
  }

  /** The room's end says that `line.unread` bytes are waiting. */
  async joinSlowly(): Promise<{ game: Game; line: { unread: number } }> {
    const line = { unread: 0 };
    const wrap = (end: Transport): Transport => Object.defineProperty(end, "bufferedBytes", { get: () => line.unread });
    return { line, game: await this.joinWith({ name: "Slow", connect: () => this.connect(wrap) }) };
  }
}

function decodeAll(client: RawClient): { views: Snapshot[]; events: GameEvent[] } {
  const [mirror, views, events] = [new Mirror(kernel, pack), [] as Snapshot[], [] as GameEvent[]];
  for (const message of client.heard) {
    if (message.type !== "baseline" && message.type !== "update") continue;
    events.push(...mirror.apply(message.type === "update" ? message.changes : message.view).events);
    views.push(mirror.snapshot());
  }
  return { views, events };
}

function secretsOf(player: number): Command[] {
  return [
    { kind: "setPlayerVariable", variable: "role", player, value: 7 },
    { kind: "give", item: "coin", player, count: 5 },
  ];
}

const spawned = (game: Game): number[] => game.drainEvents().flatMap((one) => (one.kind === "spawned" ? [one.x] : []));

test.each([
  ["a player", {}],
  ["a spectator", { spectate: true }],
])("nothing that %s is sent, whatever they ask for, is far away or another's secret", async (_, who) => {
  const stage = new Strip();
  const [bo, spy] = [await stage.join("Bo"), new RawClient(stage.connect())];
  spy.send(hello(who));
  stage.give(...secretsOf(1), { kind: "spawn", type: "gem", x: FAR_X, y: 2.5 });
  stage.run(500);
  bo.submit({ kind: "move", x: FAR_X, y: 2.5 });
  for (let second = 0; second < 14; second++) {
    stage.give({ kind: "spawn", type: "gem", x: FAR_X, y: 4.5 });
    if (second % 4 === 0) spy.send({ type: "resync", desyncTick: stage.tick - 1 });
    stage.run(1000);
  }
  spy.send({ type: "save" });
  stage.run(TICK_MS);
  expect(bo.snapshot().player(1)).toMatchObject({ variables: { role: 7 }, items: { coin: 5 } });
  expect(bo.snapshot().entities("gem")).toHaveLength(15);

  const types = [...new Set(spy.heard.map(({ type }) => type))].sort();
  expect(types).toEqual(["baseline", "goodbye", "pace", "ping", "roster", "update", "welcome"]);
  expect(spy.all("baseline")).toHaveLength(5);
  const { views, events } = decodeAll(spy);
  const places = [...views.flatMap((view) => view.entities()), ...events].map(({ x }) => x);
  expect(Math.max(...places)).toBeGreaterThan(RADIUS);
  expect(Math.max(...places)).toBeLessThan(2.5 + RADIUS * 1.5);
  for (const view of views) {
    expect(view.player(1)).toMatchObject({ name: "Bo", variables: { role: 0 }, items: { coin: 0 } });
    expect([view.variable("answer"), view.seed, view.column("room", "randomLow")[0]]).toEqual([0, 0, 0]);
  }
});

test("a target that is out of view is refused like one that does not exist, and one in view is not", async () => {
  const stage = new Strip();
  let line!: Transport;
  const game = await stage.join("Ada", { connect: () => (line = stage.connect()) });
  stage.give(...[FAR_X, 7.5].map((x): Command => ({ kind: "spawn", type: "walker", x, y: 2.5 })));
  stage.run(500);
  const [, far, near] = stage.truth.entities();
  for (const target of [far.id, 1000]) game.submit({ kind: "chase", target });
  stage.run(1000);
  const reasons = game.drainEvents().flatMap(({ kind, name }) => (kind === "refused" ? [name] : []));
  expect(reasons).toEqual(Array(2).fill(expect.stringContaining("gone")));
  expect(bodyOf(stage.truth, 1).x).toBe(2.5);
  line.close("the line dropped");
  game.submit({ kind: "chase", target: near.id });
  stage.run(8000, TICK_MS);
  expect(bodyOf(stage.truth, 1).x).toBeGreaterThan(5);
});

test("a direct body is predicted exactly at a round trip of 200 ms", async () => {
  const stage = new SharedRoom(await loadPack("test/support/packs/arena"), { mode: "replicated" });
  stage.delayMs = () => 100;
  const game = await stage.join("Ada");
  const truth = (): EntityView => bodyOf(stage.room.match.simulation.snapshot(), 1);
  const hold = (forward: number, ms: number): void => {
    game.control?.({ forward, strafe: 0, yaw: 0, pitch: 0, jump: forward > 0, crouch: false, fire: false });
    stage.run(ms);
  };
  hold(0, 1000);
  const { x: start } = truth();
  hold(1, 100);
  expect([game.update().own!.x > start, truth().x]).toEqual([true, start]);
  hold(1, 1000);
  hold(0, 2500);
  const { x, y, z } = truth();
  expect(x).toBeGreaterThan(start + 1);
  expect(game.update().own).toMatchObject({ x, y, z });
  expect(game.status.prediction.corrections).toBe(0);
});

test("a client that takes no state is sent no ticks either, and not even an owner gets a save", () => {
  const stage = new Strip();
  const [near, far] = stage.link();
  accept(far, { clock: stage.clock, owner: true, admit: (...given) => stage.room.admit(...given) });
  const owner = new RawClient(near);
  owner.send(hello({ passive: true }));
  owner.send({ type: "save" });
  stage.run(500);
  expect(owner.heard.map(({ type }) => type)).toEqual(["welcome", "pace", "roster", "failed"]);
});

test("whoever gets a player's old id sees nothing of what that player had", async () => {
  const stage = new Strip();
  const bo = await stage.join("Bo");
  stage.give(...secretsOf(1));
  stage.run(500);
  bo.leave();
  stage.run(500);
  const { views } = decodeAll(stage.seatRaw());
  expect(views[0].player(1)).toMatchObject({ name: "Raw", variables: { role: 0 }, items: { coin: 0 } });
});

test("a player who drops goes on from a fresh baseline, and their commands are applied once", async () => {
  const stage = new Strip();
  let line!: Transport;
  const game = await stage.join("Ada", { connect: () => (line = stage.connect()) });
  const { revision } = game.snapshot();
  line.close("the line dropped");
  for (let times = 0; times < 3; times++) game.submit({ kind: "act", action: "ring" });
  stage.give({ kind: "spawn", type: "stone", x: 4.5, y: 4.5 });
  stage.run(6500);
  expect(game.status).toMatchObject({ connection: "connected", reconnects: 1, prediction: { pendingCommands: 0 } });
  expect(game.snapshot().entities("stone")).toHaveLength(1);
  expect(game.snapshot().revision).toBeGreaterThan(revision);
  expect(game.snapshot().variable("score")).toBe(3);
});

test("a slow reader is sent nothing until it has caught up, and then misses no event", async () => {
  const stage = new Strip();
  const [{ game, line }, other] = [await stage.joinSlowly(), await stage.join("Bo")];
  line.unread = MAX_BACKLOG_BYTES + 1;
  const { confirmedTick } = game.status;
  for (const x of [3.5, 4.5, 5.5]) {
    stage.give({ kind: "spawn", type: "stone", x, y: 5.5 });
    stage.run(1000);
  }
  expect(game.status.confirmedTick).toBe(confirmedTick);
  expect(other.status.confirmedTick).toBeGreaterThan(stage.tick - 3);
  line.unread = 0;
  stage.run(1000);
  expect(spawned(game).slice(-3)).toEqual([3.5, 4.5, 5.5]);
  expect(game.snapshot().tick).toBeGreaterThan(stage.tick - 6);
});

test("one that stays slow goes on from a baseline, and one that stops reading is dropped", async () => {
  const stage = new Strip();
  const { game, line } = await stage.joinSlowly();
  line.unread = MAX_BACKLOG_BYTES + 1;
  stage.run(500);
  game.drainEvents();
  stage.give({ kind: "spawn", type: "stone", x: 3.5, y: 5.5 });
  stage.run(MAX_HELD_SECONDS * 1000);
  line.unread = 0;
  stage.run(1000);
  expect([spawned(game), game.snapshot().entities("stone").length, game.status.reconnects]).toEqual([[], 1, 0]);
  line.unread = 1 << 24;
  stage.run(TICK_MS);
  expect(stage.reports.at(-1)).toMatchObject({ kind: "dropped", reason: expect.stringContaining("slow") as string });
});

test("a reload gives every client the new pack and a baseline of it", async () => {
  const stage = new Strip();
  const games = [await stage.join("Ada"), await stage.join("Bo", { spectate: true })];
  stage.give({ kind: "setVariable", variable: "score", value: 7 });
  const next = strip({ game: "tickRate: 20", more: "roomVariables: { added: 3 }" });
  stage.room.reload(next);
  stage.run(200);
  games[0].submit({ kind: "move", x: 6.5, y: 2.5 });
  stage.run(2000);
  for (const game of games) {
    expect(game.pack.fingerprint).toBe(next.fingerprint);
    expect(["score", "added"].map((name) => game.snapshot().variable(name))).toEqual([7, 3]);
    expect(bodyOf(game.snapshot(), 1).x).toBeCloseTo(6.5, 1);
    expect(game.snapshot().tick).toBeGreaterThan(stage.tick - 6);
  }
});

test("a client answers refusals and queries from its view, and lists those whom it cannot see", async () => {
  const stage = new Strip();
  const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
  const shout = { kind: "act", action: "shout" } as const;
  bo.submit({ kind: "move", x: FAR_X, y: 2.5 });
  stage.run(6000);
  expect(ada.refusal?.(shout)).toBeUndefined();
  ada.submit(shout);
  bo.say("over here");
  stage.run(500);
  expect(ada.refusal?.(shout)).toBe(stage.room.match.simulation.queries.refusal(1, shout));
  expect(ada.refusal?.(shout)).toBeDefined();
  expect(ada.queries?.().within({ x: 2.5, y: 2.5 }, 60)).toEqual([bodyOf(stage.truth, 1).id]);
  expect(ada.roster()).toMatchObject([{ name: "Ada" }, { name: "Bo", connected: true }]);
  expect(ada.drainChat()).toEqual([{ player: 2, name: "Bo", text: "over here" }]);
});

test.each([0, 150])("another's walk is drawn at a steady speed with %i ms of jitter", async (jitterMs) => {
  const stage = new Strip();
  let messages = 0;
  stage.delayMs = () => 50 + ((messages++ * 0.618) % 1) * jitterMs;
  const [ada, bo] = [await stage.join("Ada"), await stage.join("Bo")];
  stage.run(6000);
  for (const [y, game] of [ada, bo].entries()) game.submit({ kind: "move", x: 60, y: 1.5 + 4 * y });
  stage.run(4000);
  const xs = Array.from({ length: 300 }, () => {
    stage.clock.advance(20);
    const { previous, current, blend } = ada.update();
    expect(current.tick).toBe(previous.tick + 1);
    return bodyOf(previous, 2).x * (1 - blend) + bodyOf(current, 2).x * blend;
  });
  const speeds = xs.slice(1).map((x, frame) => (x - xs[frame]) / 0.02);
  const tolerance = jitterMs === 0 ? 0.02 : 0.25;
  expect(Math.min(...speeds)).toBeGreaterThan(4 * (1 - tolerance));
  expect(Math.max(...speeds)).toBeLessThan(4 * (1 + tolerance));
  expect((stage.tick - ada.update().current.tick) * TICK_MS).toBeLessThanOrEqual(50 + jitterMs + 3 * TICK_MS);
});

test("an event comes in the frame that first shows what it tells of", async () => {
  const stage = new Strip();
  const game = await stage.join("Ada");
  stage.run(1000);
  game.drainEvents();
  let told = 0;
  for (let frame = 0; frame < 100; frame++) {
    if (frame % 7 === 0) stage.give({ kind: "spawn", type: "stone", x: 4.5, y: 4.5 });
    stage.run(20);
    told += spawned(game).length;
    expect(game.update().current.entities("stone")).toHaveLength(told);
  }
  expect(told).toBeGreaterThan(10);
});

test("a hidden page keeps its seat and its events, and is up to date at its next frame", async () => {
  const stage = new Strip();
  const game = await stage.join("Ada");
  stage.games.length = 0;
  stage.give({ kind: "spawn", type: "stone", x: 4.5, y: 4.5 });
  stage.run(30_000, TICK_MS);
  expect(game.update().current.tick).toBeGreaterThan(stage.tick - 4);
  expect(spawned(game)).toContain(4.5);
  expect(game.status.reconnects).toBe(0);
});
