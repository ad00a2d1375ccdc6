// `JSON.parse` tells neither where an object is nor, on every engine, where a mistake is.
import { Element, quote, type Source } from "./element.ts";

const SPACE = /\s*/y;
const LITERAL = /-?\d+(\.\d+)?(e[-+]?\d+)?|true|false|null/iy;
const STRING_END = /\\.|["\n]/gs;
/** A layer's millions of cells are read in one go. */
const NUMBER_LIST = /\[[\d\s,]*\]/y;

export function readJson(source: Source): Element {
  const reader = new JsonReader(source);
  const root = reader.value(1);
  if (reader.peek() !== "") reader.expected("the end of the file");
  return root instanceof Element ? root : source.fail(0, "a Tiled file in JSON holds one object");
}

class JsonReader {
  private at = 0;

  constructor(private readonly source: Source) {}

  value(depth: number): unknown {
    const next = this.peek();
    if (next === '"') return this.string();
    if (next !== "{" && next !== "[") return this.parsed(LITERAL) ?? this.nothing();
    this.source.admit(this.at, depth);
    return next === "{" ? this.object(depth) : (this.parsed(NUMBER_LIST) ?? this.list(depth));
  }

  peek(): string {
    SPACE.lastIndex = this.at;
    SPACE.test(this.source.text);
    this.at = SPACE.lastIndex;
    return this.source.text.charAt(this.at);
  }

  expected(what: string): never {
    const found = this.peek() === "" ? "the file ends" : `found ${quote(this.peek())}`;
    return this.source.fail(this.at, `this is not valid JSON: expected ${what}, and ${found}`);
  }

  private nothing(): null {
    if (!this.source.text.startsWith("null", this.at)) this.expected("a value");
    this.at += "null".length;
    return null;
  }

  private object(depth: number): Element {
    const element = new Element(this.source, this.at);
    this.items("}", () => {
      if (this.peek() !== '"') this.expected("a key in quotes");
      const [offset, key] = [this.at, this.string()];
      if (element.fields.has(key)) this.source.fail(offset, `the key ${quote(key)} is given twice`);
      if (!this.take(":")) this.expected('":"');
      element.fields.set(key, this.value(depth + 1));
    });
    return element;
  }

  private list(depth: number): unknown[] {
    const values: unknown[] = [];
    this.items("]", () => values.push(this.value(depth + 1)));
    return values;
  }

  private items(close: string, readItem: () => unknown): void {
    this.at++;
    if (this.take(close)) return;
    do readItem();
    while (this.take(","));
    if (!this.take(close)) this.expected(`"," or "${close}"`);
  }

  private take(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  private string(): string {
    STRING_END.lastIndex = this.at + 1;
    let found;
    do found = STRING_END.exec(this.source.text);
    while (found?.[0].startsWith("\\"));
    const text = found ? this.parseUpTo(STRING_END.lastIndex) : undefined;
    if (typeof text === "string") return text.normalize();
    return this.source.fail(this.at, "this is not valid JSON: this text has no end, or a bad escape");
  }

  private parsed(pattern: RegExp): unknown {
    pattern.lastIndex = this.at;
    return pattern.test(this.source.text) ? this.parseUpTo(pattern.lastIndex) : undefined;
  }

  /** It stays where it is if that gives no value. */
  private parseUpTo(end: number): unknown {
    try {
      const value: unknown = JSON.parse(this.source.text.slice(this.at, end));
      if (value !== null) this.at = end;
      return value;
    } catch {
      return undefined;
    }
  }
}
