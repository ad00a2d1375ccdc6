import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluatorOf } from "../../../../host/bots/conditions.ts";
import { diceFor } from "../../../../host/bots/dice.ts";
import { worldOf } from "../../../../host/bots/world.ts";
import { NOTHING } from "../../../../host/pack/rules/code.ts";
import { playField } from "../../../support/yaml-pack.ts";

const WORLD = `
player: { type: knight, start: home }
markers: { home: { at: [4.5, 6.5] } }
factions: { good: { enemies: [bad] }, bad: {} }
roomVariables: { seven: 7, zero: 0 }
playerVariables: { gold: 12 }
placements: { foe: { type: big-rat, at: [7.5, 10.5] } }
types:
  knight: { body: { speed: 1 }, health: 50, faction: good, variables: { mana: 9 } }
  big-rat: { body: {}, health: 8, faction: bad, variables: { mana: 2 } }
`;

/** What the kernel and a bot each make of some expressions, with the knight as self and the rat as the target. */
async function evaluate(expressions: readonly string[]): Promise<{ kernel: number[]; bot: number[] }> {
  const steps = expressions.map((value) => ({ event: "value", value }));
  const actions = { probe: { do: { target: { nearest: 9 }, do: steps } }, rest: { cooldown: "3s", do: [] } };
  const bots = Object.fromEntries(
    expressions.map((text, index) => [`b${1000 + index}`, { rules: [{ if: text, order: "wait" }] }]),
  );
  const game = await playField(WORLD, { "probe.yaml": JSON.stringify({ actions, bots }) });
  game.send({ kind: "act", action: "rest" }, 1).run(5);
  const [self, target] = [game.body().id, game.entity("foe").id].map((id) => game.state.rowOf(id) ?? -1);
  const view = { world: worldOf(game.state), player: 1, self, target, dice: diceFor(1, 1, 1) };
  const bot = game.pack.bots.map(({ rules }) => evaluatorOf(rules[0].condition ?? NOTHING)(view));
  return { bot, kernel: game.send({ kind: "act", action: "probe" }, 1).run().signals() };
}

const CASES = Object.entries({
  "room.seven + 2 * 3": 13,
  "(room.seven - 10) * 2": -6,
  "-room.seven / 2": -3,
  "-room.seven % 4": -3,
  "min(room.seven, 3) + max(room.seven, 30)": 33,
  "room.seven == 7 and room.seven != 8": 1,
  "room.seven < 7 or room.seven > 7": 0,
  "room.seven <= 7 && room.seven >= 7": 1,
  "room.seven and 5": 1,
  "room.zero or room.seven": 1,
  "room.zero and 1 / room.zero": 0,
  "not room.zero": 1,
  "room.zero ? 1 : true ? 2 : 3": 2,
  "random(4, 4)": 4,
  "player.gold + players + amount": 13,
  "count('big-rat') + count(stone)": 1,
  "self.mana * 10 + target.mana": 92,
  "self.health + target.maxHealth + body.health": 108,
  "self.exists + target.alive + self.idle": 3,
  "other.exists + owner.health + pursued.mana": 0,
  "target.isEnemy * 10 + self.isEnemy": 10,
  "self.isPlayer * 10 + target.isPlayer": 10,
  "target.type == 'big-rat' and self.type != stone": 1,
  "target.faction == bad and not (self.faction == bad)": 1,
  "whole(self.x * 10) * 100 + whole(self.y)": 4506,
  "target.distance == 5 and target.distance < 5.01 and target.distance / 2 == 2.5": 1,
  "target.x / self.x": 1,
  "whole(room.seven * 500ms)": 3,
  "clock > 400ms and clock < 1": 1,
  "cooldown(rest) > 2s and cooldown(rest) < 3s": 1,
});

test("every kind of expression has its value, in the kernel and for a bot", async () => {
  const { kernel, bot } = await evaluate(CASES.map(([text]) => text));
  expect(CASES.map(([text], index) => [text, kernel[index]])).toEqual(CASES);
  expect(CASES.map(([text], index) => [text, bot[index]])).toEqual(CASES);
});

test("the kernel and a bot agree on arithmetic, overflow included", async () => {
  const { tree } = fc.letrec<{ tree: string }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.integer().map((value) => `(room.zero + ${Math.max(value, 1 - 2 ** 31)})`),
      fc.tuple(tie("tree"), fc.constantFrom(..."+-*<>"), tie("tree")).map((parts) => `(${parts.join(" ")})`),
      fc.tuple(tie("tree"), fc.constantFrom("/ 3", "% 5", "/ -1")).map((parts) => `(${parts.join(" ")})`),
    ),
  }));
  const { kernel, bot } = await evaluate(fc.sample(tree, { seed: 1, numRuns: 200 }));
  expect(kernel).toHaveLength(200);
  expect(bot).toEqual(kernel);
});

test("random covers its range and no more", async () => {
  const { kernel, bot } = await evaluate(Array<string>(100).fill("random(-1, 2)"));
  expect(new Set(kernel)).toEqual(new Set([-1, 0, 1, 2]));
  expect(new Set(bot)).toEqual(new Set([-1, 0, 1, 2]));
});
