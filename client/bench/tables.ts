// A run's results in words, for the page and for the clipboard.
import type { Run } from "./run.ts";
import type { PartsResult } from "./trials.ts";

export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function tablesOf({ crowds, parts }: Run): Table[] {
  const ticks = {
    title: "A whole tick",
    head: ["Walkers", "Mean", "Ticks a second"],
    rows: crowds.map(({ entities, ms }) => [figure(entities), duration(ms), figure(1000 / ms)]),
  };
  return parts ? [ticks, partsTable(parts)] : [ticks];
}

/** Markdown, which also reads well as it is. */
export function reportOf(run: Run, machine: string): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const tables = tablesOf(run).map(({ title, head, rows }) =>
    [`${title}:\n`, ...[head, head.map(() => "---"), ...rows].map(line)].join("\n"),
  );
  const last = run.crowds.slice(-1).map(({ entities, hash }) => `Last hash of ${figure(entities)} walkers: ${hash}`);
  return ["Lockstride benchmark", machine, ...tables, ...last].join("\n\n");
}

function partsTable({ entities, stateBytes, pathMs, hashMs, checkpointMs, restoreMs }: PartsResult): Table {
  const overState = (ms: number): string[] => [duration(ms), `${figure(stateBytes / ms / 1e6)} GB/s`];
  return {
    title: `With ${figure(entities)} walkers, ${figure(stateBytes / 1024)}\u00a0KiB of state`,
    head: ["Work", "Mean", "Rate"],
    rows: [
      ["A path", duration(pathMs), `${figure(1000 / pathMs)}/s`],
      ["The hash", ...overState(hashMs)],
      ["A checkpoint", ...overState(checkpointMs)],
      ["Restoring it", ...overState(restoreMs)],
    ],
  };
}

function duration(ms: number): string {
  return ms < 0.1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`;
}
