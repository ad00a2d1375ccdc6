import { Column } from "./column";
import { scratch } from "./scratch";

/** A scratch map from positive integers to integers, by open addressing. Keys are never taken out. */
@final
@unmanaged
export class IntMap {
  private pairs: Column<i32>;
  private shift: i32;

  /** Makes the record at `address` a map with room for `most` keys. */
  static at(address: usize, most: i32): IntMap {
    const map = changetype<IntMap>(address);
    map.pairs = scratch<i32>(2 << bitsFor(most));
    return map;
  }

  /** Empties the map, at a cost that follows the most keys that it is about to get. */
  reset(most: i32): void {
    this.shift = 32 - bitsFor(most);
    this.pairs.clear(2 << bitsFor(most));
  }

  /** Zero for a key that was never set. */
  get(key: i32): i32 {
    return this.pairs[this.find(key) + 1];
  }

  set(key: i32, value: i32): void {
    const at = this.find(key);
    this.pairs[at] = key;
    this.pairs[at + 1] = value;
  }

  increment(key: i32): void {
    this.set(key, this.get(key) + 1);
  }

  private find(key: i32): i32 {
    const mask = -1 >>> this.shift;
    let place = (key * 0x61c88647) >>> this.shift;
    while (this.pairs[place * 2] != key && this.pairs[place * 2] != 0) place = (place + 1) & mask;
    return place * 2;
  }
}

/** Enough bits to keep the map under half full. */
function bitsFor(keys: i32): i32 {
  return 33 - clz(keys | 1);
}
