import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Match } from "../../../host/room/match.ts";
import { SyncTest } from "../../../host/room/sync-test.ts";
import { cornerOf, describeActions } from "../../../host/simulation/actions.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { fieldPack, mistakes, playField, type Playthrough } from "../../support/yaml-pack.ts";

const BUILDING = `
playerVariables: { gold: 100 }
roomVariables: { stone: 1000, built: 0 }
factions: { ours: { enemies: [theirs] }, theirs: { enemies: [ours] } }
markers: { west: { at: [0.5, 15.5] }, east: { at: [31.5, 15.5] } }
routes: { road: { from: west, to: east } }
types:
  wall: { footprint: [1, 16], health: 10, faction: ours, cost: { room.stone: 1 } }
  tower:
    footprint: [2, 2]
    health: 50
    faction: ours
    cost: { player.gold: 30 }
    attack: { range: 9, damage: 1, projectile: bolt }
    on: { sight: attack }
  bolt: { projectile: true, body: { speed: 20, radius: 0.1 } }
  orc: { body: { speed: 4 }, health: 500, faction: theirs, attack: { damage: 25 } }
actions:
  build:
    place: [tower, wall]
    cost: { player.gold: 5 }
    keepOpen: road
    do: [{ set: room.built += target.health }, { if: chosen == wall, event: wall }]
  hire: { types: [orc, stone], do: { spawn: chosen, controlled: true, at: { marker: west } } }
  gamble: { if: "random(0, 1)", do: [] }
`;

const build = (game: Playthrough, type: string, x: number, y: number) =>
  game.send({ kind: "act", action: "build", type, x, y }, 1);
const refusals = (game: Playthrough) => game.events("refused").map(({ name }) => name);
const blocked = (game: Playthrough) =>
  Array.from(game.state.ground("field")).flatMap((cost, cell) => (cost ? [] : [[cell % 32, cell >> 5]]));

describe("an action that places", () => {
  it("builds the chosen type on whole cells, for the price of both", async () => {
    const game = build(await playField(BUILDING), "tower", 5.7, 5.2).run();
    expect(game.state.entities("tower")).toMatchObject([{ x: 6, y: 5, player: 1 }]);
    expect(blocked(game)).toEqual([
      [5, 4],
      [6, 4],
      [5, 5],
      [6, 5],
    ]);
    expect([game.state.player(1)?.variables.gold, game.state.variable("built"), game.signals()]).toEqual([65, 50, []]);
  });

  it("takes nothing for what it refuses, and sees what was built earlier in the tick", async () => {
    const game = await playField(BUILDING);
    game.send({ kind: "spawn", type: "orc", x: 28.5, y: 28.5 });
    for (const [x, y] of [
      [6, 5],
      [7, 6],
      [28, 28],
      [10, 10],
      [20, 20],
    ])
      build(game, "tower", x, y);
    build(game, "orc", 3, 3).run();
    expect(refusals(game)).toEqual([
      "the ground is not free",
      "the ground is not free",
      "the player cannot afford it",
      "that is not one of the choices",
    ]);
    expect(game.state.player(1)?.variables.gold).toBe(30);
  });

  it("refuses to cut a named route, until another way opens", async () => {
    const game = build(build(await playField(BUILDING), "wall", 9.5, 8), "wall", 10.5, 24).run();
    expect(refusals(game)).toEqual(["that would block the way"]);
    game.send({ kind: "remove", target: game.state.entities("wall")[0].id }).run();
    expect(blocked(build(game, "wall", 10.5, 24).run())).toHaveLength(16);
    expect(game.signals("wall")).toHaveLength(2);
  });

  it("is previewed exactly as it turns out, with no change to the state", async () => {
    const game = await playField(BUILDING.replace("gold: 100", "gold: 100000"));
    const aims = fc.sample(fc.tuple(fc.nat(1), fc.nat(32 * 64), fc.nat(32 * 64)), { seed: 5, numRuns: 80 });
    for (const [index, x, y] of aims) {
      const { type, footprint } = describeActions(game.pack)[0].choices[index];
      const intent = { kind: "act", action: "build", type, x: x / 64, y: y / 64 } as const;
      const [hash, before] = [game.simulation.hash(), refusals(game).length];
      const preview = game.simulation.queries.refusal(1, intent);
      game.simulation.queries.refusal(1, { kind: "act", action: "gamble" });
      expect(game.simulation.hash()).toBe(hash);
      expect(refusals(game.send(intent, 1).run())[before]).toBe(preview);
      expect(game.simulation.queries.path([0, 15], [31, 15])).toBeDefined();
      const [built, corner] = [game.state.entities().at(-1), cornerOf(footprint, intent, { width: 32, height: 32 })];
      if (!preview) expect(built).toMatchObject({ x: corner.x + footprint[0] / 2, y: corner.y + footprint[1] / 2 });
    }
    expect(new Set(refusals(game))).toEqual(new Set(["the ground is not free", "that would block the way"]));
  });
});

describe("a footprint", () => {
  it("is walked round, is shot over, and opens when its owner dies", async () => {
    const game = build(build(await playField(BUILDING), "wall", 9.5, 8), "tower", 7, 5).run();
    game.send({ kind: "spawn", type: "orc", x: 12.5, y: 5 }).run(20);
    const [[orc], [tower]] = [game.state.entities("orc"), game.state.entities("tower")];
    expect(orc.health).toBeLessThan(500);
    game.send({ kind: "chase", target: tower.id, entities: [orc.id] }).run(30);
    expect(game.entity(orc.id).y).toBeGreaterThan(12);
    game.runUntil((state) => !state.entity(tower.id)?.alive, 100);
    expect(blocked(game)).toHaveLength(16);
  });

  it("is the same with cold caches, and after a reload", () => {
    const match = new Match({ kernel: checkedKernel, pack: fieldPack(BUILDING) });
    const twin = new SyncTest(match.simulation);
    match.join("Ann");
    match.command({ kind: "spawn", type: "orc", x: 1, y: 5 });
    match.command({ kind: "attackMove", x: 30, y: 5, entities: [1] });
    for (let tick = 0; tick < 60; tick++) {
      if (tick % 10 === 1) match.command({ kind: "spawn", type: "tower", x: 5 + tick / 3, y: 5 });
      twin.check(match.step());
    }
    const ground = match.simulation.snapshot().ground("field");
    match.reload(fieldPack(`${BUILDING}\nsounds: { hum: {} }`));
    expect(match.simulation.snapshot().ground("field")).toEqual(ground);
    const standing = match.simulation
      .snapshot()
      .entities("tower")
      .filter(({ alive }) => alive);
    expect(standing.length).toBeGreaterThan(0);
    expect(Array.from(ground).filter((cost) => cost === 0)).toHaveLength(standing.length * 4);
  });
});

it("spawns the type that the player chose", async () => {
  const game = (await playField(BUILDING)).send({ kind: "act", action: "hire", type: "orc" }, 1);
  game.send({ kind: "act", action: "hire" }, 1).run();
  expect(game.state.entities()).toMatchObject([{ type: "orc", player: 1 }]);
  expect(refusals(game)).toEqual(["that is not one of the choices"]);
});

it.each([
  ["actions: { a: { cost: { gold: 1 }, do: [] } }\nplayerVariables: { gold: 0 }", 'did you mean "player.gold"'],
  ["actions: { a: { aim: cell } }", 'this is required, unless the action has "place"'],
  ["actions: { a: { place: stone, aim: entity } }", "aims at a cell"],
  ["actions: { a: { place: stone, keepOpen: road } }", 'there is no route "road"'],
  ["types: { cart: { footprint: [2, 2], body: { speed: 1 } } }", "a type that moves cannot have a footprint"],
  ["types: { moss: { local: true, health: 1 } }", "a local type is decoration"],
  ["types: { moss: { local: true } }\nactions: { a: { place: moss } }", "this type is local"],
  ["zones: { pond: { area: [30, 0, 4, 4] } }", "this reaches outside the map, which is 32 by 32"],
])("reports the mistake in %j", (yaml, message) => {
  expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
});
