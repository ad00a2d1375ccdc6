import { PackError, type Position } from "../../errors.ts";
import { MAX_NESTING } from "../../limits.ts";

/** The most XML elements or JSON objects in one file. */
const MAX_ELEMENTS = 1 << 21;
const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const LONGEST_QUOTE = 40;

/** The text of a file, which turns offsets into positions. */
export class Source {
  private lineStarts?: number[];
  private elements = 0;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  positionOf(offset: number): Position {
    const starts = (this.lineStarts ??= this.findLines());
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + 1, column: offset - starts[low] + 1 };
  }

  /** Counts an element that opens at a depth, within the limits. */
  admit(offset: number, depth: number): void {
    if (depth > MAX_NESTING) this.fail(offset, `this nests deeper than the limit of ${MAX_NESTING} levels`);
    if (++this.elements > MAX_ELEMENTS) this.fail(offset, `the limit is ${MAX_ELEMENTS} elements in a file`);
  }

  fail(offset: number, message: string): never {
    throw new PackError([{ ...this.positionOf(offset), message }]);
  }

  private findLines(): number[] {
    const starts = [0];
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) starts.push(at + 1);
    return starts;
  }
}

/** A part of a Tiled file, with the fields that Tiled's JSON format gives it. A wrong field throws a `PackError`. */
export class Element {
  constructor(
    readonly source: Source,
    private readonly offset: number,
    readonly fields = new Map<string, unknown>(),
  ) {}

  get position(): Position {
    return this.source.positionOf(this.offset);
  }

  /** Version 1.9 wrote `class` where the others write `type`. */
  get className(): string {
    return this.text("class") || this.text("type");
  }

  has(key: string): boolean {
    return (this.fields.get(key) ?? undefined) !== undefined;
  }

  text(key: string): string {
    const value = this.fields.get(key) ?? "";
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return String(value);
    return this.fail(`"${key}" must be text`);
  }

  /** With no fallback it is required. */
  number(key: string, fallback?: number): number {
    if (!this.has(key) || this.fields.get(key) === "") return fallback ?? this.fail(`"${key}" is missing`);
    return (
      decimal(this.fields.get(key)) ?? this.fail(`"${key}" is ${quote(this.fields.get(key))}; it must be a number`)
    );
  }

  whole(key: string, least: number, most: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    return this.fail(`"${key}" is ${value}; it must be a whole number from ${least} to the limit of ${most}`);
  }

  flag(key: string): boolean {
    return /^\s*(1|true)\s*$/i.test(this.text(key));
  }

  child(key: string): Element | undefined {
    const value = this.fields.get(key) ?? undefined;
    return value === undefined || value instanceof Element ? value : this.fail(`"${key}" must be an object`);
  }

  list(key: string): Element[] {
    const value = this.fields.get(key) ?? [];
    if (Array.isArray(value) && value.every((item) => item instanceof Element)) return value;
    return this.fail(`"${key}" must be a list of objects`);
  }

  fail(message: string): never {
    return this.source.fail(this.offset, message);
  }
}

/** A finite number, whether or not it is quoted. */
export function decimal(value: unknown): number | undefined {
  const number = typeof value === "string" && DECIMAL.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  return JSON.stringify(typeof value === "string" ? value.slice(0, LONGEST_QUOTE) : value);
}
