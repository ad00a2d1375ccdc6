// A market's prices, as assembly/progress/prices.ts works them out.
import { MAX_STOCK, MAX_TRADE } from "./limits.ts";

export interface Shelf {
  /** The prices at the usual stock. Zero is not traded that way. */
  readonly buy: number;
  readonly sell: number;
  /** Zero for a good that never runs out. */
  readonly usual: number;
  /** Infinite for such a good. */
  readonly stock: number;
}

export type Deal = "buy" | "sell";

/** What the next one costs, or fetches. */
export function unitPrice({ buy, sell, usual, stock }: Shelf, deal: Deal): number {
  const base = deal === "buy" ? buy : sell;
  if (usual === 0 || base === 0) return base;
  const price = Math.floor((base * (3 * usual - Math.min(stock, 2 * usual)) + usual) / (2 * usual));
  if (buy === 0 || sell === 0) return price;
  const middle = Math.floor((buy + sell) / 2);
  return deal === "buy" ? Math.max(price, middle) : Math.min(price, middle);
}

/** What so many cost or fetch, each at the price that the last one left. */
export function totalPrice(shelf: Shelf, deal: Deal, count: number): number {
  let total = 0;
  for (let done = 0; done < count; done++) total += unitPrice(after(shelf, deal, done), deal);
  return total;
}

/** The most that one trade can buy with some money. */
export function mostToBuy(shelf: Shelf, money: number): number {
  const most = shelf.buy === 0 ? 0 : Math.min(shelf.stock, MAX_TRADE);
  let left = money;
  for (let count = 0; count < most; count++) {
    left -= unitPrice(after(shelf, "buy", count), "buy");
    if (left < 0) return count;
  }
  return most;
}

export function mostToSell({ sell, usual, stock }: Shelf, held: number): number {
  return sell === 0 ? 0 : Math.min(held, MAX_TRADE, usual === 0 ? Infinity : usual + MAX_STOCK - stock);
}

function after(shelf: Shelf, deal: Deal, count: number): Shelf {
  return { ...shelf, stock: shelf.stock + (deal === "buy" ? -count : count) };
}
