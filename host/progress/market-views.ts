import { idsOf, packValue } from "../pack/compiled.ts";
import type { Reader } from "../story/views.ts";
import { unitPrice, type Shelf } from "./prices.ts";
import { openedType, ownValue, partsOf } from "./rows.ts";

export interface GoodView extends Shelf {
  /** The item's id. */
  readonly item: string;
  readonly name: string;
  readonly description: string;
  /** What the next one costs and fetches, or zero if it is not traded that way. */
  readonly buyPrice: number;
  readonly sellPrice: number;
  /** How many the player has. */
  readonly held: number;
  /** Whether its condition fails for the player, and what they are told then. */
  readonly locked: boolean;
  readonly needs?: string;
}

export interface MarketView {
  readonly id: string;
  readonly name: string;
  /** The player's. */
  readonly money: number;
  readonly goods: readonly GoodView[];
}

/** The market that the player has open. */
export function marketOf(reader: Reader): MarketView | undefined {
  const { pack } = reader;
  const row = packValue(pack, "counters", "market", openedType(reader)) - 1;
  if (row < 0 || !pack.progress) return undefined;
  return {
    id: idsOf(pack, "markets")[row],
    name: pack.progress.markets[row].name,
    money: ownValue(reader, "variables", packValue(pack, "markets", "money", row)),
    goods: partsOf(pack, "markets", row, "good").map((good) => viewOfGood(reader, good)),
  };
}

function viewOfGood(reader: Reader, good: number): GoodView {
  const { pack, snapshot } = reader;
  const [item, buy, sell, usual] = ["item", "buy", "sell", "stock"].map((key) => packValue(pack, "goods", key, good));
  const stock = usual === 0 ? Infinity : Math.max(0, usual + snapshot.column("room", "surplus")[good]);
  const [shelf, id, words] = [{ buy, sell, usual, stock }, idsOf(pack, "items")[item], pack.story?.items[item]];
  return {
    ...shelf,
    item: id,
    name: words?.name ?? id,
    description: words?.description ?? "",
    buyPrice: unitPrice(shelf, "buy"),
    sellPrice: unitPrice(shelf, "sell"),
    held: ownValue(reader, "items", item),
    locked: ownValue(reader, "goodsOpen", good) === 0,
    needs: pack.progress?.goods.at(good)?.needs,
  };
}
