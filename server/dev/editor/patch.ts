import { linesOf } from "./text.ts";

/** One run of lines that changes. It can still be applied after other parts of the text have been edited. */
export interface Patch {
  /** Counted from zero. */
  readonly line: number;
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** The line before the run, or nothing at the top of the file. It is what finds the place for an insertion. */
  readonly anchor?: string;
}

export function patchBetween(before: string, after: string): Patch {
  const [from, to] = [linesOf(before), linesOf(after)];
  const shorter = Math.min(from.length, to.length);
  let [line, tail] = [0, 0];
  while (line < shorter && from[line] === to[line]) line++;
  while (line + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  const run = (lines: string[]): string[] => lines.slice(line, lines.length - tail);
  return { line, from: run(from), to: run(to), anchor: from[line - 1] };
}

export function reversed(patch: Patch): Patch {
  return { ...patch, from: patch.to, to: patch.from };
}

/** It gives nothing if the lines have been changed since, or if it cannot tell where they have moved. */
export function applyPatch(text: string, { line, from, to, anchor }: Patch): string | undefined {
  const lines = linesOf(text);
  const fits = (at: number): boolean =>
    from.length > 0 ? from.every((one, index) => lines[at + index] === one) : lines[at - 1] === anchor;
  const places = fits(line) ? [line] : [...lines.keys(), lines.length].filter(fits);
  return places.length === 1 ? lines.toSpliced(places[0], from.length, ...to).join("") : undefined;
}
