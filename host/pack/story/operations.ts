// The steps that change the story.
import { z } from "zod";
import { AMOUNT } from "../expressions/quantities.ts";
import type { Operation } from "../rules/operations.ts";
import { id, quantity } from "../shapes.ts";
import { QUEST_CHANGES } from "../../simulation/commands.ts";

type Table = "hints" | "dialogues" | "cutscenes" | "markers" | "poses" | "messages";

const naming = (opcode: string, table: Table, summary: string): Operation => ({
  summary,
  value: id,
  compile: ({ names }, value) => [opcode, names[table].row(value)],
});

const items = (opcode: string, summary: string): Operation => ({
  summary,
  value: id,
  keys: { count: quantity.optional().describe("How many. 1 by default.") },
  compile: ({ names, quantities }, value, step) => [
    opcode,
    names.items.row(value),
    step.at("count").given ? quantities.code(step.at("count"), "number", AMOUNT) : ["constant", 1],
  ],
});

const quest = (change: (typeof QUEST_CHANGES)[number], summary: string): Operation => ({
  summary,
  value: z.string(),
  compile: ({ names }, value) => ["changeQuest", names.quests.row(value), QUEST_CHANGES.indexOf(change)],
});

export const STORY_OPERATIONS: Readonly<Record<string, Operation>> = {
  give: items("give", "The player gets this item."),
  take: items("take", "The player loses this item, if they have it."),
  unlock: quest("unlock", "Starts this quest, or shows this objective, which is written QUEST.OBJECTIVE."),
  complete: quest("complete", "Completes this quest, if it is under way, or this objective."),
  fail: quest("fail", "Fails this quest, if it is under way, or this objective."),
  activate: quest("activate", "Makes this objective the one of its quest that is tracked."),
  message: naming("sendMessage", "messages", "Sends this message to the players' phones, unless it has been sent."),
  hint: naming("showHint", "hints", "Shows the player this hint, unless they have seen it."),
  endHint: naming("endHint", "hints", "Ends this hint for the player. If it has not shown, it never will."),
  talk: naming("talk", "dialogues", "Starts this dialogue for the player, with the target as their partner."),
  cutscene: naming("playCutscene", "cutscenes", "Plays this cutscene to everybody in the location."),
  checkpoint: naming("checkpoint", "markers", "The player respawns at this marker from now on."),
  pose: naming("setPose", "poses", "The target takes this pose."),
  hide: { summary: "The target, if the pack placed it, is absent until it is shown.", compile: () => ["setHidden", 1] },
  show: {
    summary: "A hidden target is back at its placement, if the world mode allows.",
    compile: () => ["setHidden", 0],
  },
};
