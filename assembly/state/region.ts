// The state as a whole: the manifest's run of state tables, each followed by its columns.
import { Entry, Section, What } from "../memory/manifest";
import { reserve, shared } from "../memory/scratch";
import { Room } from "./tables";

export function firstStateEntry(): Entry {
  return changetype<Entry>(Room.table);
}

export function isStateEntry(entry: Entry): bool {
  return entry.what == What.Column || (entry.what == What.Table && entry.kind != Section.Pack);
}

function wholeWords(bytes: i32): i32 {
  return (bytes + 3) & ~3;
}

function countTables(): i32 {
  let count = 0;
  for (let entry = firstStateEntry(); isStateEntry(entry); entry = entry.next) count += i32(entry.what == What.Table);
  return count;
}

function largestCheckpointBytes(): u64 {
  let bytes: u64 = 0;
  let capacity = 0;
  for (let entry = firstStateEntry(); isStateEntry(entry); entry = entry.next) {
    if (entry.what == What.Table) capacity = entry.size;
    bytes += entry.what == What.Table ? 4 : wholeWords(capacity * entry.size);
  }
  return bytes;
}

const TABLE_COUNT = countTables();
/** Where the host puts a checkpoint to restore. host/kernel/checkpoint.ts gives the format. */
const STAGING = reserve(largestCheckpointBytes());
shared().staging = STAGING;

export function restoreStaged(): void {
  let nextCount = STAGING;
  let from = STAGING + <usize>TABLE_COUNT * 4;
  let rows = 0;
  let oldRows = 0;
  for (let entry = firstStateEntry(); isStateEntry(entry); entry = entry.next) {
    if (entry.what == What.Table) {
      oldRows = load<i32>(entry.address);
      rows = load<i32>(nextCount);
      nextCount += 4;
      store<i32>(entry.address, rows);
      continue;
    }
    const bytes = rows * entry.size;
    memory.copy(entry.address, from, bytes);
    if (oldRows > rows) memory.fill(entry.address + <usize>bytes, 0, (oldRows - rows) * entry.size);
    from += wholeWords(bytes);
  }
}
