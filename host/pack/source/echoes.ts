import type { Problem } from "../errors.ts";

const ABOUT_FORM = /unknown key|no such (section|operation)|is already|is not allowed|: must (be|have|end)|quotes/;
const ABOUT_ID = /(?:there is|has) no [^"]*"([^"]+)"/;
const ABOUT_DRAWN_ID = /there is no (?:marker |zone |placement |authored id )?"([^"]+)"/;
const ABOUT_DRAWN_KEY = /^(?:placements|zones)\.([^.]+)\.(?:type|at|area|location): this is required/;

/**
 * When some files cannot be read, the problems of the others that cannot be due to that: those of form, and
 * references to ids that the unread files never mention.
 */
export function withoutEchoes(problems: readonly Problem[], unread: readonly string[]): readonly Problem[] {
  if (unread.length === 0) return problems;
  const mentioned = wordsIn(unread);
  return problems.filter(({ message }) => {
    const id = ABOUT_ID.exec(message)?.[1];
    return id === undefined ? ABOUT_FORM.test(message) : !id.split(".").some((word) => mentioned.has(word));
  });
}

/** When some Tiled maps cannot be read, the problems that cannot be due to that. */
export function withoutMapEchoes(problems: readonly Problem[], mightDraw: (id: string) => boolean): Problem[] {
  return problems.filter(({ message }) => {
    const id = (ABOUT_DRAWN_KEY.exec(message) ?? ABOUT_DRAWN_ID.exec(message))?.[1];
    return id === undefined ? !message.includes("there is no tile kind") : !mightDraw(id);
  });
}

export function wordsIn(texts: readonly string[]): Set<string> {
  const words = new Set<string>();
  for (const text of texts) for (const [word] of text.matchAll(/[\p{L}\p{M}\p{N}_-]+/gu)) words.add(word);
  return words;
}

export function lossyText(content: Uint8Array | string): string {
  return (typeof content === "string" ? content : new TextDecoder().decode(content)).replaceAll("\0", "").normalize();
}
