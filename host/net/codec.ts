// The pieces from which messages and files are declared. A declaration gives the type, the writer and the reader.
// A reader never allocates more than the bytes in front of it could fill.

/** Bytes that are not what they should be. The message says how. */
export class FormatError extends Error {}

export interface Codec<Value> {
  write(writer: Writer, value: Value): void;
  read(reader: Reader): Value;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;

class Writer {
  private buffer = new Uint8Array(64);
  private length = 0;

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  bytes(values: Uint8Array): void {
    this.reserve(values.length);
    this.buffer.set(values, this.length);
    this.length += values.length;
  }

  /** Gives a copy of what was written, and starts again. */
  finish(): Uint8Array {
    const bytes = this.buffer.slice(0, this.length);
    this.length = 0;
    return bytes;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(Math.max(this.buffer.length * 2, this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

class Reader {
  private at = 0;

  constructor(private readonly source: Uint8Array) {}

  get left(): number {
    return this.source.length - this.at;
  }

  byte(): number {
    this.need(1);
    return this.source[this.at++];
  }

  bytes(count: number): Uint8Array {
    this.need(count);
    this.at += count;
    return this.source.subarray(this.at - count, this.at);
  }

  need(count: number): void {
    if (count > this.left) throw new FormatError("it is cut short");
  }
}

/** A room encodes thousands of messages a second, and each would otherwise grow a buffer of its own. */
let idleWriter: Writer | undefined;
const MOST_KEPT_BYTES = 1 << 16;

export function encode<Value>(codec: Codec<Value>, value: NoInfer<Value>): Uint8Array {
  const writer = idleWriter ?? new Writer();
  idleWriter = undefined;
  codec.write(writer, value);
  const bytes = writer.finish();
  if (bytes.length <= MOST_KEPT_BYTES) idleWriter = writer;
  return bytes;
}

/** Throws a `FormatError` unless the bytes are exactly one value. */
export function decode<Value>(codec: Codec<Value>, bytes: Uint8Array): Value {
  const reader = new Reader(bytes);
  const value = codec.read(reader);
  if (reader.left > 0) throw new FormatError(`it has ${reader.left} bytes too many`);
  return value;
}

/** Up to 32 bits, seven to a byte, low bits first. */
export const varint: Codec<number> = {
  write(writer, value) {
    for (; value > 0x7f; value >>>= 7) writer.byte((value & 0x7f) | 0x80);
    writer.byte(value);
  },
  read(reader) {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = reader.byte();
      if (shift === 28 && byte > 0x0f) throw new FormatError("a number has more than 32 bits");
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
  },
};

export const flag: Codec<boolean> = {
  write: (writer, value) => writer.byte(Number(value)),
  read(reader) {
    const byte = reader.byte();
    if (byte > 1) throw new FormatError(`a flag is ${byte}`);
    return byte === 1;
  },
};

/** One of some words, as a byte that holds its place among them. */
export function oneOf<Word extends string>(words: readonly Word[]): Codec<Word> {
  return {
    write: (writer, value) => writer.byte(words.indexOf(value)),
    read(reader) {
      const place = reader.byte();
      if (place >= words.length) throw new FormatError(`${place} stands for none of ${words.join(", ")}`);
      return words[place];
    },
  };
}

/** Eight bytes, low first. */
export const uint64: Codec<bigint> = {
  write(writer, value) {
    const view = new DataView(new ArrayBuffer(8));
    view.setBigUint64(0, value, true);
    writer.bytes(new Uint8Array(view.buffer));
  },
  read(reader) {
    const { buffer, byteOffset } = reader.bytes(8);
    return new DataView(buffer, byteOffset).getBigUint64(0, true);
  },
};

export const blob: Codec<Uint8Array> = {
  write(writer, value) {
    varint.write(writer, value.length);
    writer.bytes(value);
  },
  read: (reader) => reader.bytes(varint.read(reader)),
};

export const text: Codec<string> = {
  write: (writer, value) => blob.write(writer, new TextEncoder().encode(value)),
  read: (reader) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(blob.read(reader)),
};

/** Any 32-bit integer, signed or not: a sign, then the size. */
export const integer: Codec<number> = {
  write(writer, value) {
    flag.write(writer, value < 0);
    varint.write(writer, Math.abs(value));
  },
  read: (reader) => (flag.read(reader) ? 0 - varint.read(reader) : varint.read(reader)),
};

export function optional<Value>(value: Codec<Value>): Codec<Value | undefined> {
  return {
    write(writer, given) {
      flag.write(writer, given !== undefined);
      if (given !== undefined) value.write(writer, given);
    },
    read: (reader) => (flag.read(reader) ? value.read(reader) : undefined),
  };
}

/** Every item must take at least a byte. */
export function list<Item>(item: Codec<Item>): Codec<readonly Item[]> {
  return {
    write(writer, items) {
      varint.write(writer, items.length);
      for (const value of items) item.write(writer, value);
    },
    read(reader) {
      const count = varint.read(reader);
      reader.need(count);
      const items: Item[] = [];
      while (items.length < count) items.push(item.read(reader));
      return items;
    },
  };
}

type Fields = Readonly<Record<string, Codec<unknown>>>;

/** The fields, one after another in the order given. */
export function record<Of extends Fields>(fields: Of): Codec<{ readonly [Name in keyof Of]: ValueOf<Of[Name]> }> {
  const entries = Object.entries(fields);
  return {
    write(writer, value) {
      for (const [name, field] of entries) field.write(writer, value[name]);
    },
    read(reader) {
      const value: Record<string, unknown> = {};
      for (const [name, field] of entries) value[name] = field.read(reader);
      return value as never;
    },
  };
}

type Choice<Of extends Fields> = { [Type in keyof Of]: { readonly type: Type } & ValueOf<Of[Type]> }[keyof Of];

/** One of several records, after a byte that holds its place among them. */
export function choice<Of extends Fields>(records: Of): Codec<Choice<Of>> {
  const types = Object.keys(records);
  return {
    write(writer, value) {
      writer.byte(types.indexOf(value.type as string));
      records[value.type].write(writer, value);
    },
    read(reader) {
      const number = reader.byte();
      if (number >= types.length) throw new FormatError(`there is no message type ${number}`);
      return { type: types[number], ...(records[types[number]].read(reader) as object) } as never;
    },
  };
}

/** Puts a format's signature and version in front, and checks both before anything else is read. */
export function versioned<Value>(signature: string, version: number, body: Codec<Value>): Codec<Value> {
  const mark = new TextEncoder().encode(signature);
  return {
    write(writer, value) {
      writer.bytes(mark);
      varint.write(writer, version);
      body.write(writer, value);
    },
    read(reader) {
      if (!mark.every((byte) => reader.left > 0 && reader.byte() === byte)) {
        throw new FormatError(`it does not start with "${signature}"`);
      }
      const found = varint.read(reader);
      if (found !== version) throw new FormatError(`it has version ${found}, and this release needs ${version}`);
      return body.read(reader);
    },
  };
}
