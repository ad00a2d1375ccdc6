import { expect, test } from "vitest";
import { Decor, MAX_SPAWNED_DECOR } from "../../../client/crowd/decor.ts";
import { playField } from "../../support/yaml-pack.ts";

const game = await playField(`
types:
  post: { local: true, model: post }
  puff: { local: true, model: post, life: 2s }
placements: { post: { type: post, at: [3, 4], facing: 180 } }
models: { post: { parts: [{ size: 1 }] } }
`);
game.send({ kind: "spawn", type: "puff", x: 7, y: 8 }).send({ kind: "spawn", type: "post", x: 9, y: 8 }).run(30);
const [puff, post] = game.events("decorated");

function shown(decor: Decor, tick: number, location = "field"): number[] {
  const xs: number[] = [];
  decor.each(location, tick, ({ x }) => xs.push(x));
  return xs;
}

test("placements show in their location, and what is spawned shows for its life", () => {
  const decor = new Decor(game.pack);
  for (const event of [puff, post]) decor.spawn(event, 0);
  expect(shown(decor, puff.tick, "elsewhere")).toEqual([]);
  expect([19, 20].map((ticks) => shown(decor, puff.tick + ticks))).toEqual([
    [3, 7, 9],
    [3, 9],
  ]);
});

test("what is spawned is bounded, and goes when a replay goes back before it", () => {
  const decor = new Decor(game.pack);
  for (let count = 0; count < MAX_SPAWNED_DECOR + 9; count++) decor.spawn({ ...post, tick: 100 }, 0);
  expect(shown(decor, 100)).toHaveLength(MAX_SPAWNED_DECOR + 1);
  expect(shown(decor, 50)).toEqual([3]);
});
