export interface Load {
  readonly rooms: number;
  /** In each room. */
  readonly players: number;
}

export interface Verdict {
  readonly lines: readonly string[];
  readonly met: boolean;
}

export function percent(ratio: number): string {
  return `${ratio < 1 ? "" : "+"}${(100 * (ratio - 1)).toFixed(1)}%`;
}
