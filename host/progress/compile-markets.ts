import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";
import { textOf } from "../pack/story/words.ts";
import type { Part } from "./compile.ts";
import { described, rowOfKey } from "./entries.ts";
import { MAX_PRICE, MAX_STOCK } from "./limits.ts";

export function compileMarkets(compilation: Compilation): Part<"markets" | "goods"> {
  const { root, names, quantities } = compilation;
  const sites = root.at("markets").entries();
  if (sites.length > 0 && !root.at("money").given)
    root.at("markets").reportKey('a market needs money, as in "money: { variable: cash, name: coins }"');
  const goods: Site[] = [];
  const rows = sites.map((market) => {
    const [firstGood, restock] = [goods.length, market.at("restock")];
    goods.push(...market.at("goods").entries());
    return {
      firstGood,
      goodCount: goods.length - firstGood,
      money: names.playerVariables.row(root.at("money", "variable")),
      restockTicks: restock.given ? quantities.period(restock, "0") : 0,
    };
  });
  return {
    tables: {
      markets: tableOf(rows, names.markets.ids),
      goods: tableOf(
        goods.map((good) => goodRow(compilation, good)),
        goods.map(({ path, key }) => `${path[1]}.${key}`),
      ),
    },
    words: {
      markets: sites.map((site) => ({ name: described(site).name })),
      goods: goods.map((good) => ({ needs: textOf(good.at("needs")) || undefined })),
    },
  };
}

function goodRow(compilation: Compilation, good: Site): TableRow {
  const { names, quantities } = compilation;
  const read = (key: string, most: number): number =>
    good.at(key).given ? quantities.fixed(good.at(key), "number", [1, most]) : 0;
  const [buy, sell] = [read("buy", MAX_PRICE), read("sell", MAX_PRICE)];
  if (good.isMapping && !good.at("buy").given && !good.at("sell").given) good.report('needs a "buy" or a "sell" price');
  if (buy > 0 && sell > buy)
    good.at("sell").report(`must be at most the "buy" of ${buy}, or buying and selling back would make money`);
  return {
    item: rowOfKey(names.items, good) ?? 0,
    buy,
    sell,
    stock: read("stock", MAX_STOCK),
    allowed: compilation.condition(good.at("if")),
  };
}
