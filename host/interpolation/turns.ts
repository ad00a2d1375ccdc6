// The orientations of rigid bodies, which are quaternions in four columns of `entities`.

export const TURN_COLUMNS = ["turnX", "turnY", "turnZ", "turnW"];
/** A quaternion's length, as assembly/maths/triple.ts has it. */
const NORMAL = 2 ** 24;

/** Turns one a share of the shorter way to another, in place. Zeros, which are no orientation, stay as they are. */
export function turnTowards(turn: Int32Array, goal: ArrayLike<number>, share: number): void {
  const agreement = turn[0] * goal[0] + turn[1] * goal[1] + turn[2] * goal[2] + turn[3] * goal[3];
  // A quaternion and its negation are the same orientation.
  const weight = agreement < 0 ? -share : share;
  const x = turn[0] * (1 - share) + goal[0] * weight;
  const y = turn[1] * (1 - share) + goal[1] * weight;
  const z = turn[2] * (1 - share) + goal[2] * weight;
  const w = turn[3] * (1 - share) + goal[3] * weight;
  if ((turn[0] | turn[1] | turn[2] | turn[3]) === 0) return;
  const scale = NORMAL / (Math.sqrt(x * x + y * y + z * z + w * w) || 1);
  turn[0] = Math.round(x * scale);
  turn[1] = Math.round(y * scale);
  turn[2] = Math.round(z * scale);
  turn[3] = Math.round(w * scale);
}
