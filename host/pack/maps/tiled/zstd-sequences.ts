// Measures zstd's compressed blocks without decoding them (RFC 8878, section 3.1.1.3). The decoder does not check a
// block's lengths, so a few bytes could have it copy for minutes past the end of its buffer.

interface Table {
  readonly log: number;
  readonly states: readonly { readonly symbol: number; readonly bits: number; readonly base: number }[];
}

/** One of the three streams of codes that make a sequence. */
interface Alphabet {
  readonly mostLog: number;
  readonly predefined: Table;
  /** By code: how many bits follow it, and what they are added to. */
  readonly extraBits: readonly number[];
  readonly bases: readonly number[];
}

const times = (count: number, value: number): number[] => Array<number>(count).fill(value);
const upTo = (least: number, most: number): number[] => times(most - least + 1, least).map((base, at) => base + at);

const LITERALS = alphabet(
  9,
  tableOf(6, [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)]),
  0,
  [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...upTo(6, 16)],
);
const OFFSETS = alphabet(8, tableOf(5, [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)]), 1, upTo(0, 31));
const MATCHES = alphabet(9, tableOf(6, [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)]), 3, [
  ...times(32, 0),
  1,
  1,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  ...upTo(7, 16),
]);
const ALPHABETS = [LITERALS, OFFSETS, MATCHES];

/** Takes the compressed blocks of one frame in order, since one may use the tables of the last. */
export class BlockMeter {
  private tables: readonly Table[] = [];

  /** How many bytes a block expands to. Throws an `Error` for one that is damaged. */
  measure(block: Uint8Array): number {
    const bits = new Bits(block);
    const literals = skipLiterals(bits);
    const first = bits.next(8);
    const count = first < 128 ? first : first < 255 ? ((first - 128) << 8) + bits.next(8) : bits.next(16) + 0x7f00;
    if (count === 0) return literals;
    const modes = bits.next(8);
    this.tables = ALPHABETS.map((codes, at) => readTable(bits, codes, (modes >> (6 - 2 * at)) & 3, this.tables.at(at)));
    return literals + matchedBytes(new Bits(block.subarray(bits.at / 8)), this.tables, count, literals);
  }
}

class Bits {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  next(count: number): number {
    return this.slice((this.at += count) - count, count);
  }

  previous(count: number): number {
    return this.slice((this.at -= count), count);
  }

  /** Goes to the highest bit that is set, which marks where a stream that is read backwards starts. */
  toEnd(): void {
    this.at = 8 * (this.bytes.length - 1) + 31 - Math.clz32(this.bytes.at(-1) || damaged());
  }

  private slice(start: number, count: number): number {
    if (start < 0 || start + count > 8 * this.bytes.length) damaged();
    let value = 0;
    for (let bit = start + count - 1; bit >= start; bit--)
      value = value * 2 + ((this.bytes[bit >> 3] >> (bit & 7)) & 1);
    return value;
  }
}

function damaged(): never {
  throw new Error("a block is malformed");
}

function alphabet(mostLog: number, predefined: Table, least: number, extraBits: number[]): Alphabet {
  const bases = extraBits.map((_, code) => extraBits.slice(0, code).reduce((sum, bits) => sum + 2 ** bits, least));
  return { mostLog, predefined, extraBits, bases };
}

/** Gives how many there are. */
function skipLiterals(bits: Bits): number {
  const type = bits.next(2);
  const isCoded = type >= 2;
  const width = isCoded ? [10, 10, 14, 18][bits.next(2)] : bits.next(1) ? [12, 20][bits.next(1)] : 5;
  const count = bits.next(width);
  const stored = isCoded ? bits.next(width) : type === 0 ? count : 1;
  bits.at += 8 * stored;
  return count;
}

function readTable(bits: Bits, codes: Alphabet, mode: number, last: Table | undefined): Table {
  if (mode === 0) return codes.predefined;
  if (mode === 3) return last ?? damaged();
  const table =
    mode === 1 ? { log: 0, states: [{ symbol: bits.next(8), bits: 0, base: 0 }] } : describedTable(bits, codes);
  return table.states.every(({ symbol }) => symbol < codes.bases.length) ? table : damaged();
}

function describedTable(bits: Bits, { mostLog, bases }: Alphabet): Table {
  const [log, weights] = [bits.next(4) + 5, [] as number[]];
  for (let left = 1 << log; left > 0;) {
    if (log > mostLog || weights.length >= bases.length) damaged();
    const width = 31 - Math.clz32(left + 1);
    const [low, spare] = [bits.next(width), (2 << width) - 2 - left];
    const weight = (low >= spare && bits.next(1) ? low + (1 << width) - spare : low) - 1;
    left -= Math.abs(weight);
    weights.push(weight);
    for (let zeros = weight === 0 ? 3 : 0; zeros === 3;) weights.push(...times((zeros = bits.next(2)), 0));
  }
  bits.at = 8 * Math.ceil(bits.at / 8);
  return tableOf(log, weights);
}

/** A weight of -1 is a symbol so rare that it gets one of the last states. */
function tableOf(log: number, weights: readonly number[]): Table {
  const size = 1 << log;
  const symbols = times(size, 0);
  let [end, at] = [size, 0];
  for (const [symbol, weight] of weights.entries()) if (weight < 0) symbols[--end] = symbol;
  for (const symbol of weights.flatMap((weight, symbol) => times(Math.max(0, weight), symbol))) {
    symbols[at] = symbol;
    do at = (at + (size >> 1) + (size >> 3) + 3) % size;
    while (at >= end);
  }
  const counters = weights.map(Math.abs);
  const states = symbols.map((symbol) => {
    const counter = counters[symbol]++;
    const bits = log - (31 - Math.clz32(counter));
    return { symbol, bits, base: (counter << bits) - size };
  });
  return { log, states };
}

function matchedBytes(bits: Bits, tables: readonly Table[], count: number, literalsLeft: number): number {
  bits.toEnd();
  let [literal, offset, match] = tables.map(({ log, states }) => states[bits.previous(log)]);
  const valueOf = (codes: Alphabet, code: number): number => codes.bases[code] + bits.previous(codes.extraBits[code]);
  let matched = 0;
  for (let left = count; left > 0; left--) {
    valueOf(OFFSETS, offset.symbol);
    matched += valueOf(MATCHES, match.symbol);
    literalsLeft -= valueOf(LITERALS, literal.symbol);
    if (left === 1) break;
    literal = tables[0].states[literal.base + bits.previous(literal.bits)];
    match = tables[2].states[match.base + bits.previous(match.bits)];
    offset = tables[1].states[offset.base + bits.previous(offset.bits)];
  }
  return bits.at === 0 && literalsLeft >= 0 ? matched : damaged();
}
