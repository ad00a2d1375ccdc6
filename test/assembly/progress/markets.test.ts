import fc from "fast-check";
import { expect, test } from "vitest";
import { marketOf, mostToBuy, totalPrice } from "../../../host/progress/views.ts";
import { fair, type Fair } from "./fair.ts";

const buy = (game: Fair, item: string, count: number, limit?: number) => game.send({ kind: "buy", item, count, limit });
const sell = (game: Fair, item: string, count: number, limit?: number) =>
  game.send({ kind: "sell", item, count, limit });
const shop = (changes = {}) => fair({ "    restock: 1s\n": "", ...changes }).open("stall");

test("each unit is priced at the stock that the last one left", () => {
  const game = shop();
  expect(game.good("ore")).toMatchObject({ stock: 20, buyPrice: 10, sellPrice: 6, held: 0, locked: false });
  expect([mostToBuy(game.good("ore"), 100), buy(game, "ore", 4)]).toEqual([9, undefined]);
  // 10, 10.25, 10.5 and 10.75, each to the nearest coin.
  expect([game.cash(), game.has()]).toEqual([100 - 42, { ore: 4 }]);
  expect(game.good("ore")).toMatchObject({ stock: 16, buyPrice: 11, sellPrice: 7, held: 4 });
  expect([sell(game, "ore", 4), game.cash(), game.has()]).toEqual([undefined, 58 + 7 + 6 + 6 + 6, {}]);
  expect([...game.told("bought"), ...game.told("sold"), ...game.told("traded")].join()).toBe(
    "ore 4,ore 4,town -42,town 25",
  );
});

test("a price goes from half to one and a half times its base, and never crosses the middle", () => {
  const game = shop().setCash(1000);
  buy(game, "ore", 20);
  expect(game.good("ore")).toMatchObject({ stock: 0, buyPrice: 15, sellPrice: 8 });
  sell(game.give({ ore: 80 }), "ore", 100);
  expect(game.good("ore")).toMatchObject({ stock: 100, buyPrice: 8, sellPrice: 3 });
});

test("a good with no stock has fixed prices and never runs out", () => {
  const game = shop().setCash(2000);
  expect([buy(game, "salt", 1000), game.cash(), game.good("salt").stock]).toEqual([undefined, 0, Infinity]);
  expect([sell(game, "salt", 1000), game.cash()]).toEqual([undefined, 1000]);
});

test("a refused trade says why, and changes nothing", () => {
  const game = shop().give({ ore: 3, peg: 10 });
  const holdings = () => [game.cash(), game.has(), marketOf(game.reader()).goods.map(({ stock }) => stock)];
  const before = holdings();
  expect([
    buy(game, "ore", 10),
    buy(game, "ore", 21),
    buy(game, "salt", 1),
    buy(game, "gem", 1),
    buy(game, "peg", 1),
    sell(game, "gem", 1),
    sell(game, "ore", 4),
    buy(game, "ore", 4, 41),
    sell(game, "ore", 3, 19),
    ...[0, 1001, 2 ** 32 - 1].map((count) => sell(game, "ore", count)),
  ]).toEqual([
    "the player cannot afford it",
    "the market has too few",
    "the player has no room for it",
    "the action is not allowed now",
    ...Array(2).fill("the market does not trade that"),
    "the player has too few",
    ...Array(2).fill("the price has changed"),
    ...Array(3).fill("a trade is of 1 to 1000"),
  ]);
  expect(holdings()).toEqual(before);
  expect([sell(game, "ore", 3, 18), game.cash()]).toEqual([undefined, 118]);
});

test("trading needs the market open and in reach, and a good's condition", () => {
  const game = fair();
  expect([buy(game, "ore", 1), buy(game.open("post"), "ore", 1)]).toEqual(
    Array(2).fill("the player has no market open"),
  );
  expect(game.open("stall").good("gem")).toMatchObject({ locked: true, needs: "Be a Face.", sellPrice: 0 });
  expect([game.do("please", 5).good("gem").locked, buy(game, "gem", 1)]).toEqual([false, undefined]);
  expect([buy(game.moveTo(20, 20), "ore", 1), marketOf(game.reader())]).toEqual([
    "the player has no market open",
    undefined,
  ]);
});

test("two who ask for the last in one tick do not both get it", () => {
  const game = shop().setCash(1000).join(2).open("stall", 2);
  const refused = game.step([1, { kind: "buy", item: "ore", count: 20 }], [2, { kind: "buy", item: "ore", count: 1 }]);
  expect([refused, game.has(2), game.cash(2)]).toEqual([["the market has too few"], {}, 100]);
});

test("the greatest prices and stocks do not overflow", () => {
  const game = shop({ "buy: 10, sell: 6, stock: 20": "buy: 1000000, sell: 1000000, stock: 1000000" });
  const most = 2 ** 31 - 1;
  const cost = totalPrice(game.good("ore"), "buy", 1000);
  expect(buy(game.setCash(-(2 ** 31)), "ore", 1)).toBe("the player cannot afford it");
  expect([buy(game.setCash(most), "ore", 1000), game.cash(), cost]).toEqual([undefined, most - cost, 1_000_250_000]);
  expect(sell(game.setCash(most - 999_999), "ore", 1)).toBe("the player cannot hold that much money");
  expect([sell(game.setCash(most - 1e6), "ore", 1), game.cash()]).toEqual([undefined, most]);
});

test("stock steps back to the usual by the clock, from either side, and then the state is still", () => {
  const game = fair().open("stall");
  const stocks = (count: number) => Array.from({ length: count }, () => game.run(10).good("ore").stock);
  buy(game, "ore", 5);
  expect(game.run(9).good("ore").stock).toBe(15);
  expect(stocks(4)).toEqual([17, 19, 20, 20]);
  sell(game.give({ ore: 35 }), "ore", 40);
  expect(stocks(3)).toEqual([56, 52, 48]);
  expect(game.run(150).good("ore").stock).toBe(20);
  for (let tick = 0; tick < 12; tick++) {
    expect(["surplus", "restockAt"].flatMap((name) => [...game.run(1).state.column("room", name)])).toEqual([
      0, 0, 0, 0,
    ]);
  }
});

test.each(["buy: 10, sell: 10, stock: 7", "buy: 3, sell: 2, stock: 20", "buy: 101, sell: 90, stock: 1"])(
  "with %s, no trades or waits make two players richer, and each costs what the view said",
  (terms) => {
    const game = fair({ "buy: 10, sell: 6, stock: 20": terms }).join(2).open("stall").open("stall", 2);
    game.setCash(1e6).setCash(1e6, 2).give({ ore: 100 }).give({ ore: 100 }, 2);
    const start = game.simulation.checkpoint();
    const middle = Math.floor((game.good("ore").buy + game.good("ore").sell) / 2);
    const worth = () =>
      [1, 2].reduce((sum, player) => sum + game.cash(player) + game.good("ore", player).held * middle, 0);
    const step = fc.record({
      player: fc.constantFrom(1, 2),
      kind: fc.constantFrom("buy" as const, "sell" as const),
      count: fc.integer({ min: 1, max: 25 }),
      wait: fc.constantFrom(0, 0, 10),
    });
    let trades = 0;
    const property = fc.property(fc.array(step, { minLength: 6, maxLength: 12 }), (steps) => {
      game.simulation.restore(start);
      for (const { player, kind, count, wait } of steps) {
        const [before, cash, total] = [worth(), game.cash(player), totalPrice(game.good("ore"), kind, count)];
        const refused = game.send({ kind, item: "ore", count }, player);
        trades += Number(!refused);
        expect(game.cash(player) - cash).toBe(refused ? 0 : kind === "buy" ? -total : total);
        expect(worth()).toBeLessThanOrEqual(before);
        game.run(wait);
      }
    });
    fc.assert(property, { seed: 9, numRuns: 15 });
    expect(trades).toBeGreaterThan(60);
  },
);
