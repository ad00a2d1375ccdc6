import { distance } from "fastest-levenshtein";

const MOST_LISTED = 12;
const MOST_COMPARED = 5000;
const LONGEST_WORD = 64;

/** The end of a message about a wrong word: the likeliest right one, or else the choices if they are few. */
export function suggest(word: string, choices: readonly string[]): string {
  const given = word.slice(0, LONGEST_WORD).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.ceil(given.length / 3)) + 1;
  for (const choice of choices.slice(0, MOST_COMPARED)) {
    const edits = distance(given, choice.toLowerCase());
    if (edits < least && edits < given.length) [best, least] = [choice, edits];
  }
  if (best !== undefined) return `; did you mean "${best}"?`;
  return choices.length > 0 && choices.length <= MOST_LISTED ? `; the choices are ${choices.join(", ")}` : "";
}
