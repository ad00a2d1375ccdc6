// What must hold between the columns for items. A layout need not agree with its totals, since one that is on its way
// from another pack does not. Nothing here relies on it.
import { Items } from "../pack/story-tables";
import { Strikes, Types } from "../pack/tables";
import { Stacks } from "./stack-table";
import { Fixtures, HAS_HANDLING, HAS_SLOTS, Portions, Recipes, Resources, queue, shelves, Wares } from "./tables";

export function faultInItemTables(): string | null {
  if (!HAS_HANDLING) {
    const rows = Wares.table.rows | Recipes.table.rows | Resources.table.rows | queue.rows | shelves.rows;
    return rows != 0 || HAS_SLOTS ? "it has items that it cannot handle" : null;
  }
  if (Wares.table.rows != Items.table.rows || Fixtures.table.rows != Types.table.rows)
    return "an item or a type lacks a row";
  for (let item = 0; item < Wares.table.rows; item++) {
    if (<i32>Wares.firstStrike[item] + <i32>Wares.strikeCount[item] > Strikes.table.rows)
      return "a tool lacks a strike";
  }
  for (let type = 0; type < Types.table.rows; type++) {
    if (<i32>Fixtures.containerSlots[type] > shelves.rows) return "a container has too many slots";
  }
  for (let row = 0; row < Resources.table.rows; row++) {
    if (!arePortions(Resources.firstYield[row], Resources.yieldCount[row])) return "a resource lacks a yield";
  }
  for (let row = 0; row < Recipes.table.rows; row++) {
    if (!arePortions(Recipes.firstInput[row], Recipes.inputCount[row])) return "a recipe lacks an input";
    if (!arePortions(Recipes.firstOutput[row], Recipes.outputCount[row])) return "a recipe lacks an output";
  }
  return null;
}

function arePortions(first: i32, count: i32): bool {
  return first + count <= Portions.table.rows;
}

export function faultInStacks(): string | null {
  for (let row = 0; row < Stacks.table.rows; row++) {
    if (Stacks.holder[row] == 0 && !Stacks.table.isRowClear(row)) return "a stack is in no container";
  }
  return null;
}
