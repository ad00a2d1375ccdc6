import type { Problem } from "../errors.ts";

const ABOUT_FORM = /unknown key|no such (section|operation)|is already|is not allowed|: must (be|have|end)|quotes/;
const ABOUT_ID = /(?:there is|has) no [^"]*"([^"]+)"/;

/**
 * When some files cannot be read, the problems of the others that cannot be due to that: those of form, and
 * references to ids that the unread files never mention.
 */
export function withoutEchoes(problems: readonly Problem[], unread: readonly string[]): readonly Problem[] {
  if (unread.length === 0) return problems;
  const mentioned = new Set(unread.flatMap((text) => text.match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? []));
  return problems.filter(({ message }) => {
    const id = ABOUT_ID.exec(message)?.[1];
    return id === undefined ? ABOUT_FORM.test(message) : !id.split(".").some((word) => mentioned.has(word));
  });
}
