import { describe, expect, it } from "vitest";
import { queueOf, recipesOf } from "../../../host/inventory/views.ts";
import { fieldPack } from "../../support/yaml-pack.ts";
import { Camp, camp } from "./camp.ts";

const craft = (recipe: string, count?: number) => ({ kind: "craft", recipe, count }) as const;
const recipe = (game, id: string) => recipesOf(game.reader()).find((one) => one.id === id);

describe("a crafting queue", () => {
  it("takes all its inputs at once, and delivers one batch each time that the recipe takes", () => {
    const game = camp().give({ log: 3 });
    game.send(craft("plank", 2));
    expect([game.has(), game.queue()]).toEqual([{ log: 1 }, ["2 plank"]]);
    expect(game.run(3).has()).toEqual({ log: 1 });
    expect(queueOf(game.reader())).toMatchObject([{ ticks: 5, ticksDone: 4, active: true }]);
    expect(game.run(1).has()).toEqual({ log: 1, plank: 3 });
    expect([game.run(5).has(), game.queue()]).toEqual([{ log: 1, plank: 6 }, []]);
    expect([game.events("crafted").length, game.events("signal").length]).toEqual([2, 2]);
  });

  it("refuses what the player lacks the inputs, the workstation or the skill for", () => {
    const game = camp().give({ log: 1, ore: 5 });
    expect(game.send(craft("plank", 2))).toBe("the player lacks what it is made of");
    expect(game.send(craft("plank", 2 ** 32 - 1))).toBe("the command is malformed");
    expect(game.send(craft("axe"))).toBe("its workstation is not near");
    expect(game.send(craft("mail"))).toBe("the action is not allowed now");
    expect(recipe(game, "axe")).toMatchObject({ most: 1, atWorkstation: false, craftable: false });
    expect(recipe(game, "mail")).toMatchObject({ unlocked: false, takes: [{ held: 5, missing: 0 }] });
    game.send({ kind: "setPlayerVariable", variable: "skilled", player: 1, value: 1 }, 0);
    expect([recipe(game, "mail").craftable, game.send(craft("mail"))]).toEqual([true, undefined]);
    expect(recipe(game, "axe").takes).toMatchObject([{ missing: 0 }, { item: { id: "ore" }, missing: 2 }]);
  });

  it("names the unlocks that a recipe asks for, and counts what it makes towards a job", () => {
    const game = camp({
      "if: player.skilled }": `if: unlocked(smith) and not unlocked(monk) }
unlocks: { smith: {}, monk: {} }
jobs: { saw: { title: Saw, craft: { plank: 3 } } }`,
      "sack: {}": "sack: {}\n  post: { board: saw }",
    }).give({ log: 1 });
    expect([recipe(game, "mail").unlocks, recipe(game, "plank").unlocks]).toEqual([["smith"], []]);
    game.step(
      [1, { kind: "use", target: game.spawn("post") }],
      [1, { kind: "takeJob", job: "saw" }],
      [1, craft("plank")],
    );
    expect(game.send({ kind: "finishJob" })).toBeDefined();
    expect(game.run(5).send({ kind: "finishJob" })).toBeUndefined();
  });

  it("holds eight entries, and adds to the last if that is the same", () => {
    const game = camp().give({ log: 20, ore: 20 });
    game.spawn("anvil");
    const orders = ["plank", "plank", "axe", "plank", "axe", "plank", "axe", "plank", "axe", "plank"];
    expect(game.step(...orders.map((id) => [1, craft(id)] as const))).toEqual(["the crafting queue is full"]);
    expect([game.queue()[0], game.queue().length, game.has()]).toEqual(["2 plank", 8, { log: 11, ore: 12 }]);
  });

  it("pauses an entry while its workstation is far, works on the next, and goes on at another", () => {
    const game = camp().give({ log: 2, ore: 2 });
    game.spawn("anvil", 14.3);
    game.spawn("anvil", 28, 28);
    expect(recipe(game, "axe").atWorkstation).toBe(true);
    game.step([1, craft("axe")], [1, craft("plank")]);
    game.run(3).moveTo(9.8, 10);
    expect([game.queue(), recipe(game, "axe").atWorkstation]).toEqual([["1 axe workstation", "1 plank"], false]);
    expect([game.run(50).has(), queueOf(game.reader())[0].ticksDone]).toEqual([{ plank: 3 }, 4]);
    expect(game.moveTo(27, 27).run(13).has()).toEqual({ axe: 1, plank: 3 });
  });

  it("waits while the output has no room", () => {
    const game = camp().give({ log: 29, plank: 3 });
    game.send(craft("plank"));
    expect([game.run(30).queue(), game.has(), game.lying()]).toEqual([["1 plank room"], { log: 28, plank: 3 }, []]);
    expect(game.give({ plank: -1 }).has()).toEqual({ log: 28, plank: 5 });
  });

  it("refunds what is not yet made, and drops what has no room", () => {
    const game = camp().give({ log: 4 });
    game.send(craft("plank", 4));
    game.run(6).give({ log: 29 });
    expect(game.step([1, { kind: "cancelCraft", index: 0 }], [1, { kind: "cancelCraft", index: 0 }])).toEqual([
      "nothing is queued there",
    ]);
    expect([game.run(20).has(), game.lying(), game.queue()]).toEqual([{ log: 30, plank: 3 }, ["2 log"], []]);
  });

  it("stands still while its player is away", () => {
    const game = camp().join(2).give({ log: 1 });
    game.send(craft("plank"));
    game.send({ kind: "leave" });
    expect([game.run(50).join().queue(), game.has()]).toEqual([["1 plank"], {}]);
    expect(game.run(3).has()).toEqual({ plank: 3 });
  });

  it("works with plain counts too, as does gathering", () => {
    const pack = fieldPack(`
player: { type: hand, start: home }
markers: { home: { at: [16, 16] } }
types: { hand: { body: { speed: 5 } }, bush: { resource: { gives: { berry: 500 } } } }
items: { berry: { name: Berry }, jam: { name: Jam } }
recipes: { jam: { takes: { berry: 200 }, gives: { jam: 1 } } }`);
    const game = new Camp(pack).join();
    game.send({ kind: "use", target: game.spawn("bush", 17, 16) });
    game.send(craft("jam", 2));
    expect(game.run(19).has()).toEqual({ berry: 100, jam: 2 });
  });
});
