// The shape of every gameplay section. Quantities and rules are only outlined: their compilers check the rest.
import { z } from "zod";
import { physicsCapacities, physicsSettings } from "../building/schema.ts";
import { PACK_MODES } from "./compiled.ts";
import { BOT_ORDERS } from "./rules/bot.ts";
import { cost, id, ids, label, oneOrMore, options, pair, quantity, rule, variables } from "./shapes.ts";
import { RISES } from "./solids.ts";
import { type } from "./type-schema.ts";

export const filters = {
  type: ids.describe("Only entities of this type, or of these types."),
  faction: ids.describe("Only entities of this faction, or of these factions."),
  where: quantity.describe("Only entities for which this holds, with the candidate as `target`."),
  includeDead: z.boolean().describe("Whether the dead count too. False by default."),
};

const capacity = options({
  entities: quantity.describe(
    "Entities at once, corpses and projectiles included: up to 131,072, and 4,096 by default.",
  ),
  players: quantity.describe("Players at once: up to 1,024, and 64 by default."),
  legs: quantity.describe("Corners of all the paths being walked. 16 for each entity by default."),
  fields: quantity.describe("Flow fields: up to 64, and 16 by default."),
  stacks: quantity.describe("Filled slots of all containers together: up to 131,072, and 4,096 by default."),
  edits: quantity.describe("Strips of 32 cells that have been blocked or opened. 4,096 by default."),
  ...physicsCapacities,
});

const view = options({
  radius: quantity.describe("How far a player sees from each of their entities: up to 256 cells, and 32 by default."),
  every: quantity.describe("Ticks from one update to the next: up to 60, and 2 by default."),
  bytes: quantity.describe("What an update may spend on positions: 64 or more, and 48,000 a second by default."),
});

const game = z.strictObject({
  id: id.describe("The pack's name, which is also the id of its room."),
  ...options({
    title: label(60).describe("Its name in the menu. The id by default."),
    description: label(400).describe("What the menu says about it."),
    tickRate: quantity.describe("Ticks a second: 10 (the default), 20, 30 or 60."),
    mode: z.enum(PACK_MODES).describe("How it is served unless `--mode` says otherwise. `lockstep` by default."),
    persistent: z.boolean().describe("Whether `serve` stores its worlds with no flag, and single player resumes."),
    view: view.describe("What each player is sent in replicated mode."),
    modes: z.array(id).min(1).max(16).describe("The world modes. Every location starts in the first."),
    capacity: capacity.describe("The sizes of the state's pools."),
    ...physicsSettings,
    pathBudget: quantity.describe("The work that path searches may do in a tick. Automatic by default."),
    start: z
      .string()
      .describe("A save of this game in the folder. New games take its world, but not its players, tick or seed."),
  }).shape,
});

const legendEntry = options({
  tile: id.describe("The tile kind that it is drawn as. `floor` or `wall` by default."),
  cost: quantity.describe("How many times slower it is to cross, from 1 to 15."),
  blocked: z.boolean().describe("Whether nothing can cross it."),
  marker: id.describe("A marker that gets a spot at each."),
  entity: id.describe("A type of which one is placed at each."),
});

const extent = z.tuple(
  [quantity, quantity, quantity, quantity, quantity, quantity],
  "must be [x, y, z, width, depth, height]",
);

const solid = options({
  box: extent.describe("Its least corner and its size, as [x, y, z, width, depth, height]."),
  ramp: extent.describe("The same for a wedge with a flat base, in place of `box`."),
  rises: z.enum(RISES).describe("The way that a ramp goes up. East is +x, and south is +y."),
  tile: id.describe("The tile kind that it is drawn as. `wall` by default."),
});

const location = z.strictObject({
  map: z.string().describe("Its file in the pack's folder: plain text, Moving AI, or Tiled (.tmx, .tmj or .json)."),
  ...options({
    name: label(60).describe("What a story calls it. The id by default."),
    legend: z
      .record(z.string(), z.union([id, legendEntry], "must be a tile kind or a mapping"))
      .describe("What each character of a text map, or each layer or class of a Tiled map, stands for."),
    modes: z.record(id, z.string()).describe("Another map of the same size, for any world mode."),
    wallHeight: quantity.describe("How high its blocked cells stand. By default no body or shot gets over them."),
    solids: z.array(solid).describe("Boxes and ramps, which stop bodies and shots."),
    painted: options({
      blocked: z.array(pair).describe("Cells, each as [x, y], that are blocked whatever the map says."),
      open: z.array(pair).describe("Cells, each as [x, y], that are open whatever the map says."),
    }).describe("Changes that are laid over the map in every mode. The editor writes them."),
  }).shape,
});

const where = {
  at: pair.describe("Its position, as [x, y] in cells from the top left corner."),
  location: id.optional().describe("Required when the pack has several."),
};

const spot = z.strictObject({
  ...where,
  radius: quantity.optional().describe("What arrives here is scattered this far. 0 by default."),
});

const placement = z.strictObject({
  type: id.describe("What stands here."),
  ...where,
  z: quantity.optional().describe("Its height above the ground. 0 by default."),
  facing: quantity.optional().describe("Degrees from +x towards +y. 0 by default."),
  modes: ids.optional().describe("The world modes in which it is there. Those of its type by default."),
  hidden: z.boolean().optional().describe("Whether it is absent until a rule shows it."),
});

export const AIMS = ["none", "point", "entity", "cell"] as const;

const action = options({
  if: quantity.describe("It is refused unless this holds."),
  cooldown: quantity.describe("The time before the same player can use it again. 0 by default."),
  aim: z.enum(AIMS).describe("What the player points at: a point or a cell is the place, and an entity is `other`."),
  range: quantity.describe("How far from the player's body the aim may be. Any distance by default."),
  whileDead: z.boolean().describe("Whether a player whose body is dead may use it. False by default."),
  cost: cost.describe("What it takes, such as { player.gold: 50, item.key: 1 }. It is refused if they have less."),
  types: ids.describe("The types that the player chooses from. Steps name the choice as `chosen`."),
  place: ids.describe("The type, or the choice of types, that it builds for the player at the cell."),
  keepOpen: id.describe("A route that the placement may not cut."),
  do: rule.describe("Its steps, with the player's body as `self`."),
});

const side = z.strictObject({
  faction: id.describe("The faction of everything that this side's players own."),
  start: id.optional().describe("The marker at which its players start, in place of `player.start`."),
});

const route = z.strictObject({
  from: id.describe("A marker. Each of its spots must be able to reach the other."),
  to: id.describe("A marker. Any of its spots will do."),
  for: id.optional().describe("The type whose body must fit. By default, one that fits in a cell."),
});

const area = z.tuple([quantity, quantity, quantity, quantity], "must be [x, y, width, height]");

const zone = z.strictObject({
  location: id.optional().describe("Required when the pack has several."),
  area: z
    .union([area, z.array(area).min(1)], "must be [x, y, width, height], or a list of those")
    .describe("Its cells, as [x, y, width, height] or a list of those."),
  heights: pair
    .optional()
    .describe("Its bottom and top. It holds those whose feet are between. Any height by default."),
  allow: options({
    fighting: z.boolean().describe("Whether anybody in it can hurt, or be hurt by, another."),
    building: z.boolean().describe("Whether an action can place anything in it."),
    grabbing: z.boolean().describe("Whether anything in it can be picked up and carried."),
  })
    .optional()
    .describe("What may be done in it while it is on. Where zones disagree, the smallest decides."),
  for: z.enum(["players", "all"]).optional().describe("Whom it notices: what players own (the default), or all."),
  enabled: z.boolean().optional().describe("Whether it is on at the start. True by default."),
  on: options({
    enter: rule.describe("Steps for one who comes in, as `self`."),
    exit: rule.describe("Steps for one who goes out, as `self`."),
  })
    .optional()
    .describe("The steps that run at its edge."),
});

const botRule = options({
  if: quantity.describe("It applies only if this holds, with the bot's body as `self` and its `entity` as `target`."),
  chance: quantity.describe("It applies this often, such as 25%."),
  nearest: quantity.describe("Aims at the nearest entity within this radius that passes the filters."),
  ...filters,
  atLeast: quantity.describe("This many must pass the filters. 1 by default."),
  entity: id.describe("Aims at a placement."),
  marker: id.describe("Aims at a spot. A rule with no aim uses the bot's own position."),
  order: z.enum(BOT_ORDERS).describe("The order to give. `wait` sends nothing."),
  act: id.describe("An action, in place of an order."),
  item: id.describe("What to `select` or `place`."),
  distance: quantity.describe(
    "How far to flee (5 by default), or apart to join props (2). Otherwise the point is scattered this far.",
  ),
});

const bot = z.strictObject({
  every: quantity.optional().describe("How often it decides. 1s by default."),
  rules: z.array(botRule).min(1).max(64).describe("It follows the first that applies."),
});

const player = options({
  type: id.describe("The body that a player gets. None by default."),
  start: id.describe("The marker at which bodies appear and respawn."),
  sides: z.array(side).min(1).max(15).describe("A faction per player. Each joins the side that has the fewest."),
  on: options({
    create: rule.describe("Steps for a player who is new, before `join`. A stored character who comes back is not."),
    join: rule.describe("Steps for a player who joins."),
    leave: rule.describe("Steps for a player who leaves."),
  }).describe("The steps that run as players come and go."),
});

const faction = options({
  enemies: z.array(id).describe("The factions that it attacks. They do not fight back unless they list it too."),
});

const marker = oneOrMore(spot, "must be a spot, such as { at: [3, 4] }, or a list of spots");

export const gameplaySections = {
  game: game.describe("What the game is called, and how it runs."),
  player: player.describe("What a player is in the game."),
  factions: z.record(id, faction).describe("Who attacks whom."),
  roomVariables: variables.describe("Whole numbers that the room shares, with their first values."),
  playerVariables: variables.describe("Whole numbers that each player has, with their first values."),
  locations: z.record(id, location).describe("The maps on which the game is played."),
  markers: z.record(id, marker).describe("Named places, each a spot or a list of spots."),
  placements: z.record(id, placement).describe("The entities that the game starts with, by authored id."),
  routes: z.record(id, route).describe("Ways between markers, which a placement can be forbidden to cut."),
  zones: z.record(id, zone).describe("Volumes that allow or forbid things, and run steps as entities come and go."),
  types: z.record(id, type).describe("The kinds of entity."),
  functions: z.record(id, rule).describe("Named rules, for steps to call."),
  actions: z.record(id, action).describe("What a player can do besides giving orders."),
  bots: z
    .record(id, bot)
    .describe("How computer players behave. They play the first by id, unless they join as another."),
};
