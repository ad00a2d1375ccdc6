export interface Load {
  readonly rooms: number;
  /** In each room. */
  readonly players: number;
}

export interface Verdict {
  readonly lines: readonly string[];
  readonly met: boolean;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function percent(ratio: number): string {
  return `${ratio < 1 ? "" : "+"}${(100 * (ratio - 1)).toFixed(1)}%`;
}
