import { describe, expect, test } from "vitest";
import { reputationsOf, skillsOf, unlocksOf } from "../../../host/progress/views.ts";
import { fair, type Fair } from "./fair.ts";

describe("skills", () => {
  test("a level is reached at its total, and each level on the way runs its steps once", () => {
    const game = fair().do("mine", 19);
    expect(skillsOf(game.reader())[0]).toMatchObject({ id: "mining", level: 0, xp: 19, levelXp: 0, nextXp: 20 });
    game.do("mine", 1);
    expect(skillsOf(game.reader())[0]).toMatchObject({ level: 1, levelXp: 20, nextXp: 60, highestLevel: 3 });
    game.do("mine", 500).do("mine", 500);
    expect(skillsOf(game.reader())[0]).toMatchObject({ level: 3, xp: 1020, nextXp: undefined });
    expect(game.told("levelGained")).toEqual(["mining 1", "mining 2", "mining 3"]);
    expect(game.told("signal").filter((told) => told.startsWith("cheer"))).toEqual(["cheer 1", "cheer 2", "cheer 3"]);
  });

  test("experience never falls, and scores stop at a billion", () => {
    const game = fair().do("mine", 25).do("mine", -10);
    expect(game.report().slice(0, 2)).toEqual([1, 25]);
    for (const name of ["mine", "mine", "toil", "toil"]) game.do(name, 2 ** 31 - 1);
    game.do("please", -(2 ** 31)).do("please", -(2 ** 31));
    expect(game.report().slice(0, 5)).toEqual([3, 1e9, 1e9, 1, -1e9]);
    expect(game.stat("vigour")).toBe(1e9);
  });

  test("a rule with no player changes nobody, and reads zero", () => {
    const game = fair().do("mine", 60).do("mine", 50, 0).do("report", 0, 0);
    expect(game.told("signal").slice(-7)).toEqual(Array(7).fill("answer 0"));
    expect(game.report().slice(0, 2)).toEqual([2, 60]);
  });
});

describe("unlocks", () => {
  const learn = (game: Fair, unlock: string) => game.send({ kind: "learn", unlock });

  test("one that needs only levels comes with them, once, and to that player alone", () => {
    const game = fair().join(2).do("mine", 59);
    expect(game.unlocked()).toEqual([]);
    game.do("mine", 1).do("mine", 100).run(3);
    expect([game.unlocked(1), game.unlocked(2)]).toEqual([["shafts"], []]);
    expect(game.told("learned")).toEqual(["shafts 0"]);
    expect(game.told("signal")).toContain("taught 0");
  });

  test("one with a price needs its levels and all of the price, and is paid for once", () => {
    const game = fair();
    expect(learn(game, "blasting")).toBe("the player's level is too low");
    expect(learn(game.do("mine", 20).give({ ore: 1 }), "blasting")).toBe("the player cannot afford it");
    expect([game.cash(), game.has(), unlocksOf(game.reader())[0].learnable]).toEqual([100, { ore: 1 }, false]);
    game.give({ ore: 4 }).setCash(150);
    expect(unlocksOf(game.reader())[0]).toMatchObject({ id: "blasting", learnable: true, needs: [{ met: true }] });
    expect([learn(game, "blasting"), learn(game, "blasting")]).toEqual([
      undefined,
      "the player has that unlock already",
    ]);
    expect([game.cash(), game.has(), game.unlocked()]).toEqual([90, { ore: 3 }, ["blasting"]]);
  });

  test("one with neither comes only from a rule", () => {
    const game = fair();
    expect([learn(game, "secret"), learn(game, "shafts")]).toEqual(Array(2).fill("the unlock is not for sale"));
    expect(game.do("whisper").do("whisper").told("learned")).toEqual(["secret 0"]);
  });
});

describe("stats", () => {
  test("a value is the base, the tally and what levels add, in rules and in the view", () => {
    const game = fair().do("mine", 60).do("run", 1).do("toil", 10).do("toil", -4);
    expect([game.stat("vigour"), game.report()[2]]).toEqual([18, 18]);
  });

  function cellsIn2Seconds(game: Fair): number {
    const walk = (ticks: number) => {
      for (let tick = 0; tick < ticks; tick++) game.send({ kind: "input", sequence: game.state.tick, forward: 1 });
      return game.body().x;
    };
    game.moveTo(1, 20);
    const start = walk(5);
    return walk(20) - start;
  }

  test("speed adds to a timed boost, and outlives a death", () => {
    const game = fair();
    expect(cellsIn2Seconds(game)).toBeCloseTo(10, 1);
    expect(cellsIn2Seconds(game.do("run", 2))).toBeCloseTo(15, 1);
    expect(cellsIn2Seconds(game.do("dash"))).toBeCloseTo(20, 1);
    expect(cellsIn2Seconds(game.do("slay").run(12))).toBeCloseTo(15, 1);
  });

  test("100% doubles damage and the pace of blows, and halves what is taken, for the body alone", () => {
    const game = fair().do("train", 100).do("hurt", 30);
    expect(game.body().health).toBe(85);
    const pet = game.spawn("dummy", 20, 20, 1);
    game.call("hurt", pet, 30);
    expect(game.state.entity(pet).health).toBe(970);
    const target = game.spawn("dummy", 10, 9);
    game.send({ kind: "chase", target });
    const blows = game
      .run(12)
      .events("damaged")
      .filter(({ entity }) => entity === target);
    expect(blows.map(({ tick, value }) => [tick - blows[0].tick, value])).toEqual([0, 5, 10].map((at) => [at, 20]));
  });
});

test("a reputation has the highest rank that it has reached, and none below the lowest", () => {
  const game = fair();
  const ranks = [4, 1, 15, -30, -1].map((change) => {
    const { value, rank, nextRank } = reputationsOf(game.do("please", change).reader())[0];
    return [value, rank?.name, nextRank?.name];
  });
  expect(ranks).toEqual([
    [4, "Stranger", "Face"],
    [5, "Face", "Known"],
    [20, "Known", undefined],
    [-10, "Pest", "Stranger"],
    [-11, undefined, "Pest"],
  ]);
});

describe("a hint with a condition", () => {
  test("ends when that holds, and the next shows", () => {
    const game = fair().do("teach").give({ ore: 1 });
    expect(game.hints()).toEqual(["dig"]);
    expect(game.give({ ore: 1 }).hints()).toEqual(["carve"]);
    expect(game.give({ peg: 1 }).run(5).hints()).toEqual(["look"]);
  });

  test("is skipped if it held earlier in its chain, though it no longer does, and the rest still show", () => {
    const game = fair().do("teach").give({ peg: 1 }).give({ peg: -1 }).do("please", 1);
    expect(game.hints()).toEqual(["dig"]);
    expect(game.give({ ore: 2 }).hints()).toEqual(["look"]);
    game.send({ kind: "dismissHint", hint: "look" });
    expect(game.hints()).toEqual([]);
  });

  test("leads on to the next when it is dismissed, and is not watched before its chain begins", () => {
    const game = fair().give({ peg: 1 }).give({ peg: -1 }).do("teach");
    game.send({ kind: "dismissHint", hint: "dig" });
    expect(game.hints()).toEqual(["carve"]);
    expect(game.give({ ore: 2 }).hints()).toEqual(["carve"]);
  });

  test("a chain that is a circle ends", () => {
    const game = fair({ "reputation(town) > 0": "has(ore) > 0, next: dig", "Look.,": "Look., when: true," });
    expect(game.give({ ore: 2, peg: 1 }).do("teach").hints()).toEqual([]);
  });
});
