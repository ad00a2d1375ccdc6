import { expect, test } from "vitest";
import { evaluatorOf } from "../../../host/bots/conditions.ts";
import { diceFor } from "../../../host/bots/dice.ts";
import { worldOf } from "../../../host/bots/world.ts";
import { NAMED_OPCODES } from "../../../host/pack/expressions/vocabulary.ts";
import { PROGRESS_QUESTIONS } from "../../../host/progress/questions.ts";
import { fair } from "../../assembly/progress/fair.ts";

const ASKED = "level(mining) xp(mining) stat(vigour) unlocked(shafts) reputation(town) onJob(pests) finished(pests)";

test("a bot can work out every name that an expression can use", () => {
  expect(NAMED_OPCODES).toEqual(expect.arrayContaining(["clock", "health", "isType", "itemCount", "level"]));
  for (const opcode of NAMED_OPCODES) expect(evaluatorOf([opcode, 0, 0]), opcode).toBeTypeOf("function");
});

test("a bot and the kernel give the same for each question of progress", () => {
  const asked = ASKED.split(" ");
  expect(asked.map((text) => text.split("(")[0]).sort()).toEqual(PROGRESS_QUESTIONS.map(([name]) => name).sort());
  const rules = asked.map((text) => ({ if: text, order: "wait" }));
  const game = fair({
    "functions:": `bots: { probe: { rules: ${JSON.stringify(rules)} } }\nfunctions:`,
    "cooldown: 10s": "cooldown: 100ms",
    "    kill: { rat: 2 }\n": "",
  });
  const both = (): number[][] => {
    const kernel = game.report();
    const view = { world: worldOf(game.state), player: 1, self: -1, target: -1, dice: diceFor(1, 1, 1) };
    return [kernel, game.pack.bots[0].rules.map(({ condition }) => evaluatorOf(condition)(view))];
  };
  expect(both()).toEqual(Array(2).fill([0, 0, 3, 0, 0, 0, 0]));
  game.do("mine", 70).do("toil", -20).open("post");
  for (const kind of ["takeJob", "finishJob", "takeJob", "finishJob", "takeJob"] as const)
    game.send({ kind, job: "pests" });
  expect(both()).toEqual(Array(2).fill([2, 70, -7, 1, 10, 1, 2]));
});
