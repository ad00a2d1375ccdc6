// The shape of a playthrough file. Intents take their kinds and fields from the table of commands.
import { z } from "zod";
import { id, oneOrMore, options, pair, quantity } from "../pack/shapes.ts";
import { COMMAND_KINDS, SHAPES, type Intent } from "../simulation/commands.ts";

export const INTENT_KINDS = COMMAND_KINDS.filter((kind) => !SHAPES[kind].privileged) as readonly Intent["kind"][];
export const SLOT_FIELDS = ["slot", "from", "to"];
/** Those that make an entity, which `as` can name. */
export const MAKING_KINDS: readonly string[] = ["act", "place", "drop"];

/** The fields of a command that an aim fills. One that names two entities takes an aim for each instead. */
export function aimedFieldsOf(kind: Intent["kind"]): string[] {
  const { fields } = SHAPES[kind];
  return "other" in fields ? [] : ["x", "y", "target"].filter((field) => field in fields);
}

export function ownFieldsOf(kind: Intent["kind"]) {
  return Object.entries(SHAPES[kind].fields).filter(([field]) => !aimedFieldsOf(kind).includes(field));
}

/** `player` says whose step it is. */
export function keyOfField(field: string): string {
  return field === "player" ? "friend" : field;
}

const name = z.union([z.string().min(1), z.number()], "must be a name");
const conditions = oneOrMore(quantity, "must be a condition or a list of conditions");

export const aims = {
  at: pair.describe("A point, as [x, y]. For an intent that needs an entity, the one that stands there."),
  marker: id.describe("The nearest spot of this marker."),
  entity: id.describe("The entity with this authored id, or that `as` gave this name."),
  nearest: id.describe("The nearest living entity of this type."),
};

const entityAim = z.union(
  [id, options({ at: aims.at, entity: aims.entity, nearest: aims.nearest })],
  "must be an id or a mapping",
);

const transfer = z.union(
  [id, z.strictObject({ item: id.describe("The item."), count: quantity.optional().describe("How many of it.") })],
  "must be an item or a mapping",
);

const sending = {
  as: id.describe("A name for the entity that it makes, which then serves as a placement's id does."),
  player: name.describe("Whose step it is. The first player who is in the game by default."),
  units: oneOrMore(id, "must be a type, a list of types or all").describe(
    "Orders the player's entities of these types, or `all` of them, in place of the body.",
  ),
  refused: z
    .union([z.boolean(), z.string(), z.array(z.string()).min(1)], "must be a reason, a list of reasons or true")
    .describe(
      "Part of the reason for which the intent must be refused, or true for any. With `until`, it only may be.",
    ),
};

function fieldSchema(field: string, type: ReturnType<typeof ownFieldsOf>[number][1]): z.ZodType {
  if (typeof type === "object") return z.string().describe(`One of the pack's ${type.table}.`);
  if (field === "player") return name.describe("The other player's name.");
  if (field === "target" || field === "other") return entityAim.describe("An entity: its id, or an aim.");
  if (SLOT_FIELDS.includes(field)) return name.describe("A slot's number, or an item, for the first slot that has it.");
  if (type === "flag") return z.union([z.boolean(), quantity], "must be true or false").describe(`Its ${field}.`);
  return quantity.describe(`Its ${field}.`);
}

function intentSchema(kind: Intent["kind"]) {
  const fields = ownFieldsOf(kind).map(([field, type]) => [keyOfField(field), fieldSchema(field, type)] as const);
  const mapping = options({ ...Object.fromEntries(fields), ...aims, ...sending });
  return z
    .union([z.null(), name, pair, mapping], "must be an id, a point or a mapping")
    .describe(`Sends the intent "${kind}".`);
}

export const eventFilters = {
  name: name.describe("The event's name: the action, the sound or the like."),
  value: quantity.describe("The event's value."),
  type: id.describe("The type of the entity that the event is about."),
  entity: id.describe("The authored id of the entity that the event is about."),
  count: quantity.describe("How many such events there must be, at least. 1 by default; 0 means none at all."),
};

export const stepMapping = options({
  ...Object.fromEntries(INTENT_KINDS.map((kind) => [kind, intentSchema(kind)])),
  visit: entityAim.describe("Walks up to an entity, and waits until it is used."),
  walk: z
    .union([id, pair, options(aims)], "must be an id, a point or a mapping")
    .describe("Walks there, and waits until the body has stopped."),
  store: transfer.describe("Moves the first stack of an item into the open container."),
  take: transfer.describe("Moves the first stack of an item out of the open container."),
  wear: id.describe("Puts on this armour."),
  reopen: z.null().describe("Stores the world and the characters as a server does, and opens them again."),
  hear: name.describe("Goes on through the conversation to the line that has this text in it."),
  say: oneOrMore(name, "must be text or a list of texts").describe(
    "Goes on to the conversation's next choices, and takes the one that has this text in it. A list does so in turn.",
  ),
  autoplay: oneOrMore(name, "must be a name, a list of names or all").describe(
    "These players, or `all`, do as the pack's first bot would, `until` its conditions hold.",
  ),
  wait: quantity.describe("Lets this much game time pass."),
  until: conditions.describe("Lets time pass until these hold. Beside an intent, it repeats the intent."),
  expect: conditions.describe("Conditions that must hold now."),
  event: z.string().describe("A kind of event, or the name of one that a rule sends, which must have happened."),
  join: name.describe("A player who comes into the game."),
  leave: name.describe("A player who goes."),
  run: id.describe("The sequence whose steps go here."),
  within: quantity.describe(
    "The longest that it waits: 60s by default with `until`, `visit` and `walk`, and no time with `event`.",
  ),
  every: quantity.describe("How often the intent is repeated. 1s by default."),
  ...sending,
  ...eventFilters,
});

const step = z.union([z.string(), stepMapping], "must be a step, such as { wait: 2s }");
const steps = z.array(step).min(1);

const playthrough = z.strictObject({
  ...options({
    seed: quantity.describe("The seed of the game's randomness. 1 by default."),
    players: z.array(name).describe("The names of those who are there from the start. One, `player`, by default."),
    bots: quantity.describe("How many of the pack's bots play too. None by default."),
  }).shape,
  steps: steps.describe("What happens and what is expected, in order."),
});

export const playthroughFile = options({
  playthroughs: z.record(id, playthrough).describe("Games that are played from the start, by name."),
  sequences: z.record(id, steps).describe("Lists of steps that `run` can name, from any file."),
});
