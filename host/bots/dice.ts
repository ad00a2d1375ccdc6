/** Gives a whole number from zero up to, and not including, a bound. */
export type Dice = (bound: number) => number;

/** The rolls depend only on the seed, the tick and the player, so a bot needs no memory. */
export function diceFor(seed: number, tick: number, player: number): Dice {
  let state = scramble(scramble(scramble(seed) + tick) + player);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((scramble(state) / 2 ** 32) * bound);
  };
}

/** MurmurHash3's finaliser. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
