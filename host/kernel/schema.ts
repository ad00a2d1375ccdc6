// The kernel describes itself in a manifest of fixed-size entries. See assembly/memory/manifest.ts for their fields.

export type ColumnArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array;

export interface ColumnArrayType {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): ColumnArray;
  readonly BYTES_PER_ELEMENT: number;
}

const KINDS = ["number", "handle", "reference", "optional", "deadline"] as const;
const AUDIENCES = ["all", "owner", "server"] as const;
const SECTIONS = ["pack", "fixed", "pool"] as const;
const ARRAYS: Readonly<Record<number, ColumnArrayType>> = {
  [-1]: Int8Array,
  1: Uint8Array,
  [-2]: Int16Array,
  2: Uint16Array,
  [-4]: Int32Array,
  4: Uint32Array,
};

export interface ColumnSchema {
  readonly name: string;
  readonly entry: number;
  readonly array: ColumnArrayType;
  /** A reference is a row of the table `refers`. An optional one is that row plus one, or zero. */
  readonly kind: (typeof KINDS)[number];
  readonly refers: string;
  readonly least: number;
  readonly most: number;
  /** A row holds `times` values, or one for each row of the pack table `per`. */
  readonly times: number;
  readonly per: string;
  readonly audience: (typeof AUDIENCES)[number];
  readonly durable: boolean;
}

export interface TableSchema {
  readonly name: string;
  readonly entry: number;
  /** A fixed table is state with one row for each row of the pack table `follows`. A pool's rows come and go. */
  readonly section: (typeof SECTIONS)[number];
  readonly follows: string;
  readonly leastRows: number;
  readonly mostRows: number;
  readonly columns: ColumnSchema[];
}

export interface KernelSchema {
  readonly tables: TableSchema[];
  readonly commands: string[];
  /** Each operand is "code", "literal", or the pack table that it is a row of. */
  readonly instructions: { readonly name: string; readonly operands: readonly string[] }[];
  /** `names` is where an event's name comes from: a pack table, or "reasons". */
  readonly events: { readonly name: string; readonly names: string }[];
  readonly reasons: string[];
}

/** The words of a manifest entry. The host writes the last two before start-up. */
export const Word = {
  what: 0,
  name: 1,
  text: 2,
  per: 3,
  kind: 4,
  bytes: 5,
  least: 6,
  most: 7,
  times: 8,
  audience: 9,
  durable: 10,
  address: 11,
  size: 12,
} as const;
export const ENTRY_WORDS = 13;

const WHATS = ["end", "table", "column", "command", "instruction", "event", "reason"] as const;

export function readSchema(manifest: Int32Array, readString: (address: number) => string): KernelSchema {
  const schema: KernelSchema = { tables: [], commands: [], instructions: [], events: [], reasons: [] };
  for (let entry = 0; manifest[entry * ENTRY_WORDS] > 0; entry++) {
    const word = (field: keyof typeof Word): number => manifest[entry * ENTRY_WORDS + Word[field]];
    const name = readString(word("name"));
    const text = readString(word("text"));
    const what = WHATS[word("what")];
    if (what === "command") schema.commands.push(name);
    if (what === "reason") schema.reasons.push(name);
    if (what === "event") schema.events.push({ name, names: text });
    if (what === "instruction") schema.instructions.push({ name, operands: text.split(" ").filter(Boolean) });
    if (what === "table") {
      const [section, leastRows, mostRows] = [SECTIONS[word("kind")], word("least"), word("most")];
      schema.tables.push({ name, entry, section, follows: text, leastRows, mostRows, columns: [] });
    }
    if (what === "column") {
      const bound = (field: "least" | "most"): number => (word("bytes") > 0 ? word(field) >>> 0 : word(field));
      schema.tables.at(-1)?.columns.push({
        name,
        entry,
        array: ARRAYS[word("bytes")],
        kind: KINDS[word("kind")],
        refers: text,
        least: bound("least"),
        most: bound("most"),
        times: word("times"),
        per: readString(word("per")),
        audience: AUDIENCES[word("audience")],
        durable: word("durable") !== 0,
      });
    }
  }
  return schema;
}
