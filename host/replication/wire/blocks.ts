// A block is a run of numbers of one kind, whose count the reader knows. It holds their least, and then how far each
// is above that: all in one width, or each in a code that grows with it, whichever is shorter.
import { IntList } from "../int-list.ts";
import { bitLength, fold, unfold, UpdateError, type BitReader, type BitWriter } from "./bits.ts";

const WIDTH_BITS = 5;
/** How many numbers of the block have each length in bits. */
const lengths = new Int32Array(33);
const gaps = new IntList();

export function writeBlock(writer: BitWriter, { items, length }: IntList): void {
  if (length === 0) return;
  let least = items[0];
  let most = least;
  for (let index = 1; index < length; index++) {
    least = Math.min(least, items[index]);
    most = Math.max(most, items[index]);
  }
  if (writer.flag(least !== 0)) writer.number(fold(least));
  if (length === 1 || !writer.flag(most > least)) return;
  const width = bitLength(most - least);
  for (let bits = 0; bits <= width; bits++) lengths[bits] = 0;
  for (let index = 0; index < length; index++) lengths[bitLength(items[index] - least)]++;
  const usual = usualWidth(length, width);
  if (writer.flag(usual === width)) {
    writer.write(width - 1, WIDTH_BITS);
    for (let index = 0; index < length; index++) writer.write(items[index] - least, width);
  } else {
    writer.write(usual, WIDTH_BITS);
    for (let index = 0; index < length; index++) writeGrowing(writer, items[index] - least, usual);
  }
}

export function readBlock(reader: BitReader, length: number, into: IntList): Int32Array {
  const items = into.resize(length);
  if (length === 0) return items;
  const least = reader.flag() ? unfold(reader.number()) : 0;
  if (length === 1 || !reader.flag()) return items.fill(least, 0, length);
  if (reader.flag()) {
    const width = reader.read(WIDTH_BITS) + 1;
    for (let index = 0; index < length; index++) items[index] = least + reader.read(width);
  } else {
    const usual = reader.read(WIDTH_BITS);
    for (let index = 0; index < length; index++) items[index] = least + readGrowing(reader, usual);
  }
  return items;
}

/** Rising numbers, as their count and a block of the gaps between them. A run with no gaps costs next to nothing. */
export function writeRows(writer: BitWriter, { items, length }: IntList): void {
  if (!writer.flag(length > 0)) return;
  writer.number(length - 1);
  writer.number(items[0]);
  const between = gaps.resize(length - 1);
  for (let index = 1; index < length; index++) between[index - 1] = items[index] - items[index - 1] - 1;
  writeBlock(writer, gaps);
}

/** Each is below `limit`. `what` names them in an error. */
export function readRows(reader: BitReader, limit: number, what: string, into: IntList): Int32Array {
  if (!reader.flag()) return into.resize(0);
  const length = (reader.number() >>> 0) + 1;
  if (length > limit) throw new UpdateError(`it lists ${length} ${what}, and there are ${limit}`);
  const rows = into.resize(length);
  let row = reader.number() >>> 0;
  const between = readBlock(reader, length - 1, gaps);
  for (let index = 0; index < length; index++) {
    if (index > 0) row += (between[index - 1] >>> 0) + 1;
    if (row >= limit) throw new UpdateError(`it names number ${row} of the ${what}, and there are ${limit}`);
    rows[index] = row;
  }
  return rows;
}

/** The width for which the growing code is shortest, or `width` itself if none beats a fixed one. */
function usualWidth(count: number, width: number): number {
  let best = width;
  let bestBits = count * width;
  let longer = 0;
  let longerBits = 0;
  for (let usual = width - 1; usual >= 0; usual--) {
    longer += lengths[usual + 1];
    longerBits += lengths[usual + 1] * (usual + 1);
    const bits = (count - longer) * (usual + 1) + 2 * longerBits - longer * usual;
    if (bits >= bestBits) continue;
    best = usual;
    bestBits = bits;
  }
  return best;
}

/** A zero for each bit beyond the usual width, a one, and the bits that this does not give away. */
function writeGrowing(writer: BitWriter, value: number, usual: number): void {
  const extra = Math.max(0, bitLength(value) - usual);
  if (extra > 0) writer.write(0, extra);
  writer.write((value << 1) | 1, extra === 0 ? usual + 1 : usual + extra);
}

function readGrowing(reader: BitReader, usual: number): number {
  const extra = reader.zeros();
  if (extra === 0) return reader.read(usual);
  const rest = usual + extra - 1;
  if (rest > 31) throw new UpdateError("a number has more than 32 bits");
  return reader.read(rest) | (1 << rest);
}
