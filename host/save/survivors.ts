// Decides which rows of a save live on in a pack that may have gained, lost or reordered things.
import { idsOf, LIMBO, packValue, type KernelPack } from "../pack/compiled.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { attachedPools, survivingAttachments } from "./pools.ts";
import { savedRows, savedValues, stableIds, type SavedState } from "./saved-state.ts";

/** For each row of each table, the saved row that fills it, or `NEW`. A table that is left out is empty. */
export type Survivors = Readonly<Partial<Record<string, readonly number[]>>>;
export const NEW = -1;

/** What a save had and the pack no longer does, in words for the player. */
export class Losses {
  private readonly counts = new Map<string, number>();

  /** Gives false, so that it can end a filter. */
  add(what: string): false {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
    return false;
  }

  list(): string[] {
    return [...this.counts].map(([what, count]) => (count === 1 ? what : `${what} (${count} times)`));
  }
}

function rowsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, row) => row);
}

export function allRows(state: SavedState): Survivors {
  return Object.fromEntries(Object.keys(state.tables).map((table) => [table, rowsUpTo(savedRows(state, table))]));
}

/** Contacts, legs and flow fields are left out: routes are planned again. With no `players`, their bodies go too. */
export function survivingRows(
  state: SavedState,
  { pack, tables }: Pick<Simulation, "pack" | "tables">,
  losses: Losses,
  withPlayers: boolean,
): Survivors {
  noteLostIds(state, pack, losses);
  const fits = (table: "entities" | "players" | "edits") => (_: number, place: number) =>
    place < pack.capacities[table] || losses.add(`there is no room for all the ${table}, so one was left out`);
  const players = withPlayers ? rowsUpTo(savedRows(state, "players")).filter(fits("players")) : [];
  const lostBodies = new Set(savedValues(state, "players", "body")?.slice(players.length));
  const entities = rowsUpTo(savedRows(state, "entities"))
    .filter(entityTest(state, pack, losses, lostBodies))
    .filter(fits("entities"));
  const attached = attachedPools(tables).map(
    (pool) => [pool.name, survivingAttachments(state, pack, pool, entities, losses)] as const,
  );
  return {
    ...Object.fromEntries(attached),
    room: savedRows(state, "room") > 0 ? [0] : [NEW],
    locationStates: idsOf(pack, "locations").map((id) => state.locations.indexOf(id)),
    players,
    entities,
    edits: rowsUpTo(savedRows(state, "edits"))
      .filter(editTest(state, pack, losses))
      .filter(fits("edits")),
  };
}

function noteLostIds(state: SavedState, pack: KernelPack, losses: Losses): void {
  const note = (what: string, saved: readonly unknown[] = [], table: string): void => {
    const known = new Set<unknown>([null, undefined, ...idsOf(pack, table)]);
    for (const id of new Set(saved)) if (!known.has(id)) losses.add(`the ${what} "${String(id)}" no longer exists`);
  };
  const keysOf = (table: string, column: string): string[] =>
    savedRows(state, table) > 0 ? Object.keys(state.tables[table].columns[column] ?? {}) : [];
  const valuesOf = (table: string, column: string): unknown[] =>
    savedRows(state, table) > 0 ? Object.values<unknown>(state.tables[table].columns[column] ?? {}).flat() : [];
  note(
    "location",
    state.locations.filter((id) => id !== LIMBO),
    "locations",
  );
  note("world mode", savedValues(state, "locationStates", "mode"), "grounds");
  note("room variable", keysOf("room", "variables"), "roomVariables");
  note("player variable", keysOf("players", "variables"), "playerVariables");
  note("entity variable", keysOf("entities", "variables"), "entityVariables");
  note("zone", keysOf("room", "zonesOn"), "zones");
  note("location variable", keysOf("locationStates", "variables"), "locationVariables");
  note("item", [...keysOf("players", "items"), ...valuesOf("entities", "item")], "items");
  note("recipe", valuesOf("players", "queuedRecipe"), "recipes");
  note("skill", keysOf("players", "xp"), "skills");
  note("unlock", keysOf("players", "unlocked"), "unlocks");
  note("stat", keysOf("players", "tallies"), "stats");
  note("reputation", keysOf("players", "reputation"), "reputations");
  note("job", valuesOf("players", "job"), "jobs");
  note("quest or objective", keysOf("room", "quests"), "quests");
  note("timer", keysOf("entities", "timers"), "timers");
  note("action", keysOf("players", "actionReadyAt"), "actions");
  note("kind of bot", savedValues(state, "players", "bot"), "bots");
}

function entityTest(state: SavedState, pack: KernelPack, losses: Losses, lostBodies: ReadonlySet<unknown>) {
  const [handles, types, locations, placements] = ["handle", "type", "location", "placement"].map(
    (column) => savedValues(state, "entities", column) ?? [],
  );
  const typeRows = new Map<unknown, number>(idsOf(pack, "types").map((id, row) => [id, row]));
  const knownLocations = new Set<unknown>(idsOf(pack, "locations"));
  const knownPlacements = new Set<unknown>([null, undefined, ...stableIds(pack, "placements")]);
  return (row: number): boolean => {
    if (!handles[row] || lostBodies.has(handles[row])) return false;
    const [type, removed] = [typeRows.get(types[row]), `a "${String(types[row])}" was removed, because`];
    if (type === undefined) return losses.add(`${removed} that type no longer exists`);
    if (!knownLocations.has(locations[row])) return losses.add(`${removed} its location no longer exists`);
    if (!knownPlacements.has(placements[row])) return losses.add(`${removed} the game no longer places it there`);
    // A shot in flight is work in progress.
    return packValue(pack, "types", "projectile", type) === 0;
  };
}

function editTest(state: SavedState, pack: KernelPack, losses: Losses) {
  const [strips, grounds, blocked, opened] = ["strip", "ground", "blocked", "opened"].map(
    (column) => savedValues(state, "edits", column) ?? [],
  );
  const groundRows = new Map<unknown, number>(stableIds(pack, "grounds").map((id, row) => [id, row]));
  return (row: number): boolean => {
    const [strip, ground] = [Number(strips[row]), groundRows.get(grounds[row])];
    if (!strip) return false;
    const side = (column: string): number =>
      packValue(pack, "locations", column, packValue(pack, "grounds", "location", ground ?? 0));
    const lastX = (strip & 0xffff) + 31 - Math.clz32(Number(blocked[row]) | Number(opened[row]));
    const onMap = ground !== undefined && lastX <= side("width") && strip >> 16 <= side("height");
    return onMap || losses.add("a change to the ground was undone, because those cells no longer exist");
  };
}
