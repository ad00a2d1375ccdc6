import { describe, expect, it } from "vitest";
import { attackOf, carriedOf, ELSEWHERE, looseAt, wieldedBy } from "../../../host/inventory/views.ts";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { fieldPack } from "../../support/yaml-pack.ts";
import { camp } from "./camp.ts";

const [CHEST, HEAD] = [4, 5];
const move = (from: number, to: number, count?: number) => ({ kind: "moveStack", from, to, count }) as const;

describe("slots", () => {
  it("fill begun stacks first, and empty from the end", () => {
    const game = camp().give({ log: 4, plank: 1 }).give({ log: 19 });
    expect(game.bag()).toBe("10 log, 1 plank, 10 log, 3 log");
    expect(game.send({ kind: "act", action: "burn" })).toBeUndefined();
    expect([game.bag(), game.has()]).toEqual(["10 log, 1 plank, 1 log, -", { log: 11, plank: 1 }]);
    expect(game.send({ kind: "act", action: "burn" })).toBe("the player cannot afford it");
  });

  it("lose what is used", () => {
    const game = camp().give({ bread: 4 });
    game.send({ kind: "useItem", item: "bread" });
    expect(game.bag()).toBe("3 bread, -, -, -");
  });

  it("split, merge up to the stack's size, and swap", () => {
    const game = camp().give({ log: 14, plank: 2 });
    game.send(move(0, 3, 3));
    expect(game.bag()).toBe("7 log, 4 log, 2 plank, 3 log");
    game.send(move(1, 0));
    expect(game.bag()).toBe("10 log, 1 log, 2 plank, 3 log");
    game.send(move(2, 0));
    expect(game.bag()).toBe("2 plank, 1 log, 10 log, 3 log");
    game.send(move(1, ELSEWHERE));
    expect(game.bag()).toBe("2 plank, -, 10 log, 4 log");
  });

  it.each([
    [move(0, 1, 2), "it does not fit there"],
    [move(0, CHEST), "it does not fit there"],
    [move(2, 0), "the slot is empty"],
    [move(0, 6), "there is no such slot"],
    [move(0, 256), "there is no such slot"],
    [move(2 ** 32 - 1, 0), "there is no such slot"],
    [{ kind: "select", slot: 2 }, "there is no such slot"],
    [{ kind: "drop", slot: 3 }, "the slot is empty"],
  ] as const)("refuse %j", (intent, reason) => {
    const game = camp().give({ log: 5, plank: 2 });
    expect([game.send(intent), game.bag()]).toEqual([reason, "5 log, 2 plank, -, -"]);
  });

  it("take no state in a pack that has plain items", () => {
    const { tables } = new Simulation(checkedKernel, fieldPack("items: { key: { name: Key } }"));
    const ours = ["handling", "slots", "shelves", "queue", "wares", "recipes"];
    const columns = tables.flatMap((table) => table.columns).filter(({ per }) => ours.includes(per));
    expect(columns.length).toBeGreaterThan(15);
    expect(columns.filter(({ rowBytes }) => rowBytes > 0)).toEqual([]);
    expect(tables.find(({ name }) => name === "stacks").capacity).toBe(0);
  });
});

describe("a gift with no room", () => {
  it("is dropped before the player", () => {
    const game = camp();
    game.call("loot", game.body().id);
    expect([game.has(), game.lying()]).toEqual([{ log: 40 }, ["5 log"]]);
    expect(game.state.entities("sack")).toMatchObject([{ x: expect.closeTo(11, 1), y: 10, player: 0 }]);
  });

  it("waits for room if it cannot be dropped", () => {
    const game = camp({ ", drop: sack": "" }).give({ log: 40, plank: 7 });
    expect(carriedOf(game.reader()).waiting).toMatchObject([{ item: { id: "plank" }, count: 7 }]);
    expect(game.send({ kind: "drop", slot: 0 })).toBe("it cannot be dropped");
    game.give({ log: -20 });
    expect([game.bag(), carriedOf(game.reader()).waiting]).toEqual(["10 log, 10 log, 5 plank, 2 plank", []]);
  });

  it("waits too while the game has no room for an entity", () => {
    const game = camp({ "player: {": "game: { capacity: { entities: 1 } }\nplayer: {" }).give({ log: 45 });
    expect(game.send({ kind: "drop", slot: 0 })).toBe("the game has no room for more entities");
    expect([game.has(), game.lying()]).toEqual([{ log: 45 }, []]);
  });
});

describe("a dropped lot", () => {
  it("grows when more is dropped on it, and is picked up by anybody as far as they have room", () => {
    const game = camp().join(2).moveTo(13, 10, 2).moveTo(10, 10).give({ log: 10 }).give({ log: 36 }, 2);
    game.step([1, { kind: "drop", slot: 0, count: 3 }], [1, { kind: "drop", slot: 0 }]);
    const [{ id }] = game.state.entities("sack");
    expect(looseAt(game.pack, game.state, id)).toMatchObject({ item: { id: "log" }, count: 10 });
    game.send({ kind: "use", target: id }, 2);
    expect([game.has(2), game.lying()]).toEqual([{ log: 40 }, ["6 log"]]);
    expect(game.send({ kind: "use", target: id }, 2)).toBe("the player has no room for it");
    game.send({ kind: "use", target: id });
    expect([game.has(), game.state.entity(id)]).toEqual([{ log: 6 }, undefined]);
  });

  it("goes to one of two who reach for it in one tick", () => {
    const game = camp().join(2).give({ log: 3 });
    game.send({ kind: "drop", slot: 0 });
    const use = { kind: "use", target: game.state.entities("sack")[0].id } as const;
    game.step([2, use], [1, use], [2, use]);
    expect([game.run(3).has(1), game.has(2)]).toEqual([{}, { log: 3 }]);
  });

  it("can be picked up in the slot of one that was picked up before", () => {
    const game = camp().give({ log: 1 });
    for (let round = 0; round < 2; round++) {
      game.send({ kind: "drop", slot: 0 });
      game.send({ kind: "use", target: game.state.entities("sack")[0].id });
      expect(game.has()).toEqual({ log: 1 });
    }
  });

  it("stays on this side of a wall", () => {
    const game = camp().give({ log: 1 }).moveTo(10.5, 10.5);
    game.send({ kind: "setCells", x: 11, y: 8, width: 1, height: 5, blocked: true }, 0);
    game.send({ kind: "drop", slot: 0 });
    expect(game.state.entities("sack")[0].x).toBeLessThan(10.6);
  });

  it("has the item's own prop, and such a prop that was spawned is one of the item", () => {
    const game = camp().give({ gem: 4 });
    game.send({ kind: "drop", slot: 0 });
    game.spawn("nugget");
    for (const { id } of game.state.entities("nugget")) game.send({ kind: "use", target: id });
    expect([game.has(), game.state.entities("nugget")]).toEqual([{ gem: 5 }, []]);
  });
});

describe("the selected tool", () => {
  const fire = { kind: "input", sequence: 1, pitch: -0.1, buttons: Buttons.fire } as const;
  const hits = (game) => game.events("damaged").map(({ value }) => value);

  it("strikes in place of the body, with its own range", () => {
    const game = camp().give({ log: 1, axe: 1 });
    game.spawn("dummy", 13);
    game.send(fire);
    game.run(5).send({ kind: "select", slot: 1 });
    expect([wieldedBy(game.reader()).id, attackOf(game.reader()).attackRange]).toEqual(["axe", 3 * 65536]);
    game.send(fire);
    expect(hits(game.run(10))).toEqual([20]);
    game.moveTo(12, 10).send({ kind: "select", slot: 0 });
    game.send(fire);
    expect(hits(game)).toEqual([20, 1]);
  });

  it("strikes for a body that is ordered to", () => {
    const game = camp({ "    direct: {}\n": "" }).give({ axe: 1 });
    game.send({ kind: "chase", target: game.spawn("dummy", 13) });
    expect([hits(game.run(5)), game.body().x]).toEqual([[20], 10]);
  });

  it("has no attack if it does something else", () => {
    const game = camp().give({ wand: 1 });
    game.spawn("dummy", 11);
    game.send(fire);
    expect([game.events("swung"), attackOf(game.reader()).strikeCount]).toEqual([[], 0]);
  });

  it("loses its swing, but not its cooldown, when it is put away", () => {
    const game = camp().give({ axe: 1 });
    game.spawn("dummy", 11);
    game.send(fire);
    game.send(move(0, 3));
    game.run(5).send(fire);
    expect(hits(game)).toEqual([]);
    game.run(2).send(fire);
    expect(hits(game)).toEqual([1]);
  });
});

describe("armour", () => {
  const lost = (game, amount: number): number => {
    game.call("hurt", game.body().id, amount);
    return game.events("damaged").at(-1).value;
  };

  it("stops its share only while it is worn, up to 90% in all", () => {
    const game = camp().give({ vest: 1, cap: 1, mail: 1 });
    expect(lost(game, 20)).toBe(20);
    game.step([1, move(0, CHEST)], [1, move(1, ELSEWHERE)]);
    expect([game.worn(), carriedOf(game.reader()).defence, lost(game, 20)]).toEqual(["1 vest, 1 cap", 35, 13]);
    game.send(move(2, ELSEWHERE));
    expect([game.bag(), lost(game, 100), lost(game, 1)]).toEqual(["-, -, 1 vest, -", 10, 1]);
  });

  it("goes only in its own slot, and is taken last", () => {
    const game = camp().give({ vest: 2, log: 1 });
    expect(game.send(move(0, HEAD))).toBe("it does not fit there");
    game.send(move(0, CHEST));
    expect(game.send(move(CHEST, 2))).toBe("it does not fit there");
    expect([game.give({ vest: -1 }).bag(), game.worn()]).toEqual(["-, -, 1 log, -", "1 vest, -"]);
    expect(game.give({ vest: -1 }).worn()).toBe("-, -");
  });
});
