import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packValue } from "../../../host/pack/compiled.ts";
import { unitPrice } from "../../../host/progress/views.ts";
import { packCommand } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { installedPath } from "../../../server/installation.ts";
import { fairPack } from "../../assembly/progress/fair.ts";
import { examplesOf } from "../../support/examples.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { fieldPack, mistakes } from "../../support/yaml-pack.ts";

const GOODS = "items: { ore: { name: Ore } }\nplayerVariables: { cash: 0 }\nmoney: { variable: cash, name: coins }\n";
const market = (goods: string): string => `${GOODS}markets: { town: { goods: { ${goods} } } }`;
const job = (keys: string): string => `${GOODS}jobs: { haul: { title: Haul, ${keys} } }`;

test.each([
  [market("ore: { buy: 4, sell: 5 }"), 'ore.sell: must be at most the "buy" of 4, or buying and selling back would'],
  [market("ore: { stock: 5 }"), 'ore: needs a "buy" or a "sell" price'],
  [market("ore: { buy: 0 }"), "ore.buy: must be from 1 to 1000000"],
  [market("ore: { buy: 2.5 }"), "whole"],
  [market("oer: { buy: 4 }"), 'there is no item "oer"'],
  ["markets: { town: { goods: {} } }", "a market needs money"],
  ["types: { stall: { market: town } }", 'there is no market "town"'],
  ["types: { post: { board: [haul] } }", 'there is no job "haul"'],
  [job("reward: { player.cash: 1 }"), 'a job needs something to "kill", "deliver" or "craft"'],
  [job("deliver: {}, once: false"), 'a job needs something to "kill", "deliver" or "craft"'],
  [job("kill: { stone: 1 }"), "this type has no health to lose"],
  [job("deliver: { ore: 0 }"), "must be from 1 to 1000000"],
  [job("once: true, cooldown: 1s"), 'a job that is done "once" has none'],
  [job("once: true, reward: { cash: 1 }"), "player.cash"],
  ["skills: { dig: { levels: [20, 20] } }", "must be more than the 20 before it"],
  ["skills: { dig: { levels: 20 } }", "must be a list"],
  [
    "skills: { dig: { levels: [20] } }\nunlocks: { pits: { when: { dig: 2 } } }",
    "the highest level of this skill is 1",
  ],
  ["stats: { vigour: { per: { dig: 2 } } }", 'there is no skill "dig"'],
  ["stats: { vigour: { boosts: luck } }", "speed"],
  ["reputations: { town: { ranks: { Known: 20 } } }", "a rank goes after its least score"],
  ["functions: { dig: { xp: dig } }", 'there is no skill "dig"'],
  ["hints: { dig: { text: Dig., when: unlocked(pits) } }", 'there is no unlock "pits"'],
])("%j is one mistake: %s", (yaml, message) => {
  expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
});

test("a pack without progress has none of its tables, and its columns take no room", () => {
  const pack = fieldPack("hints: { dig: { text: Dig. } }");
  expect([pack.progress, pack.tables.skills, pack.tables.hints.columns.ends]).toEqual(Array(3).fill(undefined));
  const state = new Simulation(checkedKernel, pack);
  state.step([packCommand(pack, 1, { kind: "join", name: "Ann" })]);
  const names = "xp unlocked tallies reputation job goalsMet jobsFinished jobReadyAt jobRest jobsOpen goodsOpen";
  expect(state.snapshot().player(1)).toBeDefined();
  expect(names.split(" ").flatMap((name) => [...state.snapshot().column("players", name)])).toEqual([]);
});

test.each([
  ["skills", "levelCount", 100, "a skill lacks a level"],
  ["unlocks", "firstPrerequisite", 9, "an unlock lacks a prerequisite"],
  ["stats", "gainCount", 9, "a stat lacks a gain"],
  ["jobs", "goalCount", 9, "a job lacks a goal"],
  ["markets", "goodCount", 9, "a market lacks a good"],
  ["counters", "postingCount", 9, "a board lacks a job"],
  ["goods", "sell", 99, "a good sells for more than it costs"],
])("the kernel refuses a compiled pack whose %s.%s is %i", (name, column, value, message) => {
  const pack = fairPack();
  const table = pack.tables[name];
  const columns = { ...table.columns, [column]: Array<number>(table.rows).fill(value) };
  const damaged = { ...pack, tables: { ...pack.tables, [name]: { ...table, columns } } };
  expect(() => new Simulation(checkedKernel, damaged)).toThrow(message);
});

test("the manual's examples compile, and its table of prices is right", () => {
  const pack = fieldPack("", Object.fromEntries(examplesOf("progress")));
  const [buy, sell, usual] = ["buy", "sell", "stock"].map((column) => packValue(pack, "goods", column, 0));
  const prices = [0, 10, 20, 40].map((stock) => {
    const shelf = { buy, sell, usual, stock };
    return `${stock ? unitPrice(shelf, "buy") : "Sold out"} | ${unitPrice(shelf, "sell")}`;
  });
  const page = readFileSync(installedPath("docs/progress.md"), "utf8").replaceAll(/ +/g, " ");
  expect(Array.from(page.matchAll(/^\| \d+[^|]* \| [\d.]+ \| (.*) \|$/gm), ([, cells]) => cells)).toEqual(prices);
});
