// The story as one player finds it in a snapshot, with its words.
import { idsOf, ONE, packValue, WAITS_FOR_RETRY, type CompiledPack } from "../pack/compiled.ts";
import type { Hint, Item, Line, Shot, Task } from "../pack/story/story.ts";
import { canAfford, costsOf, type Cost } from "../simulation/actions.ts";
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

/** The values of the `quests` column. A quest that is under way is active. */
export const PROGRESS = ["hidden", "visible", "active", "done", "failed"] as const;
export type Progress = (typeof PROGRESS)[number];
const TAXI_PHASES = ["coming", "waiting", "leaving"] as const;
const HINT_SHOWING = 1;
/** From body to body, as the kernel has it. */
const BOARDING_CELLS = 2;

export interface Reader {
  readonly pack: CompiledPack;
  readonly snapshot: Snapshot;
  readonly player: PlayerId;
}

export interface Price {
  readonly costs: readonly Cost[];
  readonly affordable: boolean;
}

export interface ObjectiveView extends Task {
  readonly id: string;
  readonly progress: Progress;
  readonly optional: boolean;
}

export interface QuestView extends ObjectiveView {
  /** Those that are not hidden. */
  readonly objectives: readonly ObjectiveView[];
}

export interface Conversation extends Line {
  /** For the `choose` intent, as is a choice's `number`. */
  readonly line: string;
  readonly partner: EntityId;
  readonly choices: readonly ({ readonly number: number; readonly text: string; readonly taken: boolean } & Price)[];
}

export interface Chat {
  readonly speaker: string;
  readonly messages: readonly { readonly id: string; readonly text: string; readonly ours: boolean }[];
  readonly unread: number;
  readonly replies: readonly { readonly id: string; readonly text: string }[];
}

export interface CutsceneView {
  readonly id: string;
  readonly shot: Shot;
  readonly shotId: string;
  readonly ticks: number;
  readonly ticksLeft: number;
}

export interface TaxiView {
  /** Whether the player can call it to where they are. */
  readonly served: boolean;
  readonly car?: { readonly entity: EntityId; readonly phase: (typeof TAXI_PHASES)[number]; readonly stop: string };
  /** Whether it waits, and the player is near enough to get in. */
  readonly boardable: boolean;
  /** The other stops that it goes to for this player just now. */
  readonly destinations: readonly ({ readonly id: string; readonly name: string } & Price)[];
}

/** What the player has at least one of. */
export function inventoryOf({
  pack,
  snapshot,
  player,
}: Reader): (Item & { id: string; count: number; usable: boolean })[] {
  const counts = snapshot.row("players", "items", player - 1);
  return (pack.story?.items ?? []).flatMap((item, row) => {
    const usable = packValue(pack, "items", "rule", row) !== 0;
    return counts[row] > 0 ? [{ ...item, id: idsOf(pack, "items")[row], count: counts[row], usable }] : [];
  });
}

/** The quests that have started. */
export function journalOf({ pack, snapshot }: Omit<Reader, "player">): QuestView[] {
  const quests = new Map<number, ObjectiveView & { objectives: ObjectiveView[] }>();
  for (const [row, task] of (pack.story?.quests ?? []).entries()) {
    const [progress, quest] = [
      PROGRESS[snapshot.column("room", "quests")[row]],
      packValue(pack, "quests", "quest", row),
    ];
    if (progress === "hidden") continue;
    const view = {
      ...task,
      id: idsOf(pack, "quests")[row],
      progress,
      optional: packValue(pack, "quests", "extra", row) === 1,
    };
    if (quest === row) quests.set(row, { ...view, objectives: [] });
    else quests.get(quest)?.objectives.push(view);
  }
  return [...quests.values()];
}

export function hintsOf({ pack, snapshot, player }: Reader): (Hint & { id: string })[] {
  const states = snapshot.row("players", "hints", player - 1);
  return (pack.story?.hints ?? []).flatMap((hint, row) =>
    states[row] === HINT_SHOWING ? [{ ...hint, id: idsOf(pack, "hints")[row] }] : [],
  );
}

export function conversationOf(reader: Reader): Conversation | undefined {
  const { pack, snapshot, player } = reader;
  const [line, partner, offered] = ["line", "partner", "offered"].map(
    (name) => snapshot.column("players", name)[player - 1],
  );
  if (!line || !pack.story) return undefined;
  const [first, count] = ["firstChoice", "choiceCount"].map((column) => packValue(pack, "lines", column, line - 1));
  const choices = pack.story.choices.slice(first, first + count).map((text, index) => ({
    number: index + 1,
    text,
    taken: snapshot.column("room", "choicesTaken")[first + index] === 1,
    ...priceOf(reader, packValue(pack, "choices", "offer", first + index)),
  }));
  return {
    ...pack.story.lines[line - 1],
    line: idsOf(pack, "lines")[line - 1],
    partner: snapshot.idOfHandle(partner),
    choices: choices.filter((_, index) => (offered >> index) & 1),
  };
}

/** The one with the latest message comes first. */
export function chatsOf({ pack, snapshot, player }: Reader): Chat[] {
  const [places, readUpTo] = [snapshot.column("room", "messages"), snapshot.row("players", "readUpTo", player - 1)];
  const all = (pack.story?.messages ?? []).map((text, row) => {
    const [speaker, answers] = ["speaker", "answers"].map((column) => packValue(pack, "messages", column, row));
    return { id: idsOf(pack, "messages")[row], text, ours: answers !== 0, speaker, answers, place: places[row] };
  });
  const sent = all.filter(({ place }) => place > 0).sort((one, other) => one.place - other.place);
  const answered = new Set(sent.map(({ answers }) => answers));
  return [...new Set(sent.map(({ speaker }) => speaker).reverse())].map((row) => {
    const messages = sent.filter(({ speaker }) => speaker === row);
    const replies = all.filter(
      ({ speaker, answers }) => speaker === row && places[answers - 1] > 0 && !answered.has(answers),
    );
    return {
      speaker: idsOf(pack, "speakers")[row],
      messages: messages.map(({ id, text, ours }) => ({ id, text, ours })),
      unread: messages.filter(({ ours, place }) => !ours && place > readUpTo[row]).length,
      replies: replies.map(({ id, text }) => ({ id, text })),
    };
  });
}

/** The cutscene that the player is watching. */
export function cutsceneOf({ pack, snapshot, player }: Reader): CutsceneView | undefined {
  const location = snapshot.column("players", "location")[player - 1];
  const [shot, endsAt, clock] = ["shot", "shotEndsAt", "clock"].map(
    (name) => snapshot.column("locationStates", name)[location],
  );
  if (!shot || !pack.story || !snapshot.column("players", "watching")[player - 1]) return undefined;
  return {
    id: idsOf(pack, "cutscenes")[packValue(pack, "shots", "cutscene", shot - 1)],
    shot: pack.story.shots[shot - 1],
    shotId: idsOf(pack, "shots")[shot - 1],
    ticks: packValue(pack, "shots", "ticks", shot - 1),
    ticksLeft: Math.max(0, endsAt - clock),
  };
}

/** Nothing in a pack that has no taxi. */
export function taxiOf(reader: Reader): TaxiView | undefined {
  const { pack, snapshot, player } = reader;
  if (!pack.story?.stops.length) return undefined;
  const location = snapshot.column("players", "location")[player - 1];
  const [handle, phase, stop] = ["taxi", "taxiPhase", "taxiStop"].map(
    (name) => snapshot.column("locationStates", name)[location],
  );
  const [entity, ids] = [snapshot.idOfHandle(handle), idsOf(pack, "stops")];
  const car = entity ? { entity, phase: TAXI_PHASES[phase], stop: ids[stop - 1] } : undefined;
  const locationOf = (row: number): number =>
    packValue(
      pack,
      "spots",
      "location",
      packValue(pack, "markers", "firstSpot", packValue(pack, "stops", "stand", row)),
    );
  const stops = pack.story.stops.map((name, row) => ({
    id: ids[row],
    name,
    ...priceOf(reader, packValue(pack, "stops", "fare", row)),
  }));
  const open = snapshot.row("players", "stopsOpen", player - 1);
  return {
    served:
      snapshot.column("players", "mayCallTaxi")[player - 1] === 1 && ids.some((_, row) => locationOf(row) === location),
    car,
    boardable:
      car?.phase === "waiting" && gapBetween(snapshot, entity, snapshot.player(player)?.body ?? 0) <= BOARDING_CELLS,
    destinations: stops.filter(({ id }, row) => id !== car?.stop && open[row] === 1),
  };
}

export function canRetry({ pack, snapshot, player }: Reader): boolean {
  const body = snapshot.entity(snapshot.player(player)?.body ?? 0);
  return (
    body?.alive === false &&
    packValue(pack, "types", "respawns", idsOf(pack, "types").indexOf(body.type)) === WAITS_FOR_RETRY
  );
}

/** `offer` is a row plus one. */
function priceOf({ pack, snapshot, player }: Reader, offer: number): Price {
  const costs = costsOf(pack, offer - 1);
  return { costs, affordable: canAfford(snapshot, player, { costs }) };
}

function gapBetween(snapshot: Snapshot, ...ids: [EntityId, EntityId]): number {
  const [one, other] = ids.map((id) => snapshot.entity(id));
  if (!one?.alive || !other?.alive) return Infinity;
  const radius = (type: string): number =>
    packValue(snapshot.pack, "types", "radius", idsOf(snapshot.pack, "types").indexOf(type)) / ONE;
  return Math.hypot(one.x - other.x, one.y - other.y) - radius(one.type) - radius(other.type);
}
