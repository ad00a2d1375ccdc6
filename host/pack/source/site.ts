import type { Position, Problem } from "../errors.ts";
import { isMapping, pathText, type Key, type Node } from "./node.ts";

const QUOTED_FLAGS = new Map(
  ["true", "True", "TRUE", "false", "False", "FALSE"].map((word) => [word, /^t/i.test(word)]),
);

/** Takes one problem for each thing written, so that a mistake is not reported again by every later check. */
class Report {
  private readonly seen = new Set<string>();

  constructor(private readonly problems: Problem[]) {}

  add(position: Position, aspect: string, message: string): void {
    const identity = `${position.file}:${position.line}:${position.column}:${aspect}`;
    if (!this.seen.has(identity)) this.problems.push({ ...position, message });
    this.seen.add(identity);
  }
}

/**
 * A place in a pack's YAML, whether or not anything is written there. A schema reports a value of the wrong shape,
 * and the readers here then take it as absent, so that compiling can go on and find the other mistakes.
 */
export class Site {
  private constructor(
    private readonly log: Report,
    private readonly node: Node | undefined,
    /** The position of the nearest thing that is written. */
    readonly position: Position,
    readonly path: readonly Key[],
    /** Inside what a type inherits, the type that wrote it, which is the one that messages name. */
    private readonly owner?: string,
  ) {}

  static root(node: Node, problems: Problem[]): Site {
    return new Site(new Report(problems), node, node.position, []);
  }

  get value(): unknown {
    return this.node?.value;
  }

  get given(): boolean {
    return this.node !== undefined;
  }

  get isMapping(): boolean {
    return this.node !== undefined && isMapping(this.node);
  }

  /** The last key of its path: for a definition, its id. */
  get key(): string {
    return String(this.path.at(-1));
  }

  get text(): string | undefined {
    return typeof this.value === "string" || typeof this.value === "number"
      ? (this.node?.digits ?? String(this.value))
      : undefined;
  }

  get flag(): boolean | undefined {
    if (typeof this.value === "boolean") return this.value;
    return typeof this.value === "string" ? QUOTED_FLAGS.get(this.value) : undefined;
  }

  get doubt(): string | undefined {
    return this.node?.doubt;
  }

  at(...keys: readonly Key[]): Site {
    return keys.reduce<Site>((site, key) => site.child(key), this);
  }

  /** This site if anything is written here, and otherwise another. */
  or(other: Site): Site {
    return this.given ? this : other;
  }

  /** The values of a mapping, in the order of their keys. */
  entries(): Site[] {
    return this.isMapping ? this.children() : [];
  }

  /** The items of a list. Anything else stands for a list of itself alone. */
  items(): Site[] {
    if (Array.isArray(this.value)) return this.children();
    return this.given ? [this] : [];
  }

  report(message: string): void {
    this.log.add(this.position, this.given ? "value" : this.key, this.describe(message));
  }

  reportKey(message: string): void {
    this.log.add(this.node?.keyPosition ?? this.position, "key", this.describe(message));
  }

  children(): Site[] {
    return [...(this.node?.children?.keys() ?? [])].map((key) => this.child(key));
  }

  private child(key: Key): Site {
    const node = this.node?.children?.get(key);
    const position = node?.children ? (node.keyPosition ?? node.position) : node?.position;
    return new Site(this.log, node, position ?? this.position, [...this.path, key], node?.owner ?? this.owner);
  }

  private describe(message: string): string {
    return `${pathText(this.owner ? this.path.with(1, this.owner) : this.path)}: ${message}`;
  }
}
