// Checks that follow from the kernel's own declarations. What involves several columns, the kernel checks itself.
import type { KernelPack } from "../pack/compiled.ts";
import { CheckpointError, type StateView } from "./checkpoint.ts";
import { capacityOf, packRows, widthOf } from "./layout.ts";
import type { ColumnArray, ColumnSchema, KernelSchema, TableSchema } from "./schema.ts";

/** How deep instructions may nest, which bounds the interpreter's stack. */
export const MAX_CODE_DEPTH = 256;
const OPERANDS = ["a", "b", "c", "d"];
/** Flipping it makes a signed comparison an unsigned one. */
const SIGN = 1 << 31;

export class KernelPackError extends Error {
  constructor(fault: string) {
    super(`the compiled pack cannot run: ${fault}`);
  }
}

export function validatePack(schema: KernelSchema, pack: KernelPack): void {
  for (const table of schema.tables) {
    const rows = capacityOf(pack, table);
    if (!Number.isInteger(rows) || rows < table.leastRows || rows > table.mostRows) {
      throw new KernelPackError(`it has ${rows} ${table.name}; the limits are ${table.leastRows} to ${table.mostRows}`);
    }
  }
  for (const name of Object.keys(pack.tables)) {
    if (!schema.tables.some((table) => table.name === name && table.section === "pack")) {
      throw new KernelPackError(`this kernel has no table "${name}"`);
    }
  }
  for (const table of schema.tables) if (table.section === "pack") validateTable(table, pack);
  validateCode(schema, pack);
}

export function validateState(state: StateView, pack: KernelPack): void {
  const rowsOf = (table: string): number => packRows(pack, table) || state.rows(table);
  for (const table of state.tables) {
    for (const column of table.columns) {
      const [values, referredRows] = [state.column(table.name, column.name), rowsOf(column.refers)];
      if (isWithin(values, column.least, Math.min(column.most, mostOf(column, referredRows)))) continue;
      const fault = columnFault(column, values, referredRows);
      if (fault) throw new CheckpointError(`the checkpoint is damaged: ${table.name}.${fault}`);
    }
  }
}

function validateTable(table: TableSchema, pack: KernelPack): void {
  const given = pack.tables[table.name]?.columns ?? {};
  const unknown = Object.keys(given).find((name) => !table.columns.some((column) => column.name === name));
  if (unknown) throw new KernelPackError(`this kernel has no column "${table.name}.${unknown}"`);
  for (const column of table.columns) {
    const length = packRows(pack, table.name) * widthOf(pack, column);
    const values = given[column.name] as ArrayLike<number> | undefined;
    if (values && values.length !== length) {
      throw new KernelPackError(`${table.name}.${column.name} has ${values.length} values, and needs ${length}`);
    }
    const fault = columnFault(column, values ?? (length > 0 ? [0] : []), packRows(pack, column.refers));
    if (fault) throw new KernelPackError(`${table.name}.${fault}`);
  }
}

function mostOf({ kind, most }: ColumnSchema, referredRows: number): number {
  return kind === "reference" ? referredRows - 1 : kind === "optional" ? referredRows : most;
}

/**
 * Reads whole words, because a loop that meets all six kinds of array is many times slower. A value's distance from
 * `least`, wrapped to the column's width, needs one unsigned comparison whether the column is signed or not.
 */
function isWithin(values: ColumnArray, least: number, most: number): boolean {
  const bits = values.BYTES_PER_ELEMENT * 8;
  if (most < least) return false;
  if (most - least >= 2 ** bits - 1) return true;
  const words = new Int32Array(values.buffer, values.byteOffset, Math.ceil(values.byteLength / 4));
  const mask = -1 >>> (32 - bits);
  const bound = (most - least) ^ SIGN;
  const lowest = least | 0;
  for (let shift = 0; shift < 32; shift += bits) {
    const count = Math.ceil((values.length * bits - shift) / 32);
    for (let at = 0; at < count; at++) if (((((words[at] >> shift) - lowest) & mask) ^ SIGN) > bound) return false;
  }
  return true;
}

function columnFault(column: ColumnSchema, values: ArrayLike<number>, referredRows: number): string | undefined {
  const [least, most] = [column.least, mostOf(column, referredRows)];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!(value >= least && value <= most && Number.isInteger(value))) {
      return `${column.name}[${index}] is ${value}, outside ${least} to ${most}`;
    }
  }
  return undefined;
}

function validateCode(schema: KernelSchema, pack: KernelPack): void {
  const { rows, columns } = pack.tables.code;
  const value = (name: string, row: number): number => columns[name]?.[row] ?? 0;
  const instructions = pack.opcodes.map((name) => schema.instructions.find((known) => known.name === name));
  const depths = new Uint16Array(rows);
  for (let row = 1; row < rows; row++) {
    const instruction = instructions[value("opcode", row)];
    if (!instruction)
      throw new KernelPackError(`this kernel has no instruction "${pack.opcodes[value("opcode", row)]}"`);
    if (value("next", row) >= row) throw new KernelPackError(`instruction ${row} leads to one that is not earlier`);
    let depth = Math.max(1, depths[value("next", row)]);
    instruction.operands.forEach((kind, index) => {
      if (kind === "literal") return;
      const operand = value(OPERANDS[index], row);
      if (operand < 0 || operand >= (kind === "code" ? row : packRows(pack, kind))) {
        throw new KernelPackError(`instruction ${row} (${instruction.name}) names row ${operand} of ${kind}`);
      }
      if (kind === "code") depth = Math.max(depth, depths[operand] + 1);
    });
    if (depth > MAX_CODE_DEPTH) throw new KernelPackError(`a rule nests more than ${MAX_CODE_DEPTH} instructions deep`);
    depths[row] = depth;
  }
}
