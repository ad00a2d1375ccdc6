// The sections that give a character something to work for.
import { z } from "zod";
import { cost, id, ids, label, options, quantity, rule } from "../pack/shapes.ts";
import { MAX_LEVELS } from "./limits.ts";

const BOOSTS = ["speed", "damage", "defence", "haste"] as const;

const described = {
  name: label(60).describe("What it is called. The id by default."),
  description: label(600).describe("What the character page says about it."),
};
const numbers = z.record(id, quantity);
const needs = label(120).describe("What players are told while its `if` fails.");

const skill = z.strictObject({
  levels: z
    .array(quantity, "must be a list, such as [20, 60, 140]")
    .min(1)
    .max(MAX_LEVELS)
    .describe("The total experience at which each level is reached, rising. A player starts at level 0."),
  ...options({
    ...described,
    onLevel: rule.describe("Steps for each level that is gained, with the body as `self` and the level as `amount`."),
  }).shape,
});

const unlock = options({
  ...described,
  when: numbers.describe("The level that it needs in each skill. With no `cost` it is then given at once."),
  cost: cost.describe("What buying it takes, such as { player.cash: 20 }. With neither key, only `learn` gives it."),
  do: rule.describe("Steps for a player who gets it."),
});

const stat = options({
  ...described,
  base: quantity.describe("Its value before skills and tallies. 0 by default."),
  per: numbers.describe("What each level of each skill adds."),
  boosts: z.enum(BOOSTS).describe("What its value raises, in percent, for the player's body."),
  hidden: z.boolean().describe("Whether the character page leaves it out."),
});

const reputation = options({
  ...described,
  ranks: z.record(z.string(), label(60)).describe("The name of each rank by its least score, such as { 20: Known }."),
});

const job = z.strictObject({
  title: label(80).describe("Its name on the board."),
  ...options({
    text: label(600).describe("What the board says about it."),
    if: quantity.describe("It can be taken only while this holds."),
    needs,
    cooldown: quantity.describe("How long a player who has finished it waits to take it again. 0 by default."),
    once: z.boolean().describe("Whether a character can finish it only once."),
    kill: numbers.describe("How many of each type to kill after taking it."),
    deliver: numbers.describe("How many of each item to hand in."),
    craft: numbers.describe("How many of each item to craft after taking it."),
    reward: cost.describe("What it pays, such as { player.cash: 30, item.plank: 2 }."),
    do: rule.describe("Steps for a player who finishes it."),
  }).shape,
});

const good = options({
  buy: quantity.describe("What a player pays for one at the usual stock. With none it is not for sale."),
  sell: quantity.describe("What a player gets for one at the usual stock, at most `buy`. With none it is not wanted."),
  stock: quantity.describe("How many the market usually has. With none it never runs out, and its prices are fixed."),
  if: quantity.describe("A player can trade it only while this holds."),
  needs,
});

const market = z.strictObject({
  goods: z.record(id, good).describe("What it trades, by item."),
  ...options({
    name: described.name,
    restock: quantity.describe("How often its stock takes a step back towards the usual. Never by default."),
  }).shape,
});

export const progressSections = {
  skills: z.record(id, skill).describe("What a character gains experience and levels in."),
  unlocks: z.record(id, unlock).describe("What a character earns, buys or is taught, for conditions to ask about."),
  stats: z.record(id, stat).describe("A character's tallies, and the bonuses that skills give."),
  reputations: z.record(id, reputation).describe("What others think of a character."),
  jobs: z.record(id, job).describe("Tasks that a player takes from a board, one at a time."),
  markets: z.record(id, market).describe("Where items are bought and sold for the pack's `money`."),
};

export const counterKeys = {
  market: id.describe("The market that using it opens."),
  board: ids.describe("The jobs that using it offers, and that are handed in to it."),
};
