// A set of slots, one bit each. That of a full room fits in a processor's first cache.

export function newBitSet(size: number): Int32Array {
  return new Int32Array((size + 31) >> 5);
}

/** One or zero. */
export function bitOf(set: Int32Array, slot: number): number {
  return (set[slot >> 5] >> slot) & 1;
}

export function addBit(set: Int32Array, slot: number): void {
  set[slot >> 5] |= 1 << slot;
}

export function removeBit(set: Int32Array, slot: number): void {
  set[slot >> 5] &= ~(1 << slot);
}
