import { describe, expect, it } from "vitest";
import { playField } from "../../support/yaml-pack.ts";

const YAML = `
factions: { red: { enemies: [blue] }, blue: { enemies: [red] } }
placements: { guard: { type: guard, at: [30.5, 30.5] } }
types:
  knight:
    body: { speed: 3 }
    health: 10
    faction: red
    attack: { impactAt: 300ms, cooldown: 500ms, combo: [{ damage: 1 }, { damage: 2 }, { damage: 10, area: 2 }] }
  redFencer: { body: { speed: 3 }, health: 5, faction: red, attack: { damage: 5, impactAt: 200ms } }
  blueFencer: { body: { speed: 3 }, health: 5, faction: blue, attack: { damage: 5, impactAt: 200ms } }
  archer: { body: { speed: 3 }, health: 5, faction: red, attack: { range: 20, damage: 7, projectile: arrow, cooldown: 60s } }
  arrow: { body: { radius: 0.1, speed: 60 }, projectile: true }
  dummy: { body: { radius: 0.4 }, health: 100, faction: blue }
  guard: { body: { speed: 3 }, health: 1, faction: blue, respawn: 2s }
`;

/** Spawns [type, x, y] in order. Their ids count from 2. */
async function arena(...fighters) {
  const game = await playField(YAML);
  for (const [type, x, y] of fighters) game.send({ kind: "spawn", type, x, y });
  return game.run();
}

const chase = (entity, target) => ({ kind: "chase", target, entities: [entity] });
const blows = (game) => game.events("damaged").map(({ entity, value }) => [entity, value]);

describe("a combo", () => {
  it("has three strikes, each landing by its animation clock, and starts again", async () => {
    const game = (await arena(["knight", 5, 5], ["dummy", 6, 5])).send(chase(2, 3)).run(3);
    expect(game.entity(2)).toMatchObject({ animation: "attack", animationTicks: 2, strike: 0 });
    expect(blows(game)).toEqual([]);
    game.run(17);
    const start = game.events("swung")[0].tick;
    expect(game.events("swung").map(({ tick, value }) => [tick - start, value])).toEqual([
      [0, 0],
      [5, 1],
      [10, 2],
      [15, 0],
    ]);
    expect(game.events("damaged").map(({ tick, value }) => [tick - start, value])).toEqual([
      [3, 1],
      [8, 2],
      [13, 10],
      [18, 1],
    ]);
  });

  it("starts again after a pause", async () => {
    const game = (await arena(["knight", 5, 5], ["dummy", 6, 5])).send(chase(2, 3)).run(5);
    game
      .send({ kind: "stop", entities: [2] })
      .run(20)
      .send(chase(2, 3))
      .run(5);
    expect(blows(game)).toEqual([
      [3, 1],
      [3, 1],
    ]);
  });

  it("hurts every enemy in its area once, and no friend", async () => {
    const game = await arena(["knight", 5, 5], ["dummy", 6, 5], ["dummy", 8, 5], ["dummy", 9, 5], ["archer", 6, 6]);
    expect(blows(game.send(chase(2, 3)).run(15)).slice(2)).toEqual([
      [3, 10],
      [4, 10],
    ]);
  });
});

describe("a strike", () => {
  it("lets two fighters kill each other", async () => {
    const game = (await arena(["redFencer", 5, 5], ["blueFencer", 12, 5])).send(chase(2, 3)).send(chase(3, 2)).run(30);
    const [first, second] = game.events("killed");
    expect([first.tick, first.entity, first.other]).toEqual([second.tick, second.other, second.entity]);
  });

  it("is resolved after movement, so it misses a target that has got away", async () => {
    const game = await arena(["knight", 5, 5], ["blueFencer", 6.2, 5]);
    game
      .send(chase(2, 3))
      .send({ kind: "move", x: 30, y: 5, entities: [3] })
      .run(6);
    expect([game.events("swung").length, blows(game)]).toEqual([1, []]);
  });

  it("is cancelled by a new order, but its cooldown is not", async () => {
    const game = (await arena(["redFencer", 5, 5], ["dummy", 6, 5])).send(chase(2, 3)).run();
    game.send({ kind: "face", x: 5, y: 9, entities: [2] }).run();
    expect(game.entity(2).facing).toBeCloseTo(Math.PI / 2, 2);
    expect(blows(game.send(chase(2, 3)).run(9))).toEqual([]);
    expect(blows(game.run(2))).toEqual([[3, 5]]);
  });

  it("is never aimed at a friend, whom a chase only follows", async () => {
    const game = (await arena(["knight", 5, 5], ["archer", 15, 5])).send(chase(2, 3)).run(60);
    expect(game.entity(2)).toMatchObject({ order: "chase", animation: "idle", x: expect.closeTo(13.8, 0) });
    expect(game.events("swung")).toEqual([]);
  });

  it("does not reach through a wall: the fighter goes round", async () => {
    const game = await arena(["archer", 5.5, 5.5], ["dummy", 7.5, 5.5]);
    game.send({ kind: "setCells", x: 6, y: 0, width: 1, height: 12, blocked: true }).send(chase(2, 3)).run(10);
    expect(game.events("swung")).toEqual([]);
    expect(blows(game.run(60))).toEqual([[3, 7]]);
  });
});

describe("a projectile", () => {
  it("passes friends, hits the first enemy however fast it flies, and credits its shooter", async () => {
    const game = await arena(["archer", 2, 5], ["dummy", 20, 5], ["knight", 6, 5], ["dummy", 11, 5.3]);
    game.send(chase(2, 3)).run(10);
    expect(game.events("damaged")).toMatchObject([{ entity: 5, other: 2, value: 7 }]);
    expect(game.state.entities("arrow")).toEqual([]);
  });

  it("stops at a wall", async () => {
    const game = (await arena(["archer", 2, 5.5], ["dummy", 20, 5.5])).send(chase(2, 3)).run();
    game.send({ kind: "setCells", x: 12, y: 5, width: 1, height: 1, blocked: true }).run(10);
    expect(blows(game)).toEqual([]);
    expect(game.events("removed", "arrow")[0].x).toBeCloseTo(12, 1);
  });
});

describe("death", () => {
  it("leaves a corpse that takes no orders, and is then removed", async () => {
    const game = (await arena(["redFencer", 5, 5], ["blueFencer", 6, 5])).send(chase(2, 3)).run(4);
    expect(game.entity(3)).toMatchObject({ alive: false, health: 0, animation: "death" });
    expect(game.entity(2)).toMatchObject({ order: "none", target: 0 });
    expect(
      game
        .send({ kind: "stop", entities: [3] })
        .run()
        .events("refused")[0].name,
    ).toBe("the entity is dead");
    expect(game.run(10).state.entity(3)).toBeUndefined();
  });

  it("ends in a respawn at home, with the same id, for a type that respawns", async () => {
    const game = (await arena(["redFencer", 20, 30.5])).send({ kind: "move", x: 21, y: 30.5, entities: [1] }).run(40);
    game.send(chase(2, 1)).run(40);
    expect(game.events("respawned")[0].tick - game.events("killed")[0].tick).toBe(20);
    expect(game.entity("guard")).toMatchObject({ id: 1, alive: true, health: 1, x: 30.5, y: 30.5 });
  });
});
