// Finds what has changed between a room's captures. It needs no simulation, so it can run away from the tick.
import { StateView } from "../kernel/checkpoint.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { layOut, type ColumnLayout, type TableLayout } from "../kernel/layout.ts";
import { idsOf, packValue, ticksPerSecond, type CompiledPack } from "../pack/compiled.ts";
import { attachedPools } from "../save/pools.ts";
import { stableIds } from "../save/saved-state.ts";
import type { EntityId } from "../simulation/commands.ts";
import { holderAt, rowsByHolder, sortAttachments } from "./attachments.ts";
import { characterOf } from "./characters.ts";
import { durableColumns, fieldsOf, keeping } from "./fields.ts";
import { friendsRecord } from "./friends.ts";
import { knownPlacements, sortEntities } from "./open.ts";
import type { Capture, Changes, CharacterChange, Fields, Identity, World, WorldRecord } from "./records.ts";

const TABLES = ["room", "locationStates", "players", "entities", "edits"] as const;
type Table = (typeof TABLES)[number];

/** While the database is away, the oldest events past this many are lost. */
const MAX_WAITING_EVENTS = 100_000;

interface Moment {
  readonly tick: number;
  readonly view: StateView;
  readonly tenants: ReadonlyMap<number, Identity>;
  readonly deeds: ReadonlyMap<EntityId, Identity>;
  /** The rows of each pool by entity, once they have been asked for. */
  readonly attached: Map<TableLayout, Map<EntityId, number[]>>;
}

interface Dirt {
  /** Which capture last changed it. */
  readonly serial: number;
  /** Where it is in the latest: a table and a row, or a pool and the id of an entity. One with neither is gone. */
  readonly at?: readonly [Table | TableLayout, number];
}

export class Ledger {
  /** Events that were lost, because too many were waiting. */
  lostEvents = 0;
  private readonly tables: readonly TableLayout[];
  private readonly pools: readonly TableLayout[];
  /** The rows of each record of a pool that were not loaded. */
  private readonly shelved = new Map<string, readonly Fields[]>();
  private readonly columns: Readonly<Record<string, ColumnLayout[]>>;
  private readonly firstTick: number;
  private readonly grounds: readonly string[];
  private readonly dirty = new Map<string, Dirt>();
  /** The keys that the database may have, each with the fields that it had at the start. */
  private readonly stored: Map<string, Fields | undefined>;
  private readonly present = new Map<Identity, { change: CharacterChange; json: string }>();
  private readonly characters = new Map<Identity, CharacterChange>();
  private readonly serials = new WeakMap<Changes, number>();
  private events: Capture["events"] = [];
  private placements?: WorldRecord;
  private friends?: WorldRecord;
  private latest?: Moment;
  private serial = 0;

  constructor(
    kernel: Kernel,
    private readonly pack: CompiledPack,
    world: World,
  ) {
    this.tables = layOut(kernel.schema, pack, 0).state;
    this.pools = attachedPools(this.tables);
    const names = [...TABLES, ...this.pools.map(({ name }) => name)];
    this.columns = Object.fromEntries(names.map((table) => [table, recordedColumns(this.tables, table)]));
    this.firstTick = world.tick;
    this.grounds = stableIds(pack, "grounds");
    this.stored = new Map(world.records.map(({ key, fields }) => [key, fields]));
    const { loaded, replaced, shelved } = sortEntities(pack, world);
    const players = world.records.filter(({ key }) => key.startsWith("player/"));
    for (const { key } of [...loaded, ...replaced, ...players]) this.dirty.set(key, { serial: 0 });
    for (const pool of this.pools) {
      for (const { key, holder, shelved: rows } of sortAttachments(pack, world, pool, { loaded, shelved })) {
        if (rows.length > 0) this.shelved.set(key, rows);
        this.dirty.set(key, { serial: 0, at: rows.length > 0 ? [pool, holder] : undefined });
      }
    }
    const known = knownPlacements(world);
    const ids = [...new Set([...known, ...stableIds(pack, "placements")])];
    if (ids.length > known.length) this.placements = { key: "placements", fields: { ids } };
  }

  /** Give it every capture of the room, in order. */
  take(capture: Capture): void {
    const { tick, checkpoint } = capture;
    const now = {
      tick,
      view: new StateView(this.tables, checkpoint),
      tenants: new Map(capture.tenants),
      deeds: new Map(capture.deeds),
      attached: new Map(),
    };
    this.serial++;
    for (const table of TABLES) this.compare(table, this.latest, now);
    for (const pool of this.pools) this.comparePool(pool, this.latest, now);
    if (capture.friends) this.friends = friendsRecord(capture.friends);
    this.latest = now;
    this.takeCharacters(capture, now);
    const events = [...this.events, ...capture.events];
    this.lostEvents += Math.max(0, events.length - MAX_WAITING_EVENTS);
    this.events = events.slice(-MAX_WAITING_EVENTS);
  }

  /** All that is dirty. It stays so until `committed`. */
  changes(): Changes {
    const { latest } = this;
    if (!latest) return { tick: this.firstTick, put: [], drop: [], characters: [], events: [] };
    const [put, drop] = [[this.placements ?? [], this.friends ?? []].flat(), [] as string[]];
    for (const [key, { at }] of this.dirty) {
      if (at) put.push({ key, fields: keeping(this.stored.get(key), this.fieldsAt(latest, ...at)) });
      if (at && !this.stored.has(key)) this.stored.set(key, undefined);
      if (!at && this.stored.has(key)) drop.push(key);
    }
    const changes = { tick: latest.tick, put, drop, characters: [...this.characters.values()], events: this.events };
    this.serials.set(changes, this.serial);
    return changes;
  }

  committed(changes: Changes): void {
    const serial = this.serials.get(changes);
    if (serial === undefined) return;
    for (const [key, dirt] of this.dirty) {
      if (dirt.serial > serial) continue;
      this.dirty.delete(key);
      if (!dirt.at) this.stored.delete(key);
    }
    for (const change of changes.characters)
      if (this.characters.get(change.identity) === change) this.characters.delete(change.identity);
    const written = new Set(changes.events);
    this.events = this.events.filter((event) => !written.has(event));
    this.placements = undefined;
    if (this.friends && changes.put.includes(this.friends)) this.friends = undefined;
  }

  private compare(table: Table, before: Moment | undefined, now: Moment): void {
    const rows = this.changedRows(table, before, now);
    // A key can move to another row, so all that were are marked gone before any that are.
    for (const moment of before ? [before, now] : [now]) {
      for (const row of rows) {
        const key = this.keyAt(moment, table, row);
        if (key) this.dirty.set(key, { serial: this.serial, at: moment === now ? [table, row] : undefined });
      }
    }
  }

  private comparePool(pool: TableLayout, before: Moment | undefined, now: Moment): void {
    for (const row of this.changedRows(pool.name, before, now)) {
      for (const holder of [before ? holderAt(before.view, pool, row) : 0, holderAt(now.view, pool, row)]) {
        const key = `${pool.name}/${holder}`;
        const stays = attachedAt(now, pool).has(holder) || this.shelved.has(key);
        if (holder !== 0) this.dirty.set(key, { serial: this.serial, at: stays ? [pool, holder] : undefined });
      }
    }
  }

  private changedRows(table: string, before: Moment | undefined, now: Moment): number[] {
    const [rowsBefore, rowsNow] = [before?.view.rows(table) ?? 0, now.view.rows(table)];
    const shared = Math.min(rowsBefore, rowsNow);
    const changed = new Uint8Array(Math.max(rowsBefore, rowsNow)).fill(1, shared);
    for (const { name, width } of before ? this.columns[table] : []) {
      const [old, values] = [(before as Moment).view.column(table, name), now.view.column(table, name)];
      for (let at = 0; at < shared * width; at++) if (old[at] !== values[at]) changed[Math.floor(at / width)] = 1;
    }
    const rows: number[] = [];
    for (let row = 0; row < changed.length; row++) {
      if (changed[row] || ownerAt(before as Moment, table, row) !== ownerAt(now, table, row)) rows.push(row);
    }
    return rows;
  }

  /** Bodies belong to their characters, and a shot in flight is not worth keeping. */
  private keyAt({ view, tenants }: Moment, table: Table, row: number): string | undefined {
    const value = (name: string): number => view.column(table, name)[row];
    if (row >= view.rows(table)) return undefined;
    switch (table) {
      case "room":
        return "room";
      case "locationStates":
        return `location/${idsOf(this.pack, "locations")[row]}`;
      case "players":
        return tenants.has(row + 1) ? `player/${row + 1}` : undefined;
      case "edits":
        return value("blocked") || value("opened")
          ? `edit/${this.grounds[value("ground")]}/${value("strip")}`
          : undefined;
      case "entities": {
        const isBody = view.column("players", "body")[value("player") - 1] === value("handle");
        const flies = packValue(this.pack, "types", "projectile", value("type"));
        return value("id") && !isBody && !flies ? `entity/${value("id")}` : undefined;
      }
    }
  }

  private fieldsAt(moment: Moment, table: Table | TableLayout, row: number): Fields {
    if (typeof table !== "string") return this.attachedTo(moment, table, row);
    const fields = fieldsOf(this.pack, moment.view, table, this.columns[table], row);
    const owner = ownerAt(moment, table, row);
    if (table === "room") fields.ticksPerSecond = ticksPerSecond(this.pack);
    if (owner !== undefined) fields[table === "players" ? "identity" : "player"] = owner;
    return fields;
  }

  private attachedTo(moment: Moment, pool: TableLayout, holder: EntityId): Fields {
    const rows = attachedAt(moment, pool).get(holder) ?? [];
    const live = rows.map((row) => fieldsOf(this.pack, moment.view, pool.name, this.columns[pool.name], row));
    return { rows: [...live, ...(this.shelved.get(`${pool.name}/${holder}`) ?? [])] };
  }

  private takeCharacters({ characters, tenants }: Capture, { view }: Moment): void {
    for (const change of characters) {
      if (change.left) this.present.delete(change.identity);
      else this.present.set(change.identity, { change, json: "" });
      // One who left before they had entered changes nothing, not even what is waiting to be written.
      const character = change.character ?? this.characters.get(change.identity)?.character;
      if (change.left) this.characters.set(change.identity, { ...change, character });
    }
    for (const [player, identity] of tenants) {
      const known = this.present.get(identity);
      if (!known?.change.character) continue;
      const character = characterOf(this.pack, view, player, known.change.character);
      const json = JSON.stringify(character);
      if (json !== known.json) this.characters.set(identity, { identity, character, left: false });
      known.json = json;
    }
  }
}

function attachedAt({ view, attached }: Moment, pool: TableLayout): Map<EntityId, number[]> {
  const groups = attached.get(pool) ?? rowsByHolder(view, pool);
  attached.set(pool, groups);
  return groups;
}

function recordedColumns(tables: readonly TableLayout[], table: string): ColumnLayout[] {
  const columns = durableColumns({ tables }, table);
  // The rest of a player's record is their character's.
  if (table === "players") return columns.filter(({ name }) => name === "side");
  const derived = table === "entities" ? ["handle", "player", "deeded"] : table === "room" ? ["tick"] : [];
  return columns.filter(({ name }) => !derived.includes(name));
}

function ownerAt({ view, tenants, deeds }: Moment, table: string, row: number): Identity | undefined {
  if (table !== "entities") return table === "players" ? tenants.get(row + 1) : undefined;
  return deeds.get(view.column(table, "id")[row]) ?? tenants.get(view.column(table, "player")[row]);
}
