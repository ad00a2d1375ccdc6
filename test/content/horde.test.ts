import { expect, test } from "vitest";
import { hordeFight } from "../../bench/scenes/horde.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { installedKernel } from "../../server/installation.ts";
import { loadPack } from "../../server/packs/load.ts";
import { Playthrough } from "../support/yaml-pack.ts";

const pack = await loadPack("horde");
const [VICTORY, DEFEAT] = [2, 3];
const isOver = (state: Snapshot): boolean => Number(state.variable("phase")) >= VICTORY;
const monsters = (state: Snapshot): number =>
  state.entities().filter((e) => e.alive && e.faction === "dead" && e.health).length;

/** One hero, with the waves held back. */
async function calm(): Promise<Playthrough> {
  return (await Playthrough.start(pack)).join().send({ kind: "setVariable", variable: "countdown", value: 999 }).run();
}

test("the first blow lands within fifteen seconds", async () => {
  const game = (await Playthrough.start(pack)).addBots(1).run(150);
  expect(game.signals("wave")[0]).toBe(1);
  expect(game.events("damaged").length).toBeGreaterThan(0);
});

test.each([1, 4])("a party of %i wins, played by bots, through a last wave of 5,000 at once", async (bots) => {
  const game = (await Playthrough.start(pack)).addBots(bots);
  game.runUntil((state) => isOver(state) || state.variable("monsters") === 5000, 9000);
  expect(monsters(game.state)).toBeGreaterThan(4990);
  game.runUntil(isOver, 4000);
  expect(game.state.variable("phase")).toBe(VICTORY);
  expect(game.signals("wave")).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(game.state.player(1)?.variables.kills).toBeGreaterThan(100);
  expect([...game.events("ruleFailed"), ...game.events("full")]).toEqual([]);
});

test("an idle player loses, and can then start again", async () => {
  const game = (await Playthrough.start(pack)).join().run();
  game.send({ kind: "act", action: "restart" }, 1).run();
  expect(game.events("refused")).toHaveLength(1);
  game.runUntil(isOver, 4000).run(30);
  expect(game.state.variable("phase")).toBe(DEFEAT);
  expect(game.entity("beacon").alive).toBe(false);

  game.send({ kind: "teleport", target: game.body().id, x: 60, y: 20 });
  game.send({ kind: "act", action: "restart" }, 1).run(2);
  expect(game.body().y).toBeGreaterThan(60);
  expect(["phase", "wave", "score"].map((name) => game.state.variable(name))).toEqual([0, 0, 0]);
  expect(game.state.player(1)?.variables).toEqual({ score: 0, kills: 0 });
  expect(monsters(game.state)).toBe(0);
  for (const { health, maxHealth } of [game.entity("beacon"), game.body()]) expect(health).toBe(maxHealth);
  game.runUntil((state) => Number(state.variable("monsters")) > 0, 60);
});

test("a spitter hurts from a distance, and a heart heals", async () => {
  const game = await calm();
  const { x, y, maxHealth } = game.body();
  game.send({ kind: "spawn", type: "spitter", x, y: y + 6 }).runUntil(() => game.body().health < maxHealth, 40);
  expect(game.events("spawned", "spit")).toHaveLength(1);
  expect(game.state.entities("spitter")[0].y).toBeGreaterThan(y + 3);
  game.send({ kind: "spawn", type: "heart", x, y }).run(2);
  expect(game.body().health).toBe(maxHealth);
  expect(game.state.entities("heart")).toEqual([]);
});

test.each([
  ["fury", "damage"],
  ["haste", "speed"],
] as const)("%s raises %s for a while", async (type, stat) => {
  const game = await calm();
  game.send({ kind: "spawn", type, x: game.body().x, y: game.body().y }).run(2);
  expect(game.body().boosts[stat]).toBeGreaterThan(0);
  expect(game.run(130).body().boosts[stat]).toBe(0);
});

test("nova kills ghouls for points, throws a brute back, and then cools down", async () => {
  const game = await calm();
  const { x, y } = game.body();
  game.send({ kind: "spawn", type: "ghoul", x: x + 3, y }).send({ kind: "spawn", type: "brute", x, y: y + 3 });
  game.run().send({ kind: "act", action: "nova" }, 1).run(4);
  expect(game.state.player(1)?.variables).toEqual({ kills: 1, score: 10 });
  expect(game.state.entities("brute")[0].y).toBeGreaterThan(y + 3.5);
  expect(game.send({ kind: "act", action: "nova" }, 1).run().events("refused")).toHaveLength(1);
});

test("the benchmark's scene keeps 5,000 monsters fighting", async () => {
  const fight = await hordeFight(await installedKernel());
  let blows = 0;
  for (let tick = 0; tick < 100; tick++) {
    fight.simulation.step(fight.nextBundle());
    blows += fight.simulation.events().filter(({ kind }) => kind === "damaged").length;
  }
  expect(monsters(fight.simulation.snapshot())).toBeGreaterThan(4900);
  expect(blows).toBeGreaterThan(1000);
});
