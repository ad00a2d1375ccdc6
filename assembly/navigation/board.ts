import { reserve } from "../memory/scratch";

/** One bit per cell, in lines. A line is a row of the grid, or a column of it in a transposed board. */
@final
@unmanaged
export class Board {
  static reserve(lineBytes: i32, lines: i32): Board {
    return changetype<Board>(reserve(lineBytes * lines));
  }

  @inline line(lineBytes: i32, line: i32): usize {
    return changetype<usize>(this) + <usize>(lineBytes * line);
  }
}

/** An unaligned load, shifted to a bit, still holds at least this many cells. */
const WINDOW = 56;

export function bytesForLine(cells: i32): i32 {
  return ((cells + 63) >> 6) << 3;
}

export function hasBit(line: usize, at: i32): bool {
  return (((<i32>load<u8>(line + <usize>(at >> 3))) >> (at & 7)) & 1) != 0;
}

export function flipBit(line: usize, at: i32): void {
  const address = line + <usize>(at >> 3);
  store<u8>(address, (<i32>load<u8>(address)) ^ (1 << (at & 7)));
}

function bitsFrom(line: usize, at: i32): u64 {
  return load<u64>(line + <usize>(at >> 3)) >> (at & 7);
}

/** The first set bit at or after `from`. The border guarantees that there is one. */
export function nextBit(line: usize, from: i32): i32 {
  let at = from;
  let bits = bitsFrom(line, at);
  while (bits == 0) {
    at += WINDOW;
    bits = bitsFrom(line, at);
  }
  return at + <i32>ctz(bits);
}

/** The last set bit at or before `from`. */
export function previousBit(line: usize, from: i32): i32 {
  let at = from;
  let bits = load<u64>(line + <usize>(at >> 3) - 7) << (7 - (at & 7));
  while (bits == 0) {
    at -= WINDOW;
    bits = load<u64>(line + <usize>(at >> 3) - 7) << (7 - (at & 7));
  }
  return at - <i32>clz(bits);
}

/** Whether any bit from `first` to `last` is set. */
export function anyBit(line: usize, first: i32, last: i32): bool {
  let at = first;
  for (; last - at >= WINDOW; at += WINDOW) if (bitsFrom(line, at) != 0 && nextBit(line, at) <= last) return true;
  return bitsFrom(line, at) << (63 - (last - at)) != 0;
}
