// The shape of inventories, recipes, and what items and types can be to them.
import { z } from "zod";
import { id, options, quantity, rule } from "../pack/shapes.ts";

/** In the kernel's order, from one up. */
export const TOOL_WORKS = ["physgun", "weld", "hinge", "rope"] as const;

const amounts = z.record(id, quantity);

const armour = z.strictObject({
  slot: id.describe("Where it is worn, such as chest. Each name that any item uses is a slot."),
  defence: quantity.describe(
    "The share of damage that it stops, such as 20%. All that is worn adds up, to at most 90%.",
  ),
});

/** The keys that an item has for this. `attack` is the shape of a type's. */
export function itemKeys(attack: z.ZodType) {
  const tool = options({
    kind: id.describe("The resources that it is good for name this as their `tool`."),
    power: quantity.describe("What it multiplies their yield by: up to 100, and 1 by default."),
    attack: attack.describe("How it strikes, in place of the body's own attack."),
    does: z.enum(TOOL_WORKS).describe("What it does to props, in place of any attack."),
  });
  return {
    stack: quantity.describe("How many fit in a slot. 1 by default for a tool or armour, and otherwise 99."),
    prop: id.describe("The type that it is dropped as. The inventory's `drop` by default."),
    place: id.describe("The type that it is placed as. Its owner can pack that up again."),
    workstation: id.describe("The kind of workstation that it is once placed."),
    tool: tool.describe("What it does while it is selected on the hotbar."),
    armour: armour.describe("What it does while it is worn."),
  };
}

const chanceYield = options({
  count: quantity.describe("How many. 1 by default."),
  chance: quantity.describe("How often they come, such as 25%. Always by default."),
});

const resource = z.strictObject({
  gives: z
    .record(id, z.union([quantity, chanceYield], "must be a number, or a mapping such as { count: 1, chance: 25% }"))
    .describe("How many of each item one gathering yields."),
  ...options({
    uses: quantity.describe("The gatherings until it is spent. 1 by default."),
    every: quantity.describe("The time before the gatherer can gather or strike again. 1s by default."),
    regrow: quantity.describe("The time from the latest gathering until it is whole, or `never`. 60s by default."),
    tool: id.describe("The kind of tool whose `power` multiplies the yield."),
    needsTool: z.boolean().describe("Whether it cannot be gathered without that tool. False by default."),
    if: quantity.describe("It can be gathered only while this holds, with the gatherer as `other`."),
    do: rule.describe("Steps for each gathering, with the node as `self` and the gatherer as `other`."),
  }).shape,
});

export const typeItemKeys = {
  container: z
    .strictObject({ slots: quantity.describe("How many stacks it holds, up to 128.") })
    .describe("Using it opens it, for its owner and their friends, or for anybody if it has no owner."),
  resource: resource.describe(
    "Using it gathers once. While it is spent it takes its `spent` pose, `spent` by default.",
  ),
  workstation: id.describe("The kind of workstation that it is, for recipes to name."),
};

const inventory = options({
  slots: quantity.describe("How many stacks a player carries, the hotbar included: up to 128, and 24 by default."),
  hotbar: quantity.describe("How many of those can be selected: up to 10, and 6 by default."),
  drop: id.describe("The type that an item with no `prop` is dropped as. Without it such items cannot be dropped."),
});

const recipe = z.strictObject({
  takes: amounts.describe("How many of each item it uses up."),
  gives: amounts.describe("How many of each item it makes."),
  ...options({
    time: quantity.describe("How long one takes. 1s by default."),
    at: id.describe("The kind of workstation that has to be near."),
    if: quantity.describe("It can be queued only while this holds."),
    do: rule.describe("Steps for each that is finished, with the player's body as `self`."),
  }).shape,
});

export const inventorySections = {
  inventory: inventory.describe("Gives players slots and a hotbar. Without it their items are plain counts."),
  recipes: z.record(id, recipe).describe("What players can craft."),
};
