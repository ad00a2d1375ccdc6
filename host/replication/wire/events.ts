// An update's events, in order: their count, then a block for each word of the kernel's record and one of their ages.
import { EVENT_WORDS } from "../../simulation/events.ts";
import { IntList } from "../int-list.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { readBlock, writeBlock } from "./blocks.ts";

/** The words of a record. The last is not the kernel's: it is the event's tick, or on the wire its age. */
export const Field = {
  kind: 0,
  entity: 1,
  other: 2,
  player: 3,
  name: 4,
  value: 5,
  location: 6,
  x: 7,
  y: 8,
  tick: EVENT_WORDS,
} as const;
export const RECORD_WORDS = EVENT_WORDS + 1;
/** The most that one update can hold. */
export const MOST_EVENTS = 1 << 20;
const DROPPED_BITS = 8;

const block = new IntList();

export function writeEvents(writer: BitWriter, records: IntList, tick: number): void {
  const count = records.length / RECORD_WORDS;
  if (!writer.flag(count > 0)) return;
  writer.number(count);
  const values = block.resize(count);
  for (let field = 0; field < RECORD_WORDS; field++) {
    for (let index = 0; index < count; index++) {
      const word = records.items[index * RECORD_WORDS + field];
      values[index] = field === Field.tick ? tick - word : word >> droppedBitsOf(field);
    }
    writeBlock(writer, block);
  }
}

export function readEvents(reader: BitReader, tick: number): Int32Array {
  const count = reader.flag() ? reader.count(MOST_EVENTS, "events") : 0;
  const records = new Int32Array(count * RECORD_WORDS);
  for (let field = 0; field < RECORD_WORDS; field++) {
    const values = readBlock(reader, count, block);
    for (let index = 0; index < count; index++) {
      records[index * RECORD_WORDS + field] =
        field === Field.tick ? tick - values[index] : values[index] << droppedBitsOf(field);
    }
  }
  return records;
}

function droppedBitsOf(field: number): number {
  return field === Field.x || field === Field.y ? DROPPED_BITS : 0;
}
