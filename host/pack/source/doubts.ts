// YAML that is valid, but may well not mean what its author meant.
import type { Scalar } from "yaml";
import type { Site } from "./site.ts";

const CURLY_QUOTES = /^[“„‘‚”’](.*)[”“’‘]$/su;
const COLOR = /^([0-9a-f]{6}|[0-9a-f]{3})\s*$/i;
/** With grouped thousands, a typographic minus, or the digits of another script. */
const ODD_NUMBER = /^(-?\d{1,3}([\s_'’]\d{3})+|[−–][\d.]+|[^\P{Nd}0-9]+)$/u;
/** Keys whose values are prose, in which "#1" is more likely a number than a comment. */
const PROSE = ["title", "name", "description", "label", "text"];

/** What is doubtful about a value, given the key that it belongs to. */
export function doubtAbout({ value, source, type, comment }: Scalar.Parsed, key = ""): string | undefined {
  if (type !== "PLAIN") return undefined;
  if (typeof value === "number") return doubtAboutNumber(source, value);
  const remark = comment?.split("\n")[0] ?? "";
  if (source === "" && COLOR.test(remark)) return `"#" starts a comment, so a colour needs quotes: "#${remark}"`;
  if (PROSE.includes(key) && /^\d/.test(remark)) {
    return `"#" starts a comment; put the text in quotes, or a space after the "#" if it is one`;
  }
  if (!PROSE.includes(key) && ODD_NUMBER.test(source)) {
    return 'write a number with 0 to 9, "-" and "." and no separator of thousands, or put it in quotes if it is text';
  }
  return doubtAboutQuotes(source);
}

export function doubtAboutQuotes(text: string): string | undefined {
  const inner = CURLY_QUOTES.exec(text)?.[1];
  return inner === undefined
    ? undefined
    : `these are curly quotes, which YAML takes as part of the text; write "${inner}"`;
}

function doubtAboutNumber(source: string, value: number): string | undefined {
  const otherwise = "or put it in quotes if it is text";
  if (!Number.isFinite(value)) return `${source} is not a finite number; write one, ${otherwise}`;
  if (/^0[xo]/.test(source)) return `${source} is not decimal; write ${value}, or a colour as "#ff8800"`;
  if (/e/i.test(source))
    return `some programs read ${source} as a number and some as text; write it out in full, ${otherwise}`;
  return /^[-+]?0\d/.test(source)
    ? `a leading zero means octal to some programs; write ${value}, ${otherwise}`
    : undefined;
}

/** Why there is a key with no colon inside { }. */
export function strayKey(key: string): string {
  if (/^[^:\s]+:\S/.test(key)) return `put a space after the colon in "${key}"`;
  const cause = `"${key}" has no value, because inside { } a comma ends the one before`;
  return /^\d+\p{L}*%?$/u.test(key)
    ? `${cause}; write a fraction with a point, and thousands with no separator`
    : `"${key}" has no value; write "key: value", and inside { } put quotes around text with a comma`;
}

/** Runs before the other checks, so that the cause is what is reported of a value. */
export function reportDoubts(site: Site): void {
  if (site.doubt) site.report(site.doubt);
  for (const child of site.children()) reportDoubts(child);
}
