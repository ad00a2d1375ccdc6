import type { Position } from "./errors.ts";

const WIDTH = 100;
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/u;

/** The line of a problem, and under it a caret at the column. Of a long line it shows the part around that. */
export function excerpt(lines: readonly string[], { line, column }: Position): string[] {
  const text = lines.at(line - 1);
  if (!text?.trim()) return [];
  const start = column > WIDTH ? column - WIDTH / 2 : 0;
  const shown = (end: number): string => text.slice(start, end).replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  const gap = [...shown(column - 1).replace(/\p{Mn}/gu, "")].map((letter) => (WIDE.test(letter) ? "  " : " ")).join("");
  return [`  ${line} | ${shown(start + WIDTH)}`, `  ${" ".repeat(String(line).length)} | ${gap}^`];
}
