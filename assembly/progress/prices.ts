// What a market's stock makes of its prices. host/progress/prices.ts repeats this for the screens.
import { Room } from "../state/tables";
import { Goods } from "./tables";

/** The column holds the difference from the usual, so that a settled market is all zeros. */
export function stockOf(good: i32): i32 {
  return max(0, Goods.stock[good] + Room.surplus[good]);
}

/** From one and a half times the base with an empty shelf, down to half of it at twice the usual stock. */
function followingStock(good: i32, base: i32, stock: i32): i32 {
  const usual = <i64>Goods.stock[good];
  return usual == 0 ? base : <i32>((base * (3 * usual - min<i64>(stock, 2 * usual)) + usual) / (2 * usual));
}

/**
 * No purchase is ever cheaper than this, and no sale ever dearer. So buying and selling back cannot pay, however it is
 * split, whoever helps, and however long one waits in between.
 */
function middleOf(good: i32): i32 {
  return (Goods.buy[good] + Goods.sell[good]) >> 1;
}

export function costOfBuying(good: i32, count: i32): i64 {
  const least = Goods.sell[good] == 0 ? 0 : middleOf(good);
  let total: i64 = 0;
  for (let done = 0; done < count; done++)
    total += max(least, followingStock(good, Goods.buy[good], stockOf(good) - done));
  return total;
}

export function proceedsOfSelling(good: i32, count: i32): i64 {
  const most = Goods.buy[good] == 0 ? i32.MAX_VALUE : middleOf(good);
  let total: i64 = 0;
  for (let done = 0; done < count; done++)
    total += min(most, followingStock(good, Goods.sell[good], stockOf(good) + done));
  return total;
}
