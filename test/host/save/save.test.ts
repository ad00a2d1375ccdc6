import { describe, expect, it } from "vitest";
import { decodeSave, encodeSave, SaveError } from "../../../host/save/save-file.ts";
import { loadGame, newGame, saveGame } from "../../../host/save/save.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel as kernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const text = (bytes) => new TextDecoder().decode(bytes);
const bytesOf = (json) => new TextEncoder().encode(json);

function meleeSave(ticks) {
  const simulation = new Simulation(kernel, meleePack);
  for (const bundle of meleeBundles(1, ticks)) simulation.step(bundle);
  return saveGame(simulation, meleePack);
}

describe("with its own kernel and pack, a save", () => {
  it("goes on with the same hashes from any tick", () => {
    const original = new Simulation(kernel, meleePack, 3);
    let resumed = new Simulation(kernel, meleePack, 3);
    for (const bundle of meleeBundles(3, 400)) {
      [original, resumed].forEach((simulation) => simulation.step(bundle));
      expect(resumed.hash()).toBe(original.hash());
      const save = decodeSave(encodeSave(saveGame(resumed, meleePack)));
      resumed = new Simulation(kernel, meleePack, 99);
      expect(loadGame(resumed, meleePack, save)).toEqual({ exact: true, lost: [] });
    }
  });

  it("writes references as ids, and keeps local state beside the game", () => {
    const local = { camera: { yaw: 1.5 }, note: "夜 <b>" };
    const save = decodeSave(encodeSave({ ...meleeSave(30), local }));
    expect(save.local).toEqual(local);
    expect(save.state.tables.entities.columns.type.slice(0, 3)).toEqual(["den", "stairs", "knight"]);
    expect(save.state.tables.room.columns.variables).toEqual({ fallen: [expect.any(Number)] });
  });
});

describe("a save file", () => {
  const good = encodeSave(meleeSave(200));

  it("opens after an editor has indented it, changed its line ends and added a byte order mark", () => {
    const edited = `\uFEFF${JSON.stringify(JSON.parse(text(good)), null, 2).replaceAll("\n", "\r\n")}\r\n`;
    expect(decodeSave(bytesOf(edited))).toEqual(decodeSave(good));
  });

  it("opens after a tool has reordered its keys", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(decodeSave(bytesOf(JSON.stringify(JSON.parse(text(good)), reversed)))).toEqual(decodeSave(good));
  });

  it.each([
    ["it is empty", new Uint8Array()],
    ["cut short", good.subarray(0, 900)],
    ["does not match its checksum", bytesOf(text(good).replace('"lastId":[', '"lastId":[1'))],
    ["not a Lockstride save", bytesOf('{"version":1}')],
    ["not a Lockstride save", Uint8Array.of(0x89, 0x50, 0x4e, 0x47)],
    ["it is a replay", bytesOf("LOCKREPL\x01")],
    ["newer Lockstride: its version is 7", bytesOf(text(good).replace('"version":1', '"version":7'))],
  ])("is refused when %s", (cause, bytes) => {
    expect(() => decodeSave(bytes)).toThrow(cause);
  });

  it("is brought up to date by each migration after its version, in order", () => {
    const append = (word) => (save) => ({ ...save, game: `${save.game} ${word}` });
    const migrations = [append("two"), append("three")];
    expect(decodeSave(good, migrations).game).toBe("melee two three");
    expect(decodeSave(bytesOf(text(good).replace('"version":1', '"version":2')), migrations).game).toBe("melee three");
  });

  it("from another game is refused by name", () => {
    const save = { ...decodeSave(good), game: "chess" };
    expect(() => loadGame(new Simulation(kernel, meleePack), meleePack, save)).toThrow('from the game "chess"');
  });

  it("with any value changed, and a checksum to match, is refused and changes nothing, or else plays", () => {
    const random = seededRandom(1);
    const simulation = new Simulation(kernel, meleePack);
    const pick = (list) => list[between(random, 0, list.length - 1)];
    const outcomes = { refused: 0, played: 0 };
    for (let trial = 0; trial < 1500; trial++) {
      const save = { ...decodeSave(good), pack: trial % 3 ? "another" : meleePack.fingerprint };
      let [parent, key] = [save, "state"];
      while (parent[key] && typeof parent[key] === "object" && Object.keys(parent[key]).length && random() < 0.95) {
        [parent, key] = [parent[key], key === "state" && random() < 0.8 ? "tables" : pick(Object.keys(parent[key]))];
      }
      parent[key] = pick([0, 1, 3, -1, 0.5, 2 ** 30, 2 ** 40, "wolf", "", null, [], {}, undefined]);
      const before = simulation.hash();
      try {
        loadGame(simulation, meleePack, decodeSave(encodeSave(save)));
      } catch (error) {
        expect(error).toBeInstanceOf(SaveError);
        expect(simulation.hash()).toBe(before);
        outcomes.refused++;
        continue;
      }
      for (let tick = 0; tick < 5; tick++) simulation.step();
      simulation.restore(simulation.checkpoint());
      outcomes.played++;
    }
    expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(200);
  });
});

const FARM = `
game: { id: farm, modes: [day, night] }
player: { type: farmer, start: gate }
roomVariables: { eggs: 0, rain: 0 }
playerVariables: { coins: 0 }
locations: { yard: { map: yard.txt }, barn: { map: yard.txt } }
markers: { gate: { location: yard, at: [1.5, 1.5] } }
placements:
  hen: { type: hen, location: yard, at: [8.5, 8.5] }
  pump: { type: post, location: yard, at: [3.5, 8.5] }
  owl: { type: hen, location: barn, at: [2.5, 2.5] }
actions: { sell: { cooldown: 10s, do: { set: player.coins += 7 } } }
types:
  farmer: { body: { speed: 2 }, health: 50 }
  goose: { body: { speed: 1 }, health: 9 }
  hen: { body: { speed: 1 }, variables: { laid: 0 }, timers: { lay: { every: 1s, do: [{ set: room.eggs += 1 }, { set: self.laid += 1 }] } } }
  post: {}
`;
const OPEN = "................\n".repeat(16);
const farm = (yaml = FARM, map = OPEN) => compiled(new Map(Object.entries({ "farm.yaml": yaml, "yard.txt": map })));

/** Three seconds in: the farmer is in mid-walk, and has sold something. */
async function farmSave() {
  const game = (await Playthrough.start(farm())).join().send({ kind: "setMode", location: "yard", mode: 1 });
  for (const x of [12, 14]) game.send({ kind: "spawn", type: "goose", location: "yard", x, y: 12 });
  game.send({ kind: "setCells", location: "yard", x: 13, y: 14, width: 2, height: 1, blocked: true });
  game.send({ kind: "act", action: "sell" }, 1).send({ kind: "move", x: 14.5, y: 1.5 }, 1).run(30);
  return decodeSave(encodeSave(saveGame(game.simulation, game.pack)));
}

async function opened(pack) {
  const game = await Playthrough.start(pack);
  const { exact, lost } = loadGame(game.simulation, pack, await farmSave());
  game.simulation.restore(game.simulation.checkpoint());
  expect(exact).toBe(false);
  return { game, lost };
}

describe("a save opens after its pack has", () => {
  it("gained things, which reorder every table, and the walk goes on round a new wall", async () => {
    const yaml = FARM.replace("eggs: 0", "acorns: 4, eggs: 0")
      .replace("coins: 0", "axes: 2, coins: 0")
      .replace("[day, night]", "[night, dawn, day]")
      .replace("locations: {", "locations: { attic: { map: yard.txt },")
      .replace("placements:", "placements:\n  bell: { type: bell, location: yard, at: [5.5, 5.5] }")
      .replace("actions: {", "actions: { bow: { do: stop },")
      .replace(
        "variables: { laid: 0 }, timers: {",
        "variables: { age: 6, laid: 0 }, timers: { grow: { every: 1s, do: { set: self.age += 1 } },",
      );
    const walled = OPEN.replace(/^(.{10})./gm, (_, left, at) => left + (at < 17 * 5 ? "#" : "."));
    const { game, lost } = await opened(farm(`${yaml}  bell: { on: { spawn: { set: room.rain = 9 } } }\n`, walled));
    expect(lost).toEqual([]);
    expect(["acorns", "eggs", "rain"].map((name) => game.state.variable(name))).toEqual([4, 3, 9]);
    expect(game.state.player(1)).toMatchObject({
      variables: { axes: 2, coins: 7 },
      cooldownTicks: { bow: 0, sell: 71 },
    });
    expect(game.entity("hen")).toMatchObject({ type: "hen", location: "yard", variables: { age: 6, laid: 3 } });
    expect(game.entity("bell")).toMatchObject({ id: 7, x: 5.5 });
    expect(game.state.location("yard")).toMatchObject({ mode: 0, clock: 30 });
    expect(game.state.ground("yard")[14 * 16 + 13]).toBe(0);
    expect(game.run(100).body().x).toBeCloseTo(14.5, 1);
    expect(game.entity("hen").variables).toMatchObject({ age: 16, laid: 13 });
  });

  it("lost things, and says which", async () => {
    const yaml = FARM.replace(/^ {2}(goose|pump|owl):.*\n/gm, "")
      .replace(", barn: { map: yard.txt }", "")
      .replace(", rain: 0", "")
      .replace("[day, night]", "[day]");
    const { game, lost } = await opened(farm(yaml));
    expect(lost.toSorted()).toEqual([
      'a "goose" was removed, because that type no longer exists (2 times)',
      'a "hen" was removed, because its location no longer exists',
      'a "post" was removed, because the game no longer places it there',
      "a change to the ground was undone, because those cells no longer exist",
      'the location "barn" no longer exists',
      'the room variable "rain" no longer exists',
      'the world mode "night" no longer exists',
    ]);
    expect(
      game
        .run(60)
        .state.entities()
        .map(({ type }) => type),
    ).toEqual(["hen", "farmer"]);
    expect(game.body()).toMatchObject({ id: 4, x: expect.closeTo(14.5, 1) });
  });

  it("a smaller map, less health, less room and another tick rate", async () => {
    const yaml = FARM.replace("id: farm", "id: farm, tickRate: 30, capacity: { entities: 5 }").replace(
      "health: 50",
      "health: 20",
    );
    const { game, lost } = await opened(farm(yaml, "..........\n".repeat(10)));
    expect(lost).toContain("there is no room for all the entities, so one was left out");
    expect(game.state.entities("goose")).toMatchObject([{ x: expect.closeTo(9.5, 0), y: expect.closeTo(9.5, 0) }]);
    expect([game.body().health, game.state.player(1).cooldownTicks.sell]).toEqual([20, 213]);
  });

  it("lost the player's type, and gives the player the new one", async () => {
    const { game } = await opened(farm(FARM.replaceAll("farmer", "shepherd")));
    expect([game.body().type, game.state.player(1).variables.coins]).toEqual(["shepherd", 7]);
  });
});

describe("a pack that starts from a save", () => {
  it("has its world at tick 0, with no players and with the game's own seed", async () => {
    const pack = { ...farm(), start: (await farmSave()).state };
    const [one, again, other] = [5, 5, 6].map((seed) => newGame(kernel, pack, seed));
    const snapshot = one.snapshot();
    expect([snapshot.tick, snapshot.seed, snapshot.variable("eggs"), snapshot.players()]).toEqual([0, 5, 3, []]);
    expect(snapshot.entities().map(({ type }) => type)).toEqual(["hen", "hen", "post", "goose", "goose"]);
    expect([again.hash() === one.hash(), other.hash() === one.hash()]).toEqual([true, false]);
  });
});
