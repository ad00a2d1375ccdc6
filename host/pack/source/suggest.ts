import { distance } from "fastest-levenshtein";
import { MAX_COMPARISONS } from "../limits.ts";

const LONGEST_WORD = 64;

let comparisonsLeft = Infinity;

/** Bounds the search for suggestions during some work, or many mistakes among many ids would take quadratic time. */
export function rationingSuggestions<Result>(work: () => Result): Result {
  comparisonsLeft = MAX_COMPARISONS;
  try {
    return work();
  } finally {
    comparisonsLeft = Infinity;
  }
}

/** The end of a message about a wrong word: the likeliest right one, or else the choices if they are few. */
export function suggest(word: string, choices: readonly string[], mostListed = 12): string {
  const best = nearest(word, choices);
  if (best !== undefined) return `; did you mean "${best}"?`;
  return choices.length > 0 && choices.length <= mostListed ? `; the choices are ${choices.join(", ")}` : "";
}

export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length > comparisonsLeft) return undefined;
  comparisonsLeft -= choices.length;
  const given = word.slice(0, LONGEST_WORD).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.ceil(given.length / 3)) + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - given.length) >= least) continue;
    const edits = editsBetween(given, choice.toLowerCase());
    if (edits < least && edits < given.length) [best, least] = [choice, edits];
  }
  return best;
}

/** Two neighbours that have changed places are one slip of the fingers, though they are two edits. */
function editsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  if (edits !== 2 || one.length !== other.length) return edits;
  const at = one.split("").findIndex((letter, index) => letter !== other[index]);
  return one[at] === other[at + 1] && one[at + 1] === other[at] ? 1 : edits;
}
