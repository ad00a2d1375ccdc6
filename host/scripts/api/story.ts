import { idsOf, packValue } from "../../pack/compiled.ts";
import { QUEST_CHANGES, type PlayerId } from "../../simulation/commands.ts";
import { PROGRESS, type Progress } from "../../story/views.ts";
import { idIn, rowIn, whole } from "../arguments.ts";
import type { ApiFunction, Scope } from "./scope.ts";

/** As the kernel has it. */
const MAX_HELD = 1_000_000;

type Change = (typeof QUEST_CHANGES)[number];

function held({ draft, snapshot }: Scope, item: string, player: PlayerId): number {
  return draft.read(`item ${item} ${player}`, snapshot.player(player)?.items[item] ?? 0);
}

const giving =
  (sign: number): ApiFunction =>
  (scope, id, amount = 1, to) => {
    const [item, count, player] = [idIn(scope.pack, "items", id), sign * whole("count", amount, 0), scope.player(to)];
    scope.submit({ kind: "give", item, player, count });
    scope.draft.write(`item ${item} ${player}`, Math.min(Math.max(0, held(scope, item, player) + count), MAX_HELD));
  };

function progressOf({ draft, snapshot }: Scope, row: number): Progress {
  return draft.read(`quest ${row}`, PROGRESS[snapshot.column("room", "quests")[row]]);
}

/** What the kernel will make of the one that is named. */
function progressAfter(scope: Scope, row: number, change: Change): Progress {
  const quest = packValue(scope.pack, "quests", "quest", row);
  const [own, ofQuest] = [progressOf(scope, row), progressOf(scope, quest)];
  if ([own, ofQuest].some((progress) => progress === "done" || progress === "failed")) return own;
  if (change === "unlock" && row !== quest) return own === "hidden" ? "visible" : own;
  if (change === "unlock" || change === "activate") return "active";
  if (row === quest && own === "hidden") return own;
  return change === "complete" ? "done" : "failed";
}

const changing =
  (change: Change): ApiFunction =>
  (scope, id) => {
    const row = rowIn(scope.pack, "quests", id);
    const quest = idsOf(scope.pack, "quests")[row];
    scope.submit({ kind: "changeQuest", quest, change, player: scope.occasion.player });
    scope.draft.write(`quest ${row}`, progressAfter(scope, row, change));
  };

export const STORY: Readonly<Record<string, ApiFunction>> = {
  has(scope, item, player) {
    const count = held(scope, idIn(scope.pack, "items", item), scope.player(player));
    return [count > 0, count];
  },
  give: giving(1),
  take: giving(-1),
  progress: (scope, quest) => [progressOf(scope, rowIn(scope.pack, "quests", quest))],
  ...Object.fromEntries(QUEST_CHANGES.map((change) => [change, changing(change)])),
  message(scope, id) {
    scope.submit({ kind: "sendMessage", message: idIn(scope.pack, "messages", id), player: scope.occasion.player });
  },
  hint(scope, id, player) {
    scope.submit({ kind: "showHint", hint: idIn(scope.pack, "hints", id), player: scope.player(player) });
  },
  talk(scope, id, partner, player) {
    const [dialogue, target] = [
      idIn(scope.pack, "dialogues", id),
      partner === undefined ? 0 : scope.entity(partner).id,
    ];
    scope.submit({ kind: "talk", dialogue, target, player: scope.player(player) });
  },
  cutscene(scope, id, where) {
    const [cutscene, location] = [idIn(scope.pack, "cutscenes", id), scope.location(where)];
    scope.submit({ kind: "playCutscene", cutscene, location, player: scope.occasion.player });
  },
};
