export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer?: string;
  readonly result?: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** For timings so short that one interruption would swamp a mean. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function figure(value: number, unit: string): string {
  return `${Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 })}${unit}`;
}

/** A Markdown table, as docs/performance.md has it. */
export function formatTable(rows: readonly Row[]): string {
  const cells = rows.map(({ work, ours, peer = "", result = "", target }) => {
    return [work, ours, peer, result, target ? `${target.text}: ${target.met ? "met" : "MISSED"}` : ""];
  });
  const table = [["Work", "Lockstride", "Peer", "Ratio", "Target"], ...cells];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return [table[0], rule, ...cells]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
