// Adds to and removes from YAML by splicing its text. Printing a parsed document would lose the author's layout.
import { isCollection, isMap, isPair, isScalar, parseAllDocuments } from "yaml";
import type { Pair, ParsedNode, YAMLMap, YAMLSeq } from "yaml";
import { UserError } from "../../cli/errors.ts";
import { lineEndOf } from "./text.ts";

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Entry = Pair<ParsedNode, ParsedNode | null>;
type Item = ParsedNode | Entry;
type Splice = readonly [start: number, end: number, text: string];

/** What is added: `key: value` texts for a mapping, or values for a list. */
export interface Addition {
  readonly to: "mapping" | "list";
  readonly items: readonly string[];
}

const WIDTH = 120;
const STEP = "  ";

/** Adds to the end of the collection at a path, and makes whatever part of the path is missing. */
export function addToYaml(text: string, path: readonly string[], addition: Addition): string {
  const entries = entriesAlong(text, path);
  const [last, missing] = [entries.at(-1), path.slice(entries.length)];
  if (!last) return withSection(text, path, addition);
  const added = nested(missing, addition);
  if (isCollection(last.value)) return spliced(text, [appending(text, last.value, added)]);
  if (last.value && !(isScalar(last.value) && last.value.value === null)) throw notPlain(path);
  const [start, end] = last.value?.range ?? [last.key.range[1], last.key.range[1]];
  const after = lineAfter(text, end);
  const indent = indentAt(text, last.key.range[0]) + STEP;
  return spliced(text, [
    [start, end, ""],
    [after, after, asLines(text, after, indent, added)],
  ]);
}

/** Removes from the collection at a path. `doomed` is given each key of a mapping, or each value of a list. */
export function removeFromYaml(text: string, path: readonly string[], doomed: (item: unknown) => boolean): string {
  const collection = entriesAlong(text, path).at(path.length - 1)?.value;
  if (!isCollection(collection)) throw notPlain(path);
  const items: Item[] = collection.items;
  const goes = items.map((item) => doomed(isPair(item) ? keyOf(item) : item.toJSON()));
  const lastKept = goes.lastIndexOf(false);
  const splices = items.flatMap((item, index): Splice[] => {
    if (!goes[index]) return [];
    if (collection.flow) return [cuttingFromFlow(text, item, lastKept >= 0 && index > lastKept)];
    const emptied = lastKept < 0 && index === 0 && !isMap(collection);
    const left = emptied ? `${indentAt(text, startOf(item))}${STEP}[]${lineEndOf(text)}` : "";
    return [[lineStart(text, startOf(item)), lineAfter(text, endOf(item)), left]];
  });
  return spliced(text, splices);
}

/** The entry for each key of a path, as far as it is written, in the document that has most of it. */
function entriesAlong(text: string, path: readonly string[]): Entry[] {
  // The parser does not take a lone carriage return as a line end. This keeps every offset.
  const documents = parseAllDocuments(text.replace(/\r(?!\n)/g, "\n"), { uniqueKeys: false });
  const walk = (node: ParsedNode | null, depth: number): Entry[] => {
    const entry = isMap(node) ? node.items.find((item) => keyOf(item) === path[depth]) : undefined;
    return entry && depth < path.length ? [entry, ...walk(entry.value, depth + 1)] : [];
  };
  const found = [...documents].map(({ contents }) => walk(contents, 0));
  return found.reduce((best, entries) => (entries.length > best.length ? entries : best), []);
}

function keyOf({ key }: Entry): string {
  return isScalar(key) ? key.source.normalize() : "";
}

function notPlain(path: readonly string[]): UserError {
  return new UserError(`${path.join(".")} comes from an alias or from another file, so change it there by hand`);
}

function nested(keys: readonly string[], addition: Addition): Addition {
  return keys.reduceRight<Addition>((inner, key) => {
    const value = inner.to === "list" ? `[${inner.items.join(", ")}]` : `{ ${inner.items.join(", ")} }`;
    return { to: "mapping", items: [`${key}: ${value}`] };
  }, addition);
}

function withSection(text: string, [section, ...inside]: readonly string[], addition: Addition): string {
  const end = lineEndOf(text);
  const head = `${text}${/[\r\n]$/.test(text) ? "" : end}${end}${section}:${end}`;
  return head + asLines(head, head.length, STEP, nested(inside, addition));
}

function appending(text: string, collection: Collection, addition: Addition): Splice {
  const [first, last]: (Item | undefined)[] = [collection.items.at(0), collection.items.at(-1)];
  if (!collection.flow && first && last) {
    const after = lineAfter(text, endOf(last));
    return [after, after, asLines(text, after, indentAt(text, startOf(first)), addition)];
  }
  const at = last ? endOf(last) : collection.range[0] + 1;
  const indent = indentAt(text, collection.range[0]) + STEP;
  let column = at - lineStart(text, at);
  const pieces = addition.items.map((item, index) => {
    column += item.length + 2;
    if (!last && index === 0) return item;
    if (column < WIDTH) return `, ${item}`;
    column = indent.length + item.length;
    return `,${lineEndOf(text)}${indent}${item}`;
  });
  return [at, at, pieces.join("")];
}

/** Whole lines to insert at an offset, which may be the end of a text whose last line has no line end. */
function asLines(text: string, at: number, indent: string, { to, items }: Addition): string {
  const end = lineEndOf(text);
  const lines = items.map((item) => `${indent}${to === "list" ? "- " : ""}${item}`).join(end);
  return /[\r\n]/.test(text[at - 1]) ? lines + end : end + lines;
}

/** An item goes with one comma: the one after it, or the one before if nothing is kept after it. */
function cuttingFromFlow(text: string, item: Item, trailing: boolean): Splice {
  const [start, end] = [startOf(item), endOf(item)];
  if (!trailing) return [start, end + (/^\s*,(\s+(?![\s#]))?/.exec(text.slice(end, end + WIDTH))?.[0].length ?? 0), ""];
  return [start - (/,\s*$/.exec(text.slice(Math.max(0, start - WIDTH), start))?.[0].length ?? 0), end, ""];
}

function startOf(item: Item): number {
  return (isPair(item) ? item.key : item).range[0];
}

/** The parser counts the comments after a block as part of it, and this does not. */
function endOf(item: Item): number {
  if (isPair(item)) return endOf(item.value ?? item.key);
  const last = isCollection(item) && !item.flow ? item.items.at(-1) : undefined;
  return last ? endOf(last) : item.range[1];
}

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !"\r\n\uFEFF".includes(text[start - 1])) start--;
  return start;
}

function lineAfter(text: string, offset: number): number {
  if ("\r\n".includes(text[offset - 1]) && text[offset] !== "\n") return offset;
  return offset + /^[^\r\n]*(\r\n|\r|\n)?/.exec(text.slice(offset))![0].length;
}

function indentAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(lineStart(text, offset), offset))![0];
}

/** The splices are in order. */
function spliced(text: string, splices: readonly Splice[]): string {
  const pieces = splices.map(
    ([start, , inserted], index) => text.slice(splices[index - 1]?.[1] ?? 0, start) + inserted,
  );
  return pieces.join("") + text.slice(splices.at(-1)?.[1] ?? 0);
}
