import { describe, expect, it } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { fieldPack, Playthrough } from "../../support/yaml-pack.ts";

const GUN = "{ hitscan: true, range: 20, damage: 20, cooldown: 300ms }";
const EYES = 1.62;

/** A runner at (2.5, 16.5), with a dummy ten cells to the east. */
async function range({ attack = GUN, field = "", more = "", dummy = "[12.5, 16.5]", enemies = "" } = {}) {
  const base = `game: { id: test, tickRate: 30 }\nlocations: { field: { map: field.txt, ${field} } }`;
  const yaml = `
player: { type: runner, start: home }
markers: { home: { at: [2.5, 16.5] }, away: { at: [12.5, 28.5] } }
factions: { runners: { enemies: [dummies, ${enemies}] }, dummies: { enemies: [runners] } }
placements: { dummy: { type: dummy, at: ${dummy} } }
types:
  runner: { extends: friend, body: { radius: 0.35 }, direct: {}, attack: ${attack} }
  dummy: { body: { radius: 0.3, speed: 6, height: 1.8 }, health: 100, faction: dummies }
  friend: { extends: dummy, faction: runners }
  pillar: { body: { radius: 0.5, height: 3 } }
  dart: { projectile: true, body: { radius: 0.1, speed: 30 } }
  sentry: { extends: dummy, sight: { range: 20 }, attack: ${GUN}, on: { sight: attack } }
actions:
  stroll: { do: { as: { nearest: anywhere, type: dummy }, walkTo: away } }
  banish: { do: { teleport: { nearest: anywhere, type: dummy }, at: { marker: away } } }
${more}`;
  return (await Playthrough.start(fieldPack(yaml, { "base.yaml": base }))).join().run();
}

function fire(game: Playthrough, aim: { yaw?: number; pitch?: number; seenTick?: number } = {}, player = 1) {
  return game.send({ kind: "input", sequence: 1, buttons: Buttons.fire, ...aim }, player);
}

function yawTo(game: Playthrough, { x, y }: { x: number; y: number }, player = 1): number {
  return Math.atan2(y - game.body(player).y, x - game.body(player).x);
}

const endings = (game: Playthrough) => game.events("shot").map(({ name }) => name);
const health = (game: Playthrough) => game.entity("dummy").health;

describe("a shot", () => {
  it("goes from the eyes to the near side of what it hits", async () => {
    const game = fire(await range()).run();
    const [shot] = game.events("shot");
    expect(shot).toMatchObject({ name: "body", entity: game.body().id, other: game.entity("dummy").id });
    expect([shot.x, shot.y, shot.value / 65536].map((part) => part.toFixed(2))).toEqual(["12.20", "16.50", `${EYES}`]);
    expect(health(game)).toBe(80);
  });

  it.each([
    ["beside", { yaw: 0.05 }, "air"],
    ["over", { pitch: 0.05 }, "air"],
    ["short of", { pitch: -0.3 }, "world"],
    ["away from", { yaw: Math.PI }, "world"],
  ])("misses if it is aimed %s the target", async (_, aim, ending) => {
    const game = fire(await range(), aim).run();
    expect([endings(game), health(game)]).toEqual([[ending], 100]);
  });

  it("ends at its range", async () => {
    const game = fire(await range({ dummy: "[23.5, 16.5]" })).run();
    expect([endings(game), game.events("shot")[0].x.toFixed(2), health(game)]).toEqual([["air"], "22.85", 100]);
  });

  it("keeps to its cooldown, however many inputs ask", async () => {
    const game = await range();
    for (let tick = 0; tick < 20; tick++) fire(fire(game)).run();
    expect(game.events("shot").map(({ tick }) => tick)).toEqual([2, 11, 20]);
  });

  it.each([
    ["a tall box", "solids: [{ box: [7, 15, 0, 0.01, 3, 2] }]", 100],
    ["a low box", "solids: [{ box: [7, 15, 0, 1, 3, 1.5] }]", 80],
    ["a wall", "painted: { blocked: [[7, 16]] }", 100],
    ["a low wall", "painted: { blocked: [[7, 16]] }, wallHeight: 1", 80],
  ])("meets %s as its height says", async (_, field, left) => {
    expect(health(fire(await range({ field })).run())).toBe(left);
  });

  it.each([
    ["friend", 80],
    ["pillar", 100],
  ])("with a %s in the way leaves the target %i", async (type, left) => {
    const game = (await range()).send({ kind: "spawn", type, x: 7, y: 16.5 }).run();
    expect([health(fire(game).run()), game.events("damaged").length]).toEqual([left, left === 80 ? 1 : 0]);
  });

  it.each([
    ["runners", 80],
    ["", 100],
  ])("between players whose enemies include '%s' leaves both %i", async (enemies, left) => {
    const game = (await range({ enemies })).join(2).run().send({ kind: "move", x: 2.5, y: 10 }, 2).run(60);
    fire(fire(game, { yaw: yawTo(game, game.body(2)) }), { yaw: yawTo(game, game.body(1), 2) }, 2).run();
    expect([game.body(1).health, game.body(2).health]).toEqual([left, left]);
  });

  it("bursts where it ends, if it has an area", async () => {
    const attack = "{ hitscan: true, damage: 20, area: 1.5 }";
    expect(health(fire(await range({ attack }), { pitch: -Math.atan(EYES / 9) }).run())).toBe(80);
    expect(health(fire(await range({ attack }), { pitch: -Math.atan(EYES / 7) }).run())).toBe(100);
  });

  it("is not fired from a zone that forbids fighting, and does no harm in one", async () => {
    const zone = (x: number) => ({ more: `zones: { calm: { area: [${x}, 0, 5, 32], allow: { fighting: false } } }` });
    const [from, into] = [fire(await range(zone(0))).run(), fire(await range(zone(10))).run()];
    expect([endings(from), health(from), endings(into), health(into)]).toEqual([[], 100, ["body"], 100]);
  });
});

describe("other strikes by hand", () => {
  it.each([
    ["[4.1, 16.5]", 80],
    ["[4.3, 16.5]", 100],
  ])("a swing at %s lands at its impact, and leaves %i", async (dummy, left) => {
    const game = fire(await range({ attack: "{ range: 1, damage: 20, impactAt: 100ms }", dummy })).run(3);
    expect([health(game), health(game.run()), endings(game)]).toEqual([100, left, []]);
  });

  it.each([
    ["", 80],
    ["solids: [{ box: [7, 15, 0, 1, 3, 2] }]", 100],
  ])("a projectile flies the way the player looks, until a solid: %s", async (field, left) => {
    expect(health(fire(await range({ attack: "{ projectile: dart, damage: 20 }", field })).run(15))).toBe(left);
  });
});

describe("lag", () => {
  /** Fires at where the walking dummy was some ticks before the latest, and says that it saw `claim(that tick)`. */
  async function hitsInThePast(lag: number, claim = (tick: number) => tick, field = ""): Promise<boolean> {
    const game = (await range({ dummy: "[12.5, 10.5]", field })).send({ kind: "act", action: "stroll" }, 1).run(30);
    const [yaw, seenTick] = [yawTo(game, game.entity("dummy")), claim(game.state.tick)];
    return health(fire(game.run(lag), { yaw, seenTick }).run()) < 100;
  }

  it.each([0, 1, 7, 15])("of %i ticks is made up for", async (lag) => {
    expect(await hitsInThePast(lag)).toBe(true);
  });

  it("is made up for no further than half a second, whatever is claimed", async () => {
    expect([await hitsInThePast(18), await hitsInThePast(18, () => 1)]).toEqual([false, false]);
    expect(await hitsInThePast(15, () => 1)).toBe(true);
  });

  it.each([0, 2 ** 31 - 1])("is none if the tick that was seen is %i", async (claim) => {
    expect([await hitsInThePast(0, () => claim), await hitsInThePast(7, () => claim)]).toEqual([true, false]);
  });

  it("takes no shot through a wall", async () => {
    expect(await hitsInThePast(7, undefined, "solids: [{ box: [7, 15, 0, 0.5, 3, 3] }]")).toBe(false);
  });

  it("is made up for alike by a replica that has just been given the state", async () => {
    const [game, replica] = [await range({ dummy: "[12.5, 10.5]" }), await range({ dummy: "[12.5, 10.5]" })];
    game.send({ kind: "act", action: "stroll" }, 1).run(30);
    const aim = { yaw: yawTo(game, game.entity("dummy")), seenTick: game.state.tick };
    replica.simulation.restore(game.run(10).simulation.checkpoint());
    expect([game, replica].map((each) => health(fire(each, aim).run()))).toEqual([80, 80]);
    expect(replica.simulation.hash()).toBe(game.simulation.hash());
  });

  it("is not made up for across a teleport", async () => {
    const game = (await range()).run(20).send({ kind: "act", action: "banish" }, 1).run(2);
    expect(health(fire(game, { seenTick: 20 }).run())).toBe(100);
    expect(health(fire(game.run(9), { yaw: yawTo(game, game.entity("dummy")), seenTick: 20 }).run())).toBe(80);
  });

  it("leaves nothing in the state of what stands still", async () => {
    const game = (await range()).send({ kind: "act", action: "stroll" }, 1).run(30);
    const moves = () => Array.from(game.state.column("entities", "pastY")).filter(Boolean).length;
    expect([moves(), game.run(90) && moves()]).toEqual([15, 0]);
  });

  it("takes no state in a pack where nobody aims", () => {
    expect(fieldPack("types: { runner: { body: { speed: 5 }, direct: {} } }").tables.pastTicks.rows).toBe(0);
  });
});

describe("a creature with a hitscan attack", () => {
  it.each([
    ["nothing", "", true],
    ["a box that hides all but the head", "solids: [{ box: [3, 10, 0, 0.5, 12, 1.3] }]", true],
    ["a tall box", "solids: [{ box: [5, 10, 0, 1, 12, 2] }]", false],
  ])("with %s between", async (_, field, hits) => {
    const game = (await range({ field })).send({ kind: "spawn", type: "sentry", x: 9.5, y: 16.5 }).run(17);
    expect([game.body().health < 100, endings(game).length > 0]).toEqual([hits, hits]);
  });
});
