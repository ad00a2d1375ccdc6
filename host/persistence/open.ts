// Opening a stored world: its records become a saved state, which is laid over the pack as any save is.
import { idsOf, type Capacities, type CompiledPack, type KernelPack } from "../pack/compiled.ts";
import { attachedPools } from "../save/pools.ts";
import { SaveError } from "../save/save-file.ts";
import { loadGame } from "../save/save.ts";
import { stableIds, type SavedTable, type SavedValues } from "../save/saved-state.ts";
import type { EntityId, PlayerId } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { HANDLE_ROW_MASK } from "../simulation/snapshot.ts";
import { sortAttachments } from "./attachments.ts";
import { entryOf, isByIds } from "./fields.ts";
import type { Friends } from "./friends.ts";
import {
  DELETED,
  type Field,
  type Fields,
  type Identity,
  type Scalar,
  type World,
  type WorldRecord,
} from "./records.ts";

/** As assembly/state/handles.ts has it. */
const GENERATIONS = 32767;
const AWAY = 2;

export interface Opened {
  readonly tenants: Map<PlayerId, Identity>;
  readonly deeds: Map<EntityId, Identity>;
  /** In words for the operator. */
  readonly notes: readonly string[];
}

/** A world's entities: those that the pack can load, those whose placements it now makes anew, and the rest. */
export function sortEntities(pack: KernelPack, world: World): Record<"loaded" | "replaced" | "shelved", WorldRecord[]> {
  const [types, locations, mods, placements, items] = ["types", "locations", "mods", "placements", "items"].map(
    (table) => new Set<unknown>(stableIds(pack, table)),
  );
  const sorted = { loaded: [] as WorldRecord[], replaced: [] as WorldRecord[], shelved: [] as WorldRecord[] };
  for (const record of recordsOf(world, "entity")) {
    const { type, location, mod, placement, item } = record.fields;
    const isKnownItem = !isByIds(item) || Object.values(item).every((id) => !id || items.has(id));
    const fits = types.has(type) && locations.has(location) && (!mod || mods.has(mod)) && isKnownItem;
    if (fits && (!placement || placements.has(placement))) sorted.loaded.push(record);
    else sorted[placements.has(placement) ? "replaced" : "shelved"].push(record);
  }
  return sorted;
}

/** Every placement that the world has ever had, so that one whose entity is gone or shelved is not made again. */
export function knownPlacements(world: World): string[] {
  return (recordsOf(world, "placements").at(0)?.fields.ids ?? []) as string[];
}

/** Throws a `SaveError`, and then the simulation is as it was. */
export function openWorld(simulation: Simulation, pack: CompiledPack, world: World, friends: Friends): Opened {
  const room = recordsOf(world, "room").at(0)?.fields;
  if (!room) return { tenants: new Map(), deeds: new Map(), notes: [] };
  const { loaded, replaced, shelved } = sortEntities(pack, world);
  const [locations, edits] = [recordsOf(world, "location"), recordsOf(world, "edit")];
  checkCapacity(pack, "entities", loaded.length);
  checkCapacity(pack, "edits", edits.length);
  const pools = attachedPools(simulation.tables).map((pool) => {
    const records = sortAttachments(pack, world, pool, { loaded, shelved });
    const [rows, waiting] = [records.flatMap((one) => one.loaded), records.flatMap((one) => one.shelved)];
    // A pack that has no use for a pool gives it no room, and what that loses is among the notes.
    if (pool.capacity > 0) checkCapacity(pack, pool.name as keyof Capacities, rows.length);
    return { name: pool.name, rows, waiting: waiting.length };
  });
  const people = peopleOf(pack, world, loaded, friends);
  const remade = new Set(replaced.map(({ fields }) => fields.placement));
  const handles = new Map(
    loaded.map(({ fields: { id } }, row) => [id, ((Number(id) % GENERATIONS) + 1) * (HANDLE_ROW_MASK + 1) + row]),
  );
  const tableOf = (name: string, rows: readonly Fields[]): [string, SavedTable] => [
    name,
    savedTable(simulation, name, rows, handles),
  ];
  const state = {
    ticksPerSecond: Number(room.ticksPerSecond),
    locations: locations.map(({ key }) => key.slice("location/".length)),
    placements: knownPlacements(world).filter((id) => !remade.has(id)),
    tables: Object.fromEntries([
      tableOf("room", [{ ...room, tick: world.tick }]),
      tableOf(
        "locationStates",
        locations.map(({ fields }) => fields),
      ),
      tableOf("players", people.players),
      tableOf("entities", people.entities),
      ...pools.map(({ name, rows }) => tableOf(name, rows)),
      tableOf(
        "edits",
        edits.map(({ fields }) => fields),
      ),
    ]),
  };
  const save = { game: pack.id, tick: world.tick, kernel: "", pack: "", hash: "", pending: [], state };
  const notes = [
    ...shelfNote(
      shelved.length,
      "entities",
      "the pack lacks their type, location, placement or mod, or the item that they are",
    ),
    ...pools.flatMap(({ name, waiting }) =>
      shelfNote(waiting, name, "they name what is shelved or what the pack lacks"),
    ),
    ...loadGame(simulation, pack, save).lost,
  ];
  return { ...people, notes };
}

function shelfNote(count: number, what: string, why: string): string[] {
  return count === 0 ? [] : [`${count} ${what} are shelved: ${why}`];
}

function recordsOf({ records }: World, kind: string): WorldRecord[] {
  return records.filter(({ key }) => key === kind || key.startsWith(`${kind}/`));
}

function checkCapacity({ capacities }: KernelPack, table: keyof Capacities, rows: number): void {
  if (rows > (capacities[table] ?? 0))
    throw new SaveError(`the world has ${rows} ${table}, so game.capacity.${table} must be at least that`);
}

/** An entity's record names its player by identity. One who no longer has an id here keeps a deed. */
function peopleOf(pack: KernelPack, world: World, loaded: readonly WorldRecord[], friends: Friends) {
  const stored = recordsOf(world, "player").map(
    ({ key, fields }) => [Number(key.slice("player/".length)), fields] as const,
  );
  const kept = new Map(stored.filter(([player]) => player >= 1 && player <= pack.capacities.players));
  const tenants = new Map(Array.from(kept, ([player, { identity }]) => [player, identity as Identity]));
  const ids = new Map<unknown, PlayerId>(Array.from(tenants, ([player, identity]) => [identity, player]));
  const deeds = new Map<EntityId, Identity>();
  const inOrder = (table: string, values: readonly number[]): Field =>
    Object.fromEntries(idsOf(pack, table).map((id, index) => [id, values[index] ?? 0]));
  const entities = loaded.map(({ fields }): Fields => {
    if (fields.player && !ids.has(fields.player)) deeds.set(Number(fields.id), fields.player as Identity);
    const deeded = inOrder("building", [Number(deeds.get(Number(fields.id))?.startsWith(DELETED) === false)]);
    return { ...fields, handle: fields.id, player: ids.get(fields.player) ?? 0, deeded };
  });
  const friendships = friends.among(tenants);
  const players = Array.from({ length: Math.max(0, ...kept.keys()) }, (_, row): Fields => {
    const fields = kept.get(row + 1);
    if (!fields) return {};
    const own = friendships.flatMap(([owner, friend]) => (owner === row + 1 ? [friend] : []));
    return { presence: AWAY, side: fields.side ?? null, friends: inOrder("friendSlots", own) };
  });
  return { tenants, deeds, entities, players };
}

/** A value that a record lacks is left undefined, and gets the pack's default. */
function savedTable(
  { tables, pack }: Simulation,
  name: string,
  rows: readonly Fields[],
  handles: ReadonlyMap<unknown, number>,
): SavedTable {
  const columns = (tables.find((table) => table.name === name)?.columns ?? []).map((column) => {
    const fields = rows.map((row) => row[column.name]);
    if (column.per) {
      const parts = idsOf(pack, column.per).map((id) => [id, fields.map((field) => entryOf(field, id))] as const);
      return [column.name, Object.fromEntries(parts) as Record<string, SavedValues>] as const;
    }
    const values = fields.flatMap((field) => {
      if (column.kind === "handle") return [handles.get(field) ?? 0];
      const all = Array.isArray(field) ? (field as Scalar[]) : [isByIds(field) ? undefined : field];
      return Array.from({ length: column.width }, (_, index) => all[index]);
    });
    return [column.name, values as SavedValues] as const;
  });
  return { rows: rows.length, columns: Object.fromEntries<SavedTable["columns"][string]>(columns) };
}
