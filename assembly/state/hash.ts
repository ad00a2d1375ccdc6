// The state hash. It catches accidents, and is no defence against someone who wants a collision.
//
// Sixteen lanes of 32 bits each take every sixteenth word: xor, multiply, xor-shift. Each of those steps can be
// undone, so one changed word always changes its lane, and the order of words matters. A running sum of the lanes
// remembers a difference that a later word happens to cancel. Four independent vectors hide most of the multiplier's
// latency, and eight would spill out of the registers.
import { What } from "../memory/manifest";
import { firstStateEntry, isStateEntry } from "./region";

const BLOCK_BYTES = 64;
/** A constant, but read from memory: the compiler would otherwise rebuild it at every use. */
const MULTIPLIER = memory.data<u32>([0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f], 16);

function absorb(lanes: v128, words: v128, multiplier: v128): v128 {
  const product = i32x4.mul(v128.xor(lanes, words), multiplier);
  return v128.xor(product, i32x4.shr_u(product, 15));
}

/** A bijection of 64 bits in which every bit affects every other. */
export function scramble(value: u64): u64 {
  let mixed = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

function fold(hash: u64, lanes: v128): u64 {
  return scramble(scramble(hash ^ i64x2.extract_lane(lanes, 0)) ^ i64x2.extract_lane(lanes, 1));
}

export function hashState(): u64 {
  const multiplier = v128.load(MULTIPLIER);
  let a = multiplier;
  let b = absorb(a, i32x4.splat(1), multiplier);
  let c = absorb(a, i32x4.splat(2), multiplier);
  let d = absorb(a, i32x4.splat(3), multiplier);
  let sum = i32x4.splat(0);
  let hash: u64 = 0;
  let rows = 0;
  for (let entry = firstStateEntry(); isStateEntry(entry); entry = entry.next) {
    if (entry.what == What.Table) {
      rows = load<i32>(entry.address);
      hash = scramble(hash + <u64>rows + 1);
      continue;
    }
    // The last block runs into the column's unused rows or its padding, and both are zero.
    const end = entry.address + <usize>(rows * entry.size);
    for (let at = entry.address; at < end; at += BLOCK_BYTES) {
      a = absorb(a, v128.load(at), multiplier);
      b = absorb(b, v128.load(at, 16), multiplier);
      c = absorb(c, v128.load(at, 32), multiplier);
      d = absorb(d, v128.load(at, 48), multiplier);
      sum = i32x4.add(sum, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
    }
  }
  hash = fold(fold(fold(fold(hash, a), b), c), d);
  return fold(hash, sum);
}
