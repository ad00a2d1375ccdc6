// The shape of every gameplay section. Quantities and rules are only outlined: their compilers check the rest.
import { z } from "zod";
import { BOT_ORDERS } from "./rules/bot.ts";

const ID_RULE = 'an id starts with a letter and has up to 64 letters, digits, "-" and "_"';
const VARIABLE_RULE = 'a variable\'s name starts with a letter and has up to 64 letters, digits and "_"';

export const id = z.string().regex(/^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u, ID_RULE);
const variableName = z.string().regex(/^\p{L}[\p{L}\p{M}\p{N}_]{0,63}$/u, VARIABLE_RULE);
export const quantity = z.union([z.number(), z.string(), z.boolean()], "must be a number or an expression");
export const pair = z.tuple([quantity, quantity], "must be a pair, such as [3, 4.5]");
export const rule = z.unknown();
const label = (longest: number) => z.union([z.string().max(longest), z.number()], "must be text");
const variables = z.record(variableName, quantity);

/** A mapping in which every key may be left out. */
export function options<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape).partial();
}

export function oneOrMore<Item extends z.ZodType>(item: Item, error: string) {
  return z.union([item, z.array(item).min(1)], error);
}

const ids = oneOrMore(id, "must be an id or a list of ids");
export const filters = { type: ids, faction: ids, where: quantity, includeDead: z.boolean() };

const game = options({
  title: label(60),
  description: label(400),
  tickRate: quantity,
  modes: z.array(id).min(1).max(16),
  capacity: options({ entities: quantity, players: quantity, legs: quantity, fields: quantity, edits: quantity }),
  pathBudget: quantity,
  start: z.string(),
}).extend({ id });

const legendEntry = options({ tile: id, cost: quantity, blocked: z.boolean(), marker: id, entity: id });
const symbol = z.string().regex(/^\S$/u, "a legend's key is one character, and not a space");

const location = z.strictObject({
  map: z.string(),
  legend: z.record(symbol, z.union([id, legendEntry], "must be a tile kind or a mapping")).optional(),
  modes: z.record(id, z.string()).optional(),
});

const spot = options({ location: id, radius: quantity }).extend({ at: pair });
const placement = options({ location: id, z: quantity, facing: quantity }).extend({ type: id, at: pair });
const strike = { damage: quantity, impactAt: quantity, cooldown: quantity, projectile: id, area: quantity };

/** Each condition, with its column of the `types` table. */
export const CONDITIONS = {
  spawn: "onSpawn",
  touchWorld: "onTouchWorld",
  touch: "onTouch",
  sight: "onSight",
  damaged: "onDamaged",
  killed: "onKilled",
  used: "onUsed",
  arrived: "onArrived",
} as const;

const cost = z.record(z.string(), quantity);

const type = options({
  extends: id.describe("The type whose keys it inherits, all but `name`."),
  name: label(60),
  model: z.string(),
  body: options({ radius: quantity, speed: quantity, mass: quantity, solid: z.boolean() }),
  projectile: z.boolean(),
  footprint: pair.describe("The width and height of the cells that it blocks while it lives."),
  cost: cost.describe("What an action that places or chooses it takes, such as { player.gold: 50 }."),
  local: z.boolean().describe("Decoration that each client shows for itself. It is never sent or hashed."),
  health: quantity,
  faction: id,
  sight: options({ range: quantity, every: quantity }),
  attack: options({ ...strike, range: quantity, combo: z.array(options(strike)).min(1).max(8), comboWindow: quantity }),
  life: quantity,
  corpse: quantity,
  respawn: quantity,
  variables,
  timers: z.record(id, z.strictObject({ every: quantity.optional(), do: rule })),
  on: options(Object.fromEntries(Object.keys(CONDITIONS).map((condition) => [condition, rule]))),
});

export const AIMS = ["none", "point", "entity", "cell"] as const;

const action = options({
  if: quantity,
  cooldown: quantity,
  aim: z.enum(AIMS),
  range: quantity,
  whileDead: z.boolean(),
  cost: cost.describe("What it takes from variables, such as { player.gold: 50 }. It is refused if they have less."),
  types: ids.describe("The types that the player chooses from. Steps name the choice as `chosen`."),
  place: ids.describe("The type, or the choice of types, that it builds for the player at the cell."),
  keepOpen: id.describe("A route that the placement may not cut."),
  do: rule,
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
  for: z.enum(["players", "all"]).optional().describe("Whom it notices: what players own (the default), or all."),
  enabled: z.boolean().optional().describe("Whether it is on at the start. True by default."),
  on: options({
    enter: rule.describe("Steps for one who comes in, as `self`."),
    exit: rule.describe("Steps for one who goes out, as `self`."),
  }).optional(),
});

const botRule = options({
  if: quantity,
  chance: quantity,
  nearest: quantity,
  ...filters,
  atLeast: quantity,
  entity: id,
  marker: id,
  order: z.enum(BOT_ORDERS),
  act: id,
  distance: quantity,
});

export const gameplaySections = {
  game,
  player: options({
    type: id,
    start: id,
    sides: z.array(side).min(1).max(15).describe("A faction per player. Each joins the side that has the fewest."),
    on: options({ join: rule, leave: rule }),
  }),
  factions: z.record(id, options({ enemies: z.array(id) })),
  roomVariables: variables,
  playerVariables: variables,
  locations: z.record(id, location),
  markers: z.record(id, oneOrMore(spot, "must be a spot, such as { at: [3, 4] }, or a list of spots")),
  placements: z.record(id, placement),
  routes: z.record(id, route),
  zones: z.record(id, zone),
  types: z.record(id, type),
  functions: z.record(id, rule),
  actions: z.record(id, action),
  bots: z.record(id, z.strictObject({ every: quantity.optional(), rules: z.array(botRule).min(1).max(64) })),
};
