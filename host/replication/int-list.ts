/** A list of 32-bit numbers that keeps its memory when it is emptied. */
export class IntList {
  items: Int32Array = new Int32Array(8);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.items = atLeast(this.items, this.length + 1);
    this.items[this.length++] = value;
  }

  /** Sets the length. New items are not cleared. */
  resize(length: number): Int32Array {
    if (length > this.items.length) this.items = atLeast(this.items, length);
    this.length = length;
    return this.items;
  }

  includes(value: number): boolean {
    for (let index = 0; index < this.length; index++) if (this.items[index] === value) return true;
    return false;
  }

  /** Takes on another's items, and says whether they differed. */
  follow({ items, length }: IntList): boolean {
    let differs = length !== this.length;
    const own = this.resize(length);
    for (let index = 0; index < length; index++) {
      differs ||= own[index] !== items[index];
      own[index] = items[index];
    }
    return differs;
  }

  sort(): void {
    if (this.length > 1) this.items.subarray(0, this.length).sort();
  }
}

/** The same array if it is long enough, or else a longer copy that ends in zeros. */
export function atLeast(array: Int32Array, length: number): Int32Array {
  if (array.length >= length) return array;
  const longer = new Int32Array(Math.max(length, array.length * 2));
  longer.set(array);
  return longer;
}
