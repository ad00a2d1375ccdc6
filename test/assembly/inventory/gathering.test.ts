import { describe, expect, it } from "vitest";
import { resourceOf } from "../../../host/inventory/views.ts";
import { camp } from "./camp.ts";

const use = (target: number) => ({ kind: "use", target }) as const;
const ticksOf = (game) => game.events("gathered").map(({ tick }, _, [first]) => tick - first.tick);

describe("a resource", () => {
  it("yields in the tick that a capsule in reach uses it, even as it walks", () => {
    const game = camp();
    const tree = game.spawn("tree", 12.8);
    game.step([1, use(tree)], [1, { kind: "input", sequence: 1, strafe: 1 }]);
    expect(game.has()).toEqual({ log: 2 });
    expect(game.events("signal")).toMatchObject([{ name: "chopped", entity: tree }]);
  });

  it.each([{}, { "    direct: {}\n": "" }])("is walked up to from afar (%j)", (changes) => {
    const game = camp(changes);
    game.send(use(game.spawn("tree", 20)));
    expect(game.run(5).has()).toEqual({});
    expect(game.run(30).has()).toEqual({ log: 2 });
  });

  it("yields at its pace however often it, or another, is asked", () => {
    const game = camp();
    const trees = [game.spawn("tree"), game.spawn("tree", 10, 11.5)];
    for (let tick = 0; tick < 16; tick++) game.step(...[...trees, ...trees].map((tree) => [1, use(tree)] as const));
    expect([ticksOf(game), game.events("refused").length]).toEqual([[0, 5, 10, 15], 0]);
  });

  it("keeps a use that comes early until it is due", () => {
    const game = camp();
    const tree = game.spawn("tree");
    expect([game.send(use(tree)), game.send(use(tree))]).toEqual([undefined, undefined]);
    expect(ticksOf(game.run(20))).toEqual([0, 5]);
  });

  it("is spent, lies still, and grows back", () => {
    const game = camp();
    const tree = game.spawn("tree");
    for (let time = 0; time < 3; time++) game.run(5).send(use(tree));
    const columns = () => game.state.columnsOf("entities").map(({ name }) => game.state.row("entities", name, 1));
    const before = columns();
    expect([game.state.entity(tree).pose, game.pack.types.tree.spent]).toEqual(["spent", "spent"]);
    expect(game.run(10).send(use(tree))).toBe("there is nothing left to gather");
    expect(resourceOf(game.reader(), tree)).toMatchObject({ usesLeft: 0, regrowsInTicks: 19 });
    game.run(18);
    expect(columns()).toEqual(before);
    expect([game.run(1).state.entity(tree).pose, resourceOf(game.reader(), tree).usesLeft]).toEqual([undefined, 3]);
    expect(game.has()).toEqual({ log: 6 });
  });

  it("gives its last yield to one of two gatherers, and need never grow back", () => {
    const game = camp({ "uses: 3, every: 500ms, regrow: 3s": "regrow: never" }).join(2);
    const tree = game.spawn("tree");
    game.step([1, use(tree)], [2, use(tree)]);
    expect([game.run(700).has(1), game.has(2), game.state.entity(tree).pose]).toEqual([{ log: 2 }, {}, "spent"]);
  });

  it("needs its tool in the hand, is multiplied by it, and rolls for what comes by chance", () => {
    const game = camp().give({ wand: 1, axe: 1 });
    const vein = game.spawn("vein");
    expect([game.send(use(vein)), resourceOf(game.reader(), vein).lacksTool]).toEqual([
      "that takes the right tool",
      true,
    ]);
    game.send({ kind: "select", slot: 1 });
    for (let time = 0; time < 400; time++) game.send(use(vein));
    expect(game.has().ore).toBe(800);
    // Three standard deviations, of 400 rolls at one in four for two gems.
    expect(Math.abs(game.has().gem - 200)).toBeLessThan(52);
  });

  it("is left whole if its yield has no room, or its condition fails", () => {
    const game = camp({ "uses: 3,": "uses: 3, if: player.skilled == 0," }).give({ log: 39 });
    const tree = game.spawn("tree");
    expect(game.send(use(tree))).toBe("the player has no room for it");
    game.give({ log: -39 }).send({ kind: "setPlayerVariable", variable: "skilled", player: 1, value: 1 }, 0);
    expect(game.send(use(tree))).toBe("the action is not allowed now");
    expect([resourceOf(game.reader(), tree).usesLeft, game.events("used")]).toEqual([3, []]);
  });
});
