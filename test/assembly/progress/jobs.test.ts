import { expect, test } from "vitest";
import { boardOf, jobOf } from "../../../host/progress/views.ts";
import { fair, type Fair } from "./fair.ts";

const NOT_POSTED = "the player has no board open that offers the job";
const UNFINISHED = "the job is not done";
const take = (game: Fair, job: string) => game.send({ kind: "takeJob", job });
const finish = (game: Fair) => game.send({ kind: "finishJob" });

function employed(job: string, game = fair()): Fair {
  expect(take(game.open("post"), job)).toBeUndefined();
  return game;
}

test("a job is taken from an open board that offers it, one at a time", () => {
  const game = fair();
  expect([take(game, "pests"), boardOf(game.reader())]).toEqual([NOT_POSTED, undefined]);
  expect([take(game.open("pillar"), "pests"), take(game.open("stall"), "pests")]).toEqual([NOT_POSTED, NOT_POSTED]);
  expect(game.open("post").postings()).toEqual({ pests: "open", haul: "open", carve: "open", audience: "locked" });
  expect(take(game, "audience")).toBe("the action is not allowed now");
  expect([take(game, "pests"), take(game, "haul")]).toEqual([undefined, "the player has a job already"]);
  expect([game.postings().pests, game.report()[5]]).toEqual(["taken", 1]);
});

test("only the player's own kills of the type count, from when the job is taken", () => {
  const game = employed("pests", fair().hunt("rat").join(2).moveTo(20, 20, 2));
  game.hunt("rat", 2).call("slay", game.spawn("rat", 5, 5));
  expect([game.events("killed").length, game.goals()]).toEqual([3, ["kill rat 0/2"]]);
  expect([game.hunt("rat").goals(), finish(game)]).toEqual([["kill rat 1/2"], UNFINISHED]);
  expect([game.hunt("rat").hunt("rat").goals(), jobOf(game.reader()).state]).toEqual([["kill rat 2/2"], "ready"]);
});

test("the reward is paid once, at the board, however often it is asked for", () => {
  const game = employed("pests").hunt("rat").hunt("rat");
  expect(finish(game.moveTo(20, 20))).toBe(NOT_POSTED);
  expect(finish(game.moveTo(10, 10).open("pillar"))).toBe(NOT_POSTED);
  const asked = [1, { kind: "finishJob" }] as const;
  expect(game.open("post").step([...asked], [...asked], [...asked])).toEqual(Array(2).fill("the player has no job"));
  expect([game.cash(), game.report().slice(4)]).toEqual([130, [5, 0, 1]]);
});

test("a cooldown lasts exactly its time, and leaves nothing behind", () => {
  const game = employed("pests").hunt("rat").hunt("rat");
  finish(game);
  expect(boardOf(game.reader()).jobs[0]).toMatchObject({ state: "resting", restTicks: 100, timesFinished: 1 });
  expect(take(game.run(98), "pests")).toBe("the job is not ready to be taken again");
  expect([take(game, "pests"), game.goals()]).toEqual([undefined, ["kill rat 0/2"]]);
  expect(Array.from(game.state.row("players", "jobRest", 0))).toEqual([0, 0, 0, 0]);
});

test("giving up forgets the count, and costs no cooldown", () => {
  const game = employed("pests").hunt("rat");
  expect([game.send({ kind: "dropJob" }), game.send({ kind: "dropJob" })]).toEqual([
    undefined,
    "the player has no job",
  ]);
  expect([take(game, "pests"), game.goals()]).toEqual([undefined, ["kill rat 0/2"]]);
});

test("a delivery takes exactly its items, and nothing while the reward has no room", () => {
  const game = employed("haul").give({ ore: 9 });
  expect([game.goals(), finish(game)]).toEqual([["deliver ore 9/10"], UNFINISHED]);
  expect(finish(game.give({ ore: 2, peg: 10 }))).toBe("the player has no room for it");
  expect([game.has(), game.cash()]).toEqual([{ ore: 11, peg: 10 }, 100]);
  expect(finish(game.give({ ore: -1 }))).toBeUndefined();
  expect([game.has(), game.cash()]).toEqual([{ gem: 1, peg: 10 }, 107]);
});

test("a reward that the purse cannot hold waits", () => {
  const game = employed("haul").give({ ore: 10 });
  expect(finish(game.setCash(2 ** 31 - 7))).toBe("the player cannot hold that much money");
  expect([finish(game.setCash(2 ** 31 - 8)), game.cash()]).toEqual([undefined, 2 ** 31 - 1]);
});

test("crafting counts the items made, and not those that are given", () => {
  const game = employed("carve").give({ ore: 2, peg: 5 });
  const craft = () => (game.send({ kind: "craft", recipe: "peg" }), game.run(2).goals());
  expect([game.goals(), craft(), craft()]).toEqual([["craft peg 0/3"], ["craft peg 2/3"], ["craft peg 3/3"]]);
  expect([finish(game), game.has(), game.cash()]).toEqual([undefined, { peg: 9 }, 105]);
});

test("a job for once is handed in at any board that offers it, and never again", () => {
  const game = employed("audience", fair().do("please", 5));
  expect([finish(game.open("pillar")), game.postings()]).toEqual([undefined, { audience: "finished" }]);
  expect([take(game, "audience"), game.cash()]).toEqual(["the action is not allowed now", 101]);
});

test("the dead keep their job, and cannot hand it in", () => {
  const game = employed("haul").give({ ore: 10 }).do("slay");
  expect(finish(game)).toBe("the entity is dead");
  expect([finish(game.run(12).open("post")), game.cash()]).toEqual([undefined, 107]);
});
