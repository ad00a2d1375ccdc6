import { idsOf } from "../../host/pack/compiled.ts";
import { reputationsOf } from "../../host/progress/views.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import type { Reader } from "../../host/story/views.ts";
import type { Toast } from "../story/toasts.ts";

export function progressToast(event: GameEvent, reader: Reader): Toast | undefined {
  const { kind, name, value } = event;
  const { progress } = reader.pack;
  if (!progress || event.player !== reader.player) return undefined;
  const rowIn = (table: string): number => idsOf(reader.pack, table).indexOf(name);
  switch (kind) {
    case "levelGained":
      return { kind: "level", heading: `Level ${value}`, text: progress.skills[rowIn("skills")].name };
    case "learned":
      return { kind: "level", heading: "Unlocked", text: progress.unlocks[rowIn("unlocks")].name };
    case "jobTaken":
      return { kind: "quest", heading: "New job", text: progress.jobs[rowIn("jobs")].title };
    case "jobFinished":
      return { kind: "done", heading: "Job finished", text: progress.jobs[rowIn("jobs")].title };
    case "reputed":
      return reputationToast(reader, rowIn("reputations"), value);
    default:
      return undefined;
  }
}

/** A new rank says more than the change that brought it. */
function reputationToast(reader: Reader, row: number, change: number): Toast {
  const { name, value, rank, nextRank } = reputationsOf(reader)[row];
  const before = value - change;
  const kind = change > 0 ? "level" : "failed";
  if (rank && (before < rank.from || before >= (nextRank?.from ?? Infinity)))
    return { kind, heading: `New rank: ${name}`, text: rank.name };
  return { kind: change > 0 ? "objective" : kind, heading: "Reputation", text: name, amount: change };
}
