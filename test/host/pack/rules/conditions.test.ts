import { expect, test } from "vitest";
import { playField, type Playthrough } from "../../../support/yaml-pack.ts";

/** A player's knight at (4.5, 4.5), and one entity of the type under test at (8.5, 4.5). */
async function meet(type: string, more = "", files = {}): Promise<Playthrough> {
  const yaml = `
player: { type: knight, start: home }
markers: { home: { at: [4.5, 4.5] }, far: { at: [14.5, 4.5] } }
factions: { good: { enemies: [bad] }, bad: { enemies: [good] } }
roomVariables: { zero: 0 }
playerVariables: { kills: 0 }
types:
  knight: { body: { speed: 5 }, health: 77, faction: good, attack: { damage: 6, cooldown: 500ms } }
  tested: ${type}
`;
  const game = await playField(yaml, { "more.yaml": more, ...files });
  return game.send({ kind: "spawn", type: "tested", x: 8.5, y: 4.5 });
}

const tested = (game: Playthrough): number => game.run().state.entities("tested")[0].id;

test("spawn runs once, and timers repeat or fire once", async () => {
  const game = await meet(`{
    timers: { beat: { every: 1s, do: { event: beat } }, once: { do: { event: once } } },
    on: { spawn: [{ event: born }, { startTimer: once, after: 500ms }] } }`);
  game.run(35);
  expect(game.signals("born")).toHaveLength(1);
  expect(game.signals("once")).toHaveLength(1);
  const beats = game.events("signal", "beat").map(({ tick }) => tick);
  expect(beats.slice(1, 3).map((tick, index) => tick - beats[index])).toEqual([10, 10]);
});

test("a stopped timer does not fire", async () => {
  const game = await meet(`{ timers: { once: { do: { event: once } } },
    on: { spawn: [{ startTimer: once, after: 500ms }, { stopTimer: once }] } }`);
  expect(game.run(20).signals()).toEqual([]);
});

test("touch names whoever overlaps it", async () => {
  const game = await meet("{ body: { solid: false }, on: { touch: [{ event: e, value: other.health }, remove] } }");
  expect(game.run(5).signals()).toEqual([]);
  expect(game.send({ kind: "move", x: 12, y: 4.5 }, 1).run(20).signals()).toEqual([77]);
});

test("a projectile touches the world at a wall", async () => {
  const field = `${".".repeat(16)}#...\n`.repeat(9);
  const type = "{ projectile: true, body: { speed: 5 }, on: { touchWorld: { event: e, value: whole(self.x + 0.5) } } }";
  expect((await meet(type, "", { "field.txt": field })).run(40).signals()).toEqual([16]);
});

test("sight finds an enemy in range, and a bare chase goes for it", async () => {
  const type = (range: number): string =>
    `{ body: { speed: 3 }, health: 5, faction: bad, attack: { damage: 1 }, sight: { range: ${range} }, on: { sight: chase } }`;
  expect((await meet(type(2))).run(40).body().health).toBe(77);
  expect((await meet(type(6))).run(40).body().health).toBeLessThan(77);
});

test("damaged has the amount, and killed has the killer and their player", async () => {
  const game = await meet(`{ body: {}, health: 18, faction: bad, on: {
    damaged: { event: hurt, value: amount },
    killed: [{ event: died, value: other.health }, { set: player.kills += 1 }] } }`);
  game.send({ kind: "chase", target: tested(game) }, 1).run(50);
  expect(game.signals("hurt").slice(0, 2)).toEqual([6, 6]);
  expect(game.signals("died")).toEqual([77]);
  expect(game.state.player(1)?.variables.kills).toBe(1);
  expect(game.state.entities("tested")).toEqual([]);
});

test("used runs when the user has walked up", async () => {
  const game = await meet("{ body: {}, on: { used: { event: e, value: other.distance < 2 } } }");
  expect(
    game
      .send({ kind: "use", target: tested(game) }, 1)
      .run(20)
      .signals(),
  ).toEqual([1]);
});

test("arrived runs at the end of a walk", async () => {
  const type = "{ body: { speed: 3 }, on: { spawn: { walkTo: far }, arrived: { event: e, value: whole(self.x) } } }";
  expect((await meet(type)).run(50).signals()).toEqual([14]);
});

test("join and leave run for the player", async () => {
  const hooks = "player: { on: { join: { event: in, value: players }, leave: { event: out } } }";
  const game = (await meet("{}", hooks)).join(2).run().send({ kind: "leave" }, 2).run();
  expect(game.signals("in")).toEqual([1, 2]);
  expect(game.signals("out")).toHaveLength(1);
});

test.each([
  ["divides by zero", "{ heal: 1 / room.zero }"],
  ["overruns its budget", "{ repeat: 100000, do: { repeat: 100000, heal: 0 } }"],
])("a rule that %s ends for that entity alone", async (_, step) => {
  const bystander = "types: { bystander: { on: { spawn: { event: fine } } } }";
  const game = await meet(`{ on: { spawn: [{ event: before }, ${step}, { event: after }] } }`, bystander);
  game.send({ kind: "spawn", type: "bystander", x: 1, y: 1 }).run(2);
  expect(game.events("signal").map(({ name }) => name)).toEqual(["before", "fine"]);
  expect(game.events("ruleFailed").map(({ entity }) => entity)).toEqual([tested(game)]);
});
