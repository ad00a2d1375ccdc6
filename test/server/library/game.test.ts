import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { createGame, loadPack } from "../../../server/library.ts";
import type { Game, Plugin, PluginFailure, PluginRoom } from "../../../server/library.ts";
import { scratchFolder } from "../../support/scratch.ts";

const pack = await loadPack("test/support/packs/workshop");
const counter: Plugin = {
  name: "counter",
  tick: (room) => room.submit({ kind: "setVariable", variable: "blessed", value: room.snapshot().tick }),
};

async function withPlugins(...plugins: Plugin[]): Promise<{ game: Game; failures: PluginFailure[] }> {
  const failures: PluginFailure[] = [];
  return { game: await createGame({ pack, plugins, onPluginFailure: (failure) => failures.push(failure) }), failures };
}

function present(game: Game): string[] {
  const players = game.snapshot().players();
  return players.filter(({ present }) => present).map(({ name }) => name);
}

test("a player's intent moves their body, and an earlier snapshot stays as it was", async () => {
  const game = await createGame({ pack });
  const ada = game.join("Ada");
  game.step();
  const before = game.snapshot();
  const { body } = before.player(ada.id)!;
  ada.submit({ kind: "move", x: 8.5, y: 4.5 });
  expect(game.step(20)).toMatchObject([{ kind: "arrived", entity: body }]);
  expect([before.entity(body)!.y, game.snapshot().entity(body)!.y]).toEqual([8.5, expect.closeTo(4.5, 0)]);
});

test("the authority spawns for an owner and orders anything, and a player does neither", async () => {
  const game = await createGame({ pack });
  const ada = game.join("Ada");
  game.submit({ kind: "spawn", type: "worker", x: 3.5, y: 3.5 }, ada.id);
  game.step();
  expect(game.snapshot().ownedBy(ada.id)).toHaveLength(2);
  const order = { kind: "move", x: 11.5, y: 4.5, entities: [game.snapshot().entity("friend")!.id] } as const;
  ada.submit(order);
  expect(game.step()).toMatchObject([{ kind: "refused", name: "the entity belongs to somebody else" }]);
  game.submit(order);
  expect(game.step(20)).toMatchObject([{ kind: "arrived" }]);
  expect(() => ada.submit({ kind: "remove", target: 1 } as never)).toThrow('players may not send "remove"');
  expect(() => game.submit({ kind: "stop" }, ada.id)).toThrow('only "spawn" takes an owner');
});

test("a player who has left cannot act for the next to have their id", async () => {
  const game = await createGame({ pack });
  const ada = game.join("Ada");
  ada.leave();
  game.step();
  expect(game.join("Bo").id).toBe(ada.id);
  ada.leave();
  expect(() => ada.submit({ kind: "stop" })).toThrow("Ada has left");
  game.step();
  expect(present(game)).toEqual(["Bo"]);
});

test("a save goes on as the original does, with its players, its plugins' bots and their waiting commands", async () => {
  const pacer: Plugin = {
    name: "pacer",
    start: (room) => room.addBot("Pacer"),
    tick: (room) => room.bots[0].submit({ kind: "move", x: 2 + (room.snapshot().tick % 9), y: 4 }),
  };
  const game = await createGame({ pack, bots: 1, plugins: [pacer, counter] });
  const { id } = game.join("Ada");
  game.step(15);
  const copy = await createGame({ pack, save: game.save(), plugins: [pacer, counter] });
  expect(copy.join("Ada").id).toBe(id);
  expect(copy.step(15)).toEqual(game.step(15));
  expect([copy.hash(), present(copy)]).toEqual([game.hash(), ["Bot 1", "Pacer", "Ada"]]);
});

test.each<[string, (room: PluginRoom) => unknown, string]>([
  ["throws", () => JSON.parse("{") as unknown, "JSON"],
  ["rejects", () => Promise.reject(new Error("later")), "later"],
  ["rejects with what has no text", () => Promise.reject(Object.create(null)), "not an error"],
  ["names no type", (room) => room.submit({ kind: "spawn", type: "yeti", x: 1, y: 1 }), '"yeti" is not among'],
  ["submits nothing", (room) => room.submit(null as never), "a command is an object"],
  ["takes a seat by command", (room) => room.submit({ kind: "join", name: "X" } as never), "cannot be submitted"],
  ["uses the engine's own command", (room) => room.submit({ kind: "reclaim", values: [] } as never), "engine's own"],
  ["cheats through a bot", (room) => room.bots[0].submit({ kind: "remove", target: 1 } as never), "may not send"],
  ["floods", (room) => Array.from({ length: 30_000 }, () => room.submit({ kind: "stop" })), "at most 16384 words"],
  ["overfills the room", (room) => Array.from({ length: 2000 }, () => room.addBot("X")), "the room is full"],
])("a plugin that %s is reported once and loses its bots, and the others go on", async (_, fail, cause) => {
  const tick = (room: PluginRoom): unknown => room.snapshot().tick >= 3 && fail(room);
  const { game, failures } = await withPlugins({ name: "bad", start: (room) => room.addBot("Bad"), tick }, counter);
  game.step(2);
  expect(present(game)).toEqual(["Bad"]);
  game.step();
  await nextTurn();
  game.step(5);
  expect(failures).toMatchObject([{ plugin: "bad", tick: 3, message: expect.stringContaining(cause) }]);
  expect([present(game), game.snapshot().variable("blessed")]).toEqual([[], 7]);
});

test("a command from between two ticks goes into the next, until the plugin is disabled", async () => {
  let room!: PluginRoom;
  const { game, failures } = await withPlugins({ name: "late", start: (given) => (room = given) });
  for (const value of [5, 0.5, 6]) {
    room.submit({ kind: "setVariable", variable: "blessed", value });
    game.step();
  }
  expect([game.snapshot().variable("blessed"), failures.length]).toEqual([5, 1]);
});

test.each([
  [undefined, "createGame: options:"],
  [{ pack: "horde" }, 'pack: it must be what "await loadPack()" gives'],
  [{ pack, sead: 1 }, '"sead"'],
  [{ pack, seed: -1 }, "seed:"],
  [{ pack, bots: 5000 }, "5000 bots do not fit"],
  [{ pack, save: new Uint8Array(3) }, "it is not a Lockstride save"],
  [{ pack, plugins: [{ name: "idle" }] }, 'plugins.0: it has neither "start" nor "tick"'],
])("bad options %# are refused with the cause", async (options, cause) => {
  await expect(createGame(options as never)).rejects.toThrow(cause);
});

test("a mod's mistakes come as values", async () => {
  const mod = scratchFolder({
    "mod.yaml": "mod: { id: crates, game: workshop }",
    "types.yaml": "types:\n  crate: { helth: 3 }\n",
  });
  await expect(loadPack("test/support/packs/workshop", { mods: [mod] })).rejects.toMatchObject({
    errors: [{ file: expect.stringContaining("types.yaml"), line: 2, message: expect.stringContaining("helth") }],
  });
});
