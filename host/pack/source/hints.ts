// The ends of messages that say what was probably meant.
import { keysAt } from "../format.ts";
import type { Site } from "./site.ts";
import { suggest } from "./suggest.ts";

const MOST_KEYS_LISTED = 24;

/** For an unknown key of the mapping at a site. A real key at the wrong depth is as common as a misspelling. */
export function keyHint({ path }: Site, key: string, known: readonly string[]): string {
  const holder = known.find((inner) => keysAt([...path, inner]).includes(key));
  if (holder) return `; did you mean "${holder}: { ${key}: ... }"?`;
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const owner = depth === 0 ? "at the top of a file" : `to ${path.slice(0, depth).join(".")}`;
    if (keysAt(path.slice(0, depth)).includes(key)) return `; it belongs ${owner}, so indent it less`;
  }
  return suggest(key, known, MOST_KEYS_LISTED);
}

/** For a value that is not of the kind that zod calls `expected`. */
export function kindHint({ value }: Site, expected: string): string {
  const isMapping = expected === "object" || expected === "record";
  if (expected === "string" && typeof value === "boolean")
    return `; YAML reads ${value} as a flag unless it has quotes`;
  if (value === null) return isMapping ? "; indent its keys under it, or write {}" : "";
  if (Array.isArray(value)) return isMapping ? ', not a list; leave out the "- "' : "";
  if (typeof value !== "string") return "";
  if (expected === "boolean" && /^(y|yes|on|n|no|off)$/i.test(value)) {
    return `; some programs read "${value}" as text, so write ${/^(y|on)/i.test(value)}`;
  }
  if (/^-?\d+,\d+/.test(value) && expected === "number")
    return "; write a fraction with a point, and thousands with no separator";
  if (isMapping && /^[^\s:]+(:\S| ?=)/.test(value)) return '; write "key: value", with a colon and a space';
  return expected === "array" ? `, such as [${value}]` : "";
}
