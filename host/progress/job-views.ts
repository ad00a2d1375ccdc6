import { idsOf, packValue } from "../pack/compiled.ts";
import { costsOf, type Cost } from "../simulation/actions.ts";
import type { Reader } from "../story/views.ts";
import { openedType, ownValue, partsOf } from "./rows.ts";
import { GOAL_KINDS, type GoalKind, type JobWords } from "./words.ts";

export interface GoalView {
  readonly kind: GoalKind;
  /** The type to kill, or the item. */
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** At most `count`. For a delivery, what the player has with them. */
  readonly done: number;
}

/**
 * The player's own job is `taken`, or `ready` to hand in. Another is `open`, or else `locked` by its condition,
 * `resting` after they finished it, or `finished` for good.
 */
export type JobState = "open" | "taken" | "ready" | "locked" | "resting" | "finished";

export interface JobView extends JobWords {
  readonly id: string;
  readonly state: JobState;
  readonly goals: readonly GoalView[];
  readonly reward: readonly Cost[];
  /** What is left of its cooldown. */
  readonly restTicks: number;
  readonly timesFinished: number;
}

export interface BoardView {
  readonly name: string;
  readonly jobs: readonly JobView[];
}

/** The job that the player has taken. */
export function jobOf(reader: Reader): JobView | undefined {
  const row = takenRow(reader);
  return row < 0 ? undefined : viewOfJob(reader, row);
}

/** The board that the player has open. */
export function boardOf(reader: Reader): BoardView | undefined {
  const [{ pack }, type] = [reader, openedType(reader)];
  const rows = partsOf(pack, "counters", type, "posting").map((at) => packValue(pack, "postings", "job", at));
  if (rows.length === 0) return undefined;
  return {
    name: pack.types[idsOf(pack, "types")[type]].name,
    jobs: rows.flatMap((row) => viewOfJob(reader, row) ?? []),
  };
}

function takenRow(reader: Reader): number {
  return reader.pack.progress?.jobs.length ? ownValue(reader, "job", 0) - 1 : -1;
}

function viewOfJob(reader: Reader, row: number): JobView | undefined {
  const { pack, snapshot } = reader;
  const words = pack.progress?.jobs[row];
  if (!words) return undefined;
  const goals = partsOf(pack, "jobs", row, "goal").map((goal) => viewOfGoal(reader, goal));
  const restTicks = Math.max(0, ownValue(reader, "jobReadyAt", row) - snapshot.tick);
  const timesFinished = ownValue(reader, "jobsFinished", row);
  const state = (): JobState => {
    if (takenRow(reader) === row) return goals.every(({ done, count }) => done === count) ? "ready" : "taken";
    if (timesFinished > 0 && packValue(pack, "jobs", "once", row)) return "finished";
    if (restTicks > 0) return "resting";
    return ownValue(reader, "jobsOpen", row) ? "open" : "locked";
  };
  const reward = costsOf(pack, packValue(pack, "jobs", "reward", row) - 1);
  return { ...words, id: idsOf(pack, "jobs")[row], state: state(), goals, reward, restTicks, timesFinished };
}

function viewOfGoal(reader: Reader, goal: number): GoalView {
  const { pack } = reader;
  const [which, type, item, count] = ["kind", "type", "item", "count"].map((key) =>
    packValue(pack, "goals", key, goal),
  );
  const kind = GOAL_KINDS[which];
  const id = kind === "kill" ? idsOf(pack, "types")[type - 1] : idsOf(pack, "items")[item - 1];
  const name = kind === "kill" ? pack.types[id].name : (pack.story?.items.at(item - 1)?.name ?? id);
  const done = kind === "deliver" ? ownValue(reader, "items", item - 1) : ownValue(reader, "goalsMet", goal);
  return { kind, id, name, count, done: Math.min(done, count) };
}
