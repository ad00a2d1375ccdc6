// SplitMix64, whose whole state is two columns of the room.
import { scramble } from "./hash";
import { Room } from "./tables";

function setGenerator(value: u64): void {
  Room.randomLow[0] = <u32>value;
  Room.randomHigh[0] = <u32>(value >> 32);
}

export function seedRandom(seed: u32): void {
  Room.seed[0] = seed;
  setGenerator(scramble(seed));
}

/** From zero up to but not including `count`, which is at most 2^32. */
export function randomBelow(count: u64): u32 {
  const value = (((<u64>Room.randomHigh[0]) << 32) | Room.randomLow[0]) + 0x9e3779b97f4a7c15;
  setGenerator(value);
  return <u32>(((scramble(value) >> 32) * count) >> 32);
}
