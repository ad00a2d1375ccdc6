import { integer, optional, record, text, varint, type ValueOf } from "./codec.ts";
import { plainText } from "./plain-text.ts";

const MAX_TEXT_BYTES = 160;

/** `entity` is the stable id of the row's entity, or zero in other tables. `expected` is the authority's value. */
const difference = record({
  table: text,
  column: text,
  row: varint,
  entity: varint,
  expected: integer,
  actual: integer,
});

/**
 * What went wrong in a client. `difference` is absent if one of the two states at that tick was no longer to be had.
 * `fault` is what the kernel threw, if it did.
 */
export const desyncReport = record({ tick: varint, difference: optional(difference), fault: optional(text) });
export type DesyncReport = ValueOf<typeof desyncReport>;

export function describeDesync({ tick, difference, fault }: DesyncReport): string {
  const start = `desync at tick ${tick}${fault === undefined ? "" : `, after a fault (${fault})`}`;
  if (!difference) return `${start}: the two states could not be compared`;
  const { table, column, row, entity, expected, actual } = difference;
  const place = entity === 0 ? `in row ${row}` : `of entity ${entity}`;
  return `${start}: ${table}.${column} ${place} is ${actual}, and should be ${expected}`;
}

/** Cuts a report's texts to short, plain lines. A room does this before it logs a client's words. */
export function asPlainText({ tick, difference, fault }: DesyncReport): DesyncReport {
  const plain = (text: string): string => plainText(text, MAX_TEXT_BYTES);
  const named = difference && { ...difference, table: plain(difference.table), column: plain(difference.column) };
  return { tick, difference: named, fault: fault && plain(fault) };
}
