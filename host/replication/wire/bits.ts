// Bits go from the lowest of each byte up.

export class UpdateError extends Error {
  constructor(fault: string) {
    super(`the update is malformed: ${fault}`);
  }
}

const SMALL_BITS = 3;
const LENGTH_BITS = 5;

export function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

/** Folds a signed number so that those near zero are small. */
export function fold(value: number): number {
  return (value << 1) ^ (value >> 31);
}

export function unfold(value: number): number {
  return (value >>> 1) ^ -(value & 1);
}

export class BitWriter {
  /** In bits. Setting it back takes back what was written since. */
  position = 0;
  private words = new Int32Array(1024);
  private bytes = new Uint8Array(this.words.buffer);

  /** The low `bits` of a value, from 0 to 32 of them. */
  write(value: number, bits: number): void {
    if (bits === 0) return;
    const at = this.position >>> 5;
    const used = this.position & 31;
    if (at + 2 > this.words.length) this.grow();
    const low = value & (-1 >>> (32 - bits));
    this.words[at] = (this.words[at] & ~(-1 << used)) | (low << used);
    if (used + bits > 32) this.words[at + 1] = low >>> (32 - used);
    this.position += bits;
  }

  flag(isSet: boolean): boolean {
    this.write(Number(isSet), 1);
    return isSet;
  }

  /** Any 32 bits, in fewer when the high ones are zero. */
  number(value: number): void {
    const length = bitLength(value);
    if (this.flag(length <= SMALL_BITS)) return this.write(value, SMALL_BITS);
    this.write(length - 1, LENGTH_BITS);
    this.write(value, length - 1);
  }

  /** Gives a copy of what was written, and starts again. */
  finish(): Uint8Array {
    const bytes = this.bytes.slice(0, Math.ceil(this.position / 8));
    this.position = 0;
    return bytes;
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.bytes = new Uint8Array(words.buffer);
  }
}

export class BitReader {
  private position = 0;
  private readonly end: number;
  private readonly words: Int32Array;

  constructor(bytes: Uint8Array) {
    this.end = bytes.length * 8;
    this.words = new Int32Array((bytes.length >> 2) + 2);
    new Uint8Array(this.words.buffer).set(bytes);
  }

  /** From 0 to 32 bits, as a signed 32-bit number. */
  read(bits: number): number {
    if (bits === 0) return 0;
    const value = this.peek() & (-1 >>> (32 - bits));
    this.position += bits;
    if (this.position > this.end) throw new UpdateError("it is cut short");
    return value;
  }

  flag(): boolean {
    return this.read(1) === 1;
  }

  number(): number {
    if (this.flag()) return this.read(SMALL_BITS);
    const rest = this.read(LENGTH_BITS);
    return this.read(rest) | (1 << rest);
  }

  /** A number from 0 to `most`. */
  count(most: number, what: string): number {
    const count = this.number() >>> 0;
    if (count > most) throw new UpdateError(`it has ${count} ${what}, and at most ${most} are possible`);
    return count;
  }

  /** How many zeros come before the next one, which is skipped too. It stops after 32. */
  zeros(): number {
    const next = this.peek();
    const zeros = next === 0 ? 32 : bitLength(next & -next) - 1;
    this.read(zeros);
    this.read(1);
    return zeros;
  }

  finish(): void {
    if (this.end - this.position >= 8) throw new UpdateError("it has bytes after its end");
  }

  private peek(): number {
    const at = this.position >>> 5;
    const used = this.position & 31;
    return used === 0 ? this.words[at] : (this.words[at] >>> used) | (this.words[at + 1] << (32 - used));
  }
}
