// Paying for an offer, or being paid one. A player is a row here, and an offer of `NONE` is free.
import { Costs, Offers, PlayerVariables } from "../pack/tables";
import { NONE } from "../state/pool";
import { Players, Room } from "../state/tables";
import { changeItems, itemCount } from "../story/inventory";

export function canAfford(player: i32, offer: i32): bool {
  for (let index = 0; offer != NONE && index < <i32>Offers.costCount[offer]; index++) {
    const cost = <i32>Offers.firstCost[offer] + index;
    if (held(player, cost) < Costs.amount[cost]) return false;
  }
  return true;
}

/** Whether every variable can hold what the offer would add. */
export function canEarn(player: i32, offer: i32): bool {
  for (let index = 0; offer != NONE && index < <i32>Offers.costCount[offer]; index++) {
    const cost = <i32>Offers.firstCost[offer] + index;
    if (held(player, cost) > i32.MAX_VALUE - Costs.amount[cost]) return false;
  }
  return true;
}

export function pay(player: i32, offer: i32): void {
  transfer(player, offer, -1);
}

export function earn(player: i32, offer: i32): void {
  transfer(player, offer, 1);
}

function transfer(player: i32, offer: i32, sign: i32): void {
  for (let index = 0; offer != NONE && index < <i32>Offers.costCount[offer]; index++) {
    const cost = <i32>Offers.firstCost[offer] + index;
    const left = held(player, cost) + sign * Costs.amount[cost];
    if (Costs.item[cost] != 0) changeItems(player, Costs.item[cost] - 1, sign * Costs.amount[cost]);
    else if (Costs.roomVariable[cost] != 0) Room.variables[Costs.roomVariable[cost] - 1] = left;
    else if (Costs.playerVariable[cost] != 0) Players.variables[indexOfVariable(player, cost)] = left;
  }
}

function held(player: i32, cost: i32): i32 {
  if (Costs.item[cost] != 0) return itemCount(player, Costs.item[cost] - 1);
  if (Costs.roomVariable[cost] != 0) return Room.variables[Costs.roomVariable[cost] - 1];
  return Costs.playerVariable[cost] == 0 ? 0 : Players.variables[indexOfVariable(player, cost)];
}

function indexOfVariable(player: i32, cost: i32): i32 {
  return player * PlayerVariables.table.rows + Costs.playerVariable[cost] - 1;
}
