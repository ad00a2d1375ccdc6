// The sections that tell a story.
import { z } from "zod";
import { itemKeys } from "../../inventory/schema.ts";
import { cost, id, label, oneOrMore, options, quantity, rule, variables } from "../shapes.ts";
import { attack } from "../type-schema.ts";
import { HINT_ENDINGS } from "./story.ts";

const prose = label(600);
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour in quotes, such as "#e0b050"');

const speaker = z.strictObject({
  name: label(60).describe("What they are called in conversations and on the phone."),
  color: color.optional().describe("The colour of their name."),
  model: id.optional().describe("The model that their portrait shows."),
});

const item = z.strictObject({
  name: label(60).describe("What it is called."),
  ...options({
    description: prose.describe("What the inventory says about it."),
    model: id.describe("The model of its icon, and in the hand. That of its `prop` or `place` by default."),
    use: rule.describe("Steps for using it, with the player's body as `self`. Without them it cannot be used."),
    if: quantity.describe("It can be used only while this holds."),
    consumed: z.boolean().describe("Whether a use takes one. True by default."),
    ...itemKeys(attack),
  }).shape,
});

const progress = options({
  unlock: rule.describe("Steps for when it first shows."),
  complete: rule.describe("Steps for when it is completed."),
  fail: rule.describe("Steps for when it fails."),
}).describe("Steps that run at most once, for the player who brought it about.");

const objective = z.strictObject({
  id: id.describe("Rules name it as QUEST.ID."),
  text: label(200).describe("What the journal says to do."),
  ...options({
    hidden: z.boolean().describe("Whether it waits until it is unlocked, or until it is the next that is required."),
    optional: z.boolean().describe("Whether the quest can be completed without it."),
    entity: id.describe("The placement that its marker points at."),
    marker: id.describe("The place that its marker points at, if it has no entity or that is absent."),
    on: progress,
  }).shape,
});

const quest = z.strictObject({
  title: label(80).describe("Its name in the journal."),
  ...options({
    description: prose.describe("What the journal says about it."),
    objectives: z
      .array(objective)
      .max(32)
      .describe("It is completed with the last that is required, and fails with any of them."),
    on: progress,
  }).shape,
});

const hint = z.strictObject({
  text: label(200).describe("What it says."),
  ...options({
    touchText: label(200).describe("What it says on a touch screen, if that differs."),
    padText: label(200).describe("What it says to a player with a gamepad, if that differs."),
    until: z.enum(HINT_ENDINGS).describe("What the player does that ends it. They can always close it."),
    when: quantity.describe("It ends once this holds. If that happens earlier in its chain, it is skipped."),
    next: id.describe("The hint that shows when it ends."),
  }).shape,
});

const reply = z.strictObject({
  id: id.describe("Rules name it as MESSAGE.ID."),
  text: prose.describe("What the player writes."),
  do: rule.optional().describe("Steps for the player who sends it."),
});

const message = z.strictObject({
  from: id.describe("The speaker who sends it."),
  text: prose.describe("What it says."),
  replies: z.array(reply).max(6).optional().describe("One of these can be sent, by any player."),
});

const branch = z.strictObject({
  if: quantity.optional().describe("It is taken if this holds."),
  goto: id.describe("The node to go to."),
});
const goto = z.union(
  [id, z.array(branch).min(1).max(32)],
  "must be a node, or a list such as [{ if: ..., goto: ... }]",
);

const choice = z.strictObject({
  text: label(200).describe("What the player says."),
  ...options({
    id: id.describe("What saves know it by. Its place in the list by default."),
    if: quantity.describe("It is offered only while this holds."),
    cost: cost.describe("What it takes, such as { player.cash: 5, item.key: 1 }."),
    once: z.boolean().describe("Whether it is withdrawn once any player has taken it."),
    do: rule.describe("Its effects."),
    goto: goto.describe("The next node, or the first branch that holds. With none the conversation ends."),
  }).shape,
});

const line = z.union([prose, z.record(id, prose)], 'must be text, or a mapping such as { you: "Hello." }');

const node = z.strictObject({
  say: oneOrMore(line, "must be a line or a list of lines").describe(
    "Text for the dialogue's speaker, or { SPEAKER: text }, where `you` and `narrator` are speakers too.",
  ),
  ...options({
    do: rule.describe("Effects, which run as its first line is reached."),
    choices: z.array(choice).max(16).describe("What the player can answer to its last line."),
    goto: goto.describe("Where it goes when no choice is offered. With none the conversation ends."),
  }).shape,
});

const dialogue = z.strictObject({
  speaker: id.optional().describe("Who says the lines that name nobody. `narrator` by default."),
  start: goto.describe("The first node, or the first branch that holds."),
  nodes: z.record(id, node).describe("Its parts. In their steps `self` is the partner and `other` the player's body."),
});

const shot = z.strictObject({
  for: quantity.describe("How long it lasts."),
  ...options({
    entity: id.describe("The placement that the camera looks at. By default, the player's body."),
    marker: id.describe("The place that the camera looks at."),
    distance: quantity.describe("From the camera to what it looks at, 2 to 60 cells. 12 by default."),
    pitch: quantity.describe("Degrees above the ground, 5 to 89. 35 by default."),
    bearing: quantity.describe("The way that it faces, in degrees clockwise from the top of the map. 0 by default."),
    cut: z.boolean().describe("Whether the camera jumps there. By default it moves for the whole shot."),
    say: line.describe("A caption: text, or { SPEAKER: text }."),
    do: rule.describe("Effects, which run as it starts, or when the cutscene is skipped."),
  }).shape,
});

const cutscene = z.strictObject({
  shots: z.array(shot).min(1).max(64).describe("Its shots, in order."),
  then: rule.optional().describe("Steps for when it is over."),
});

const stop = z.strictObject({
  name: label(60).describe("What the passenger calls it."),
  stand: id.describe("The marker at which the taxi waits, and passengers get out."),
  road: id.describe("The marker that it comes from and leaves by."),
  ...options({
    fare: cost.describe("What a ride to it takes, such as { player.cash: 5 }."),
    if: quantity.describe("The taxi goes there only while this holds."),
    do: rule.describe("Steps for a passenger who arrives."),
  }).shape,
});

const taxi = z.strictObject({
  type: id.describe("The type of the car, which needs a speed."),
  stops: z.record(id, stop).describe("Where it can be called, and where it goes."),
  if: quantity.optional().describe("It can be called only while this holds."),
  wait: quantity.optional().describe("How long it waits at a stand. 60s by default."),
});

const money = z.strictObject({
  variable: id.describe("The player variable that holds it."),
  name: label(30).describe("What it is called, as in 12 crowns."),
});

export const storySections = {
  locationVariables: variables.describe("Whole numbers that each location has, with their first values."),
  speakers: z.record(id, speaker).describe("Those who talk and send messages."),
  items: z.record(id, item).describe("What players can carry."),
  money: money.describe("The variable that the inventory shows as money."),
  quests: z.record(id, quest).describe("Tasks that all players share."),
  hints: z.record(id, hint).describe("The tutorial. Each player sees each hint at most once."),
  messages: z.record(id, message).describe("What can come to the players' phones."),
  dialogues: z.record(id, dialogue).describe("Conversations."),
  cutscenes: z.record(id, cutscene).describe("Scenes that everybody in a location watches."),
  taxi: taxi.describe("A car that players call, and that takes them elsewhere for a fare."),
};
