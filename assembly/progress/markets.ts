// Buying, selling and restocking. This file owns `surplus`, `restockAt` and `goodsOpen`.
import { ItemReasons } from "../inventory/events";
import { openedBy } from "../inventory/opening";
import { hasRoomFor } from "../inventory/slots";
import { PlayerVariables } from "../pack/tables";
import { holds } from "../rules/machine";
import { emitFor, Reasons } from "../state/events";
import { slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Room } from "../state/tables";
import { changeItems, itemCount } from "../story/inventory";
import { ProgressEvents, ProgressReasons } from "./events";
import { costOfBuying, proceedsOfSelling, stockOf } from "./prices";
import { Counters, Goods, isCounter, Markets, MAX_STOCK } from "./tables";

const MAX_TRADE: u32 = 1000;
/** A restock makes up this share of the usual stock, or of a glut that is larger. */
const RESTOCK_PARTS = 10;

function marketOf(counter: i32): i32 {
  return counter == NONE || !isCounter(Entities.type[counter])
    ? NONE
    : <i32>Counters.market[Entities.type[counter]] - 1;
}

function endOf(market: i32): i32 {
  return <i32>Markets.firstGood[market] + <i32>Markets.goodCount[market];
}

function goodOf(market: i32, item: i32): i32 {
  for (let good = <i32>Markets.firstGood[market]; good < endOf(market); good++) {
    if (<i32>Goods.item[good] == item) return good;
  }
  return NONE;
}

function purseOf(player: i32, market: i32): i32 {
  return player * PlayerVariables.table.rows + <i32>Markets.money[market];
}

function isOpenTo(player: i32, good: i32, counter: i32): bool {
  return holds(Goods.allowed[good], player, slotOf(Players.body[player]), counter);
}

/** A `limit` other than zero is the most to pay, or the least to get. A refusal changes nothing. */
export function trade(player: i32, item: i32, count: u32, limit: u32, isPurchase: bool): i32 {
  const counter = openedBy(player);
  const market = marketOf(counter);
  if (market == NONE) return ProgressReasons.noMarket;
  if (count == 0 || count > MAX_TRADE) return ProgressReasons.badCount;
  const good = goodOf(market, item);
  if (good == NONE || (isPurchase ? Goods.buy[good] : Goods.sell[good]) == 0) return ProgressReasons.notTraded;
  if (!isOpenTo(player, good, counter)) return Reasons.notAllowed;
  return isPurchase ? buy(player, market, good, count, limit) : sell(player, market, good, count, limit);
}

function buy(player: i32, market: i32, good: i32, count: i32, limit: u32): i32 {
  if (Goods.stock[good] != 0 && stockOf(good) < count) return ProgressReasons.outOfStock;
  const cost = costOfBuying(good, count);
  if (limit != 0 && cost > <i64>limit) return ProgressReasons.priceMoved;
  if (cost > <i64>Players.variables[purseOf(player, market)]) return Reasons.tooDear;
  if (!hasRoomFor(player, Goods.item[good], count)) return ItemReasons.bagFull;
  exchange(player, market, good, count, -(<i32>cost));
  return Reasons.none;
}

function sell(player: i32, market: i32, good: i32, count: i32, limit: u32): i32 {
  if (itemCount(player, Goods.item[good]) < count) return ProgressReasons.tooFew;
  if (Goods.stock[good] != 0 && Room.surplus[good] + count > MAX_STOCK) return ProgressReasons.glut;
  const proceeds = proceedsOfSelling(good, count);
  if (proceeds < <i64>limit) return ProgressReasons.priceMoved;
  if (proceeds + Players.variables[purseOf(player, market)] > <i64>i32.MAX_VALUE) return ProgressReasons.purseFull;
  exchange(player, market, good, -count, <i32>proceeds);
  return Reasons.none;
}

/** The changes are the player's. */
function exchange(player: i32, market: i32, good: i32, items: i32, money: i32): void {
  const purse = purseOf(player, market);
  Players.variables[purse] += money;
  if (Goods.stock[good] != 0) Room.surplus[good] = stockOf(good) - items - Goods.stock[good];
  changeItems(player, Goods.item[good], items);
  emitFor(items > 0 ? ProgressEvents.bought : ProgressEvents.sold, player, Goods.item[good]).value = abs(items);
  emitFor(ProgressEvents.traded, player, market).value = money;
}

/** A market has a deadline only while some stock is not the usual, so a settled one has still state. */
export function restockMarkets(): void {
  for (let market = 0; market < Markets.table.rows; market++) {
    const period = Markets.restockTicks[market];
    const due = Room.restockAt[market];
    const isDue = due != 0 && due <= Room.tick[0];
    if (isDue) restock(market);
    const next = <i32>min<i64>(<i64>Room.tick[0] + period, i32.MAX_VALUE);
    if (period == 0 || isSettled(market)) Room.restockAt[market] = 0;
    else if (isDue || due == 0 || due > next) Room.restockAt[market] = next;
  }
}

function isSettled(market: i32): bool {
  for (let good = <i32>Markets.firstGood[market]; good < endOf(market); good++) {
    if (Room.surplus[good] != 0) return false;
  }
  return true;
}

function restock(market: i32): void {
  for (let good = <i32>Markets.firstGood[market]; good < endOf(market); good++) {
    const usual = Goods.stock[good];
    const surplus = usual == 0 ? 0 : stockOf(good) - usual;
    const step = (max(usual, surplus) + RESTOCK_PARTS - 1) / RESTOCK_PARTS;
    Room.surplus[good] = surplus > 0 ? max(0, surplus - step) : min(0, surplus + step);
  }
}

/** Notes which goods a player may trade at what they have open. The rest keep their last answer. */
export function offerGoods(player: i32, counter: i32): void {
  const market = marketOf(counter);
  if (market == NONE) return;
  for (let good = <i32>Markets.firstGood[market]; good < endOf(market); good++) {
    Players.goodsOpen[player * Goods.table.rows + good] = u8(isOpenTo(player, good, counter));
  }
}
