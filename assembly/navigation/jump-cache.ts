// The jumps from each jump point, kept from the first search that passes it. Nothing is computed ahead, so a change to the
// ground costs only the jump points that searches go on to use. When the store is full it starts again.
import { clamp, squareRoot } from "../maths/fixed";
import { scratch } from "../memory/scratch";
import { NO_HEADING } from "./cells";
import { Grid } from "./grid";
import { LARGEST_GRID_CELLS } from "./grids";
import { findJumps, Jump, Jumps, mostJumps } from "./jumps";

/** Its `Jumps` follow it in memory. */
@final
@unmanaged
class Entry {
  /** The grid, and the edits that it was built with. */
  ground: u64;
  cellAndHeading: i32;
  /** The next in its bucket, or zero. */
  next: usize;

  @inline get jumps(): Jumps {
    return changetype<Jumps>(changetype<usize>(this) + offsetof<Entry>());
  }
}

const STORE_BYTES = clamp(LARGEST_GRID_CELLS, 1 << 14, 1 << 20) * 8;
const LARGEST_ENTRY =
  <i32>(offsetof<Entry>() + offsetof<Jumps>()) + mostJumps(squareRoot(LARGEST_GRID_CELLS)) * <i32>offsetof<Jump>();
/** A bucket for about every 64 bytes of the store. */
const BUCKET_SHIFT = clz(STORE_BYTES >> 6);
const BUCKETS = 1 << (32 - BUCKET_SHIFT);

const entries = scratch<u8>(STORE_BYTES + LARGEST_ENTRY);
const buckets = scratch<usize>(BUCKETS);
let usedBytes = 0;

export function forgetJumps(): void {
  buckets.clear(BUCKETS);
  usedBytes = 0;
}

/** What it gives is good until the next call. */
export function jumpsFrom(grid: Grid, cell: i32, heading: i32): Jumps {
  const ground = grid.key + changetype<usize>(grid);
  const cellAndHeading = cell | (heading << 12);
  const bucket = <i32>(((cellAndHeading + <i32>ground) * 0x61c88647) >>> BUCKET_SHIFT);
  for (let at = buckets[bucket]; at != 0; at = changetype<Entry>(at).next) {
    const entry = changetype<Entry>(at);
    if (entry.cellAndHeading == cellAndHeading && entry.ground == ground) return entry.jumps;
  }
  if (usedBytes > STORE_BYTES) forgetJumps();
  const entry = changetype<Entry>(entries.addressOf(usedBytes));
  findJumps(grid, cell, heading, entry.jumps);
  // A search can start anywhere, so its first jumps are not worth keeping.
  if (heading == NO_HEADING) return entry.jumps;
  entry.ground = ground;
  entry.cellAndHeading = cellAndHeading;
  entry.next = buckets[bucket];
  buckets[bucket] = changetype<usize>(entry);
  usedBytes = <i32>(changetype<usize>(entry.jumps.at(entry.jumps.count)) - entries.address);
  return entry.jumps;
}
