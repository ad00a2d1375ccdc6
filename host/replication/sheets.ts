// What may leave the server, and for whom. It follows from the kernel's manifest and the few exceptions below, and both
// ends work it out alike.
import type { ColumnLayout, TableLayout } from "../kernel/layout.ts";
import { visibilityOf, type CompiledPack } from "../pack/compiled.ts";

/** How a viewer stands to a row, one bit each. A lane needs one of them. */
export const Access = { none: 0, seen: 1, near: 2, own: 4 } as const;

/** The low bits that a column drops while its entity moves. These columns share the budget, and no others do. */
const DROPPED_BITS: Readonly<Record<string, number>> = {
  "entities.x": 8,
  "entities.y": 8,
  "entities.z": 8,
  "entities.facing": 8,
  "entities.turnX": 14,
  "entities.turnY": 14,
  "entities.turnZ": 14,
  "entities.turnW": 14,
};

const EXCEPTIONS: Readonly<Record<string, number>> = {
  // It gives away every roll of the dice to come.
  "room.seed": Access.none,
  // The mirror works these out.
  "room.tick": Access.none,
  "room.lastId": Access.none,
  "entities.handle": Access.none,
  // A client's capsule has to meet the same footprints.
  "edits.covered": Access.seen,
};

/** What everybody knows of a player. The other public columns go only to those who see that player's body. */
const ROSTER = ["presence", "name", "bot", "side", "variables", "friends"];

/** One value of a row. */
export interface Lane {
  readonly column: ColumnLayout;
  /** Its place among the values that the column has for a row. */
  readonly index: number;
  readonly needs: number;
  readonly isHandle: boolean;
  readonly droppedBits: number;
  /** Where row 0 has it, and how far on the next row does, in bytes. */
  readonly address: number;
  readonly stride: number;
  /** The bits of a word that it leaves unused. */
  readonly spareBits: number;
  readonly signed: boolean;
}

/** The lanes of a table that anybody may see. */
export interface Sheet {
  readonly table: TableLayout;
  /** Those of motion come first. */
  readonly lanes: readonly Lane[];
  readonly motionLanes: number;
}

/** In the order of an update: the entities, to which the others refer, and then the rest. */
export function sheetsOf(tables: readonly TableLayout[], pack: CompiledPack): Sheet[] {
  const sheets = tables
    .map((table) => sheetOf(table, pack))
    .filter(({ table, lanes }) => lanes.length > 0 && table.capacity > 0);
  const renumbered = tables.filter(({ section, name }) => section === "pool" && name !== "players");
  for (const { table, lanes } of sheets) {
    const lane = lanes.find(({ column }) => renumbered.some(({ name }) => name === column.refers));
    if (lane) throw new Error(`${table.name}.${lane.column.name} names a row of a pool, which no client could follow`);
  }
  const isEntities = ({ table }: Sheet): number => Number(table.name === "entities");
  return sheets.sort((one, other) => isEntities(other) - isEntities(one));
}

/** As a signed 32-bit number. `words` is the memory that the lane's table lies in. */
export function readLane(words: Int32Array, lane: Lane, row: number): number {
  const address = lane.address + row * lane.stride;
  const high = words[address >>> 2] << (lane.spareBits - (address & 3) * 8);
  return lane.signed ? high >> lane.spareBits : (high >>> lane.spareBits) | 0;
}

export function writeLane(words: Int32Array, lane: Lane, row: number, value: number): void {
  const address = lane.address + row * lane.stride;
  const shift = (address & 3) * 8;
  const mask = (-1 >>> lane.spareBits) << shift;
  words[address >>> 2] = (words[address >>> 2] & ~mask) | ((value << shift) & mask);
}

/** From one value to another in steps of 2 to the power `droppedBits`, and the short way round if the lane wraps. */
export function stepsBetween(from: number, to: number, spareBits: number, droppedBits: number): number {
  const spare = spareBits + droppedBits;
  return (((to >> droppedBits) - (from >> droppedBits)) << spare) >> spare;
}

export function afterSteps(lane: Lane, from: number, steps: number, droppedBits: number): number {
  if (steps === 0) return from;
  const high = ((from >> droppedBits) + steps) << (droppedBits + lane.spareBits);
  const value = lane.signed ? high >> lane.spareBits : (high >>> lane.spareBits) | 0;
  // Rounding down can pass the column's least value.
  return value >> droppedBits === lane.column.least >> droppedBits ? Math.max(value, lane.column.least) : value;
}

function sheetOf(table: TableLayout, pack: CompiledPack): Sheet {
  const all = table.columns.flatMap((column) => lanesOf(table, column, pack)).filter(({ needs }) => needs !== 0);
  const motion = all.filter(({ droppedBits }) => droppedBits > 0);
  const others = all.filter(({ droppedBits }) => droppedBits === 0);
  return { table, lanes: [...motion, ...others], motionLanes: motion.length };
}

function lanesOf(table: TableLayout, column: ColumnLayout, pack: CompiledPack): Lane[] {
  const name = `${table.name}.${column.name}`;
  const bytes = column.array.BYTES_PER_ELEMENT;
  const audiences = visibilityOf(pack, column.per);
  const open = table.name === "players" && !ROSTER.includes(column.name) ? Access.near : Access.seen;
  const accessFor = { all: open, owner: Access.own, server: Access.none };
  const signed = [Int8Array, Int16Array, Int32Array].some((type) => type === column.array);
  return Array.from({ length: column.width }, (_, index) => {
    const needs =
      EXCEPTIONS[name] ?? accessFor[column.audience === "all" ? (audiences[index] ?? "all") : column.audience];
    return {
      column,
      index,
      needs,
      isHandle: column.kind === "handle",
      droppedBits: needs === Access.seen ? (DROPPED_BITS[name] ?? 0) : 0,
      address: column.address + index * bytes,
      stride: column.rowBytes,
      spareBits: 32 - bytes * 8,
      signed,
    };
  });
}
