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

const type = options({
  name: label(60),
  model: z.string(),
  body: options({ radius: quantity, speed: quantity, mass: quantity, solid: z.boolean() }),
  projectile: z.boolean(),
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

export const AIMS = ["none", "point", "entity"] as const;

const action = options({
  if: quantity,
  cooldown: quantity,
  aim: z.enum(AIMS),
  range: quantity,
  whileDead: z.boolean(),
}).extend({ do: rule });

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
  player: options({ type: id, start: id, on: options({ join: rule, leave: rule }) }),
  factions: z.record(id, options({ enemies: z.array(id) })),
  roomVariables: variables,
  playerVariables: variables,
  locations: z.record(id, location),
  markers: z.record(id, oneOrMore(spot, "must be a spot, such as { at: [3, 4] }, or a list of spots")),
  placements: z.record(id, placement),
  types: z.record(id, type),
  functions: z.record(id, rule),
  actions: z.record(id, action),
  bots: z.record(id, z.strictObject({ every: quantity.optional(), rules: z.array(botRule).min(1).max(64) })),
};
