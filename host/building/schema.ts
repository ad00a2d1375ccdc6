// The keys of a pack that are about rigid bodies and building.
import { z } from "zod";
import { options, quantity, rule } from "../pack/shapes.ts";
import { BUILDING_TOOLS } from "./intents.ts";

export const rigid = options({
  box: z
    .tuple([quantity, quantity, quantity], "must be [right, up, forward]")
    .describe("Its size as [right, up, forward], like a part of a model."),
  sphere: quantity.describe("Its radius, in place of `box`."),
  mass: quantity.describe("In kilograms. 10 by default."),
  friction: quantity.describe("How well it grips: from 0 to 2, and 0.6 by default."),
  bounce: quantity.describe("The share of its speed that it keeps in a bounce: from 0, the default, to 1."),
  frozen: z.boolean().describe("Whether it starts fixed in place. False by default."),
  sleeps: z.boolean().describe("Whether it falls asleep once it is at rest. True by default."),
});

export const propConditions = {
  placed: rule.describe("A player, whose body is `other`, places it from an item."),
  grabbed: rule.describe("A player, whose body is `other`, takes hold of it with a physgun."),
  attached: rule.describe("A player, whose body is `other`, joins it to something."),
  bumped: rule.describe("It is rigid, and meets `other` or the world at `amount` cells a second, which is 2 or more."),
};

export const physicsCapacities = {
  contacts: quantity.describe("Pairs of touching rigid bodies at once. 4 for each entity by default."),
  joints: quantity.describe("Welds, hinges and ropes. One for every two entities by default."),
};

const building = options({
  tools: z.array(z.enum(BUILDING_TOOLS)).describe("What every player can do with no item selected. None by default."),
  reach: quantity.describe("How far from their eyes a player can handle props: from 2 to 32 cells, and 8 by default."),
  force: quantity.describe("The most that a physgun pulls with, in newtons. 6,000 by default."),
  speed: quantity.describe("The fastest that it moves what it holds. 20 cells a second by default."),
  throwSpeed: quantity.describe("How fast it throws all but heavy things. 15 cells a second by default."),
});

export const physicsSettings = {
  gravity: quantity.describe("Cells a second that a rigid body's fall gains each second. 9.81 by default."),
  building: building.describe("How players handle props."),
};
