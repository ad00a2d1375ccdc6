import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import type { Alias, CST, ParsedNode, Scalar, YAMLMap, YAMLSeq } from "yaml";
import { PackError, type Position, type Problem } from "../errors.ts";
import { MAX_ALIASED_VALUES, MAX_NESTING } from "../limits.ts";
import { doubtAbout, doubtAboutQuotes, strayKey } from "./doubts.ts";
import { isMapping, listNode, mappingNode, type Node } from "./node.ts";
import { diagnose, oddIndentation } from "./syntax-errors.ts";

/** Shared by all the files of a pack. */
export interface Reading {
  readonly problems: Problem[];
  aliasedValues: number;
}

/** A node with its size and height as they would be with every alias written out. */
interface Measured extends Node {
  readonly size: number;
  readonly height: number;
}

const TOO_DEEP = `this nests deeper than the limit of ${MAX_NESTING} levels`;
const MERGE_KEY = "<<";

/** The documents of a file. Throws a `PackError` if it cannot be read at all. */
export function readYaml(file: string, text: string, reading: Reading): Node[] {
  // Spaces at the end of a line would otherwise be part of a block of text.
  const lines = text.split("\n").map((line) => line.trimEnd());
  return new YamlReader(file, reading).read(`${lines.join("\n")}\n`);
}

class YamlReader {
  private readonly lines = new LineCounter();
  private readonly anchors = new Map<string, Measured>();

  constructor(
    private readonly file: string,
    private readonly reading: Reading,
  ) {}

  read(text: string): Node[] {
    // The library's own check for repeated keys takes quadratic time.
    const documents = [
      ...new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false }).compose(this.tokens(text)),
    ];
    const unknownTags = documents.flatMap(({ warnings }) =>
      warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
    );
    // Errors after the first are mostly its echoes.
    const error = documents.flatMap(({ errors }) => errors).at(0);
    const fault = oddIndentation(text) ?? (error && diagnose(text, error));
    if (fault) this.fail(Math.min(fault.offset, text.trimEnd().length), `this is not valid YAML: ${fault.message}`);
    if (unknownTags.length > 0) this.fail(unknownTags[0].pos[0], 'text that starts with "!" needs quotes');
    return documents.map(({ contents, range }) => this.convert(contents, range[0]));
  }

  /** Stops at deep nesting before the composer, which is recursive, meets it. */
  private *tokens(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > MAX_NESTING + 2) this.fail(parser.offset, TOO_DEEP);
    }
    yield* parser.end();
  }

  private convert(source: ParsedNode | null, fallbackOffset: number, key?: string): Measured {
    const offset = source?.range[0] ?? fallbackOffset;
    if (isAlias(source)) return this.resolve(source, offset);
    const position = this.positionOf(offset);
    let node: Measured;
    if (isMap(source)) node = this.mapping(source, position);
    else if (isSeq(source)) node = this.list(source, position);
    else node = { ...(source ? scalar(source, key) : { value: null }), position, size: 1, height: 0 };
    if (node.height > MAX_NESTING) this.fail(offset, TOO_DEEP);
    if (source?.anchor) this.anchors.set(source.anchor, node);
    return node;
  }

  private resolve({ source: name }: Alias, offset: number): Measured {
    const node =
      this.anchors.get(name) ??
      this.fail(offset, `no anchor "&${name}" ends before this alias; text that starts with "*" needs quotes`);
    this.reading.aliasedValues += node.size;
    if (this.reading.aliasedValues > MAX_ALIASED_VALUES) {
      this.fail(offset, `aliases expand past the limit of ${MAX_ALIASED_VALUES} values`);
    }
    return node;
  }

  private list(source: YAMLSeq.Parsed, position: Position): Measured {
    const items = source.items.map((item) => this.convert(item, source.range[0]));
    return { ...listNode(items, position), ...measure(items) };
  }

  private mapping(source: YAMLMap.Parsed, position: Position): Measured {
    const own = new Map<string, Measured>();
    for (const pair of source.items) {
      const offset = pair.key.range[0];
      if (!isScalar(pair.key)) this.fail(offset, "a key must be plain text");
      const [key, keyPosition] = [pair.key.source, this.positionOf(offset)];
      if (key === "__proto__") this.fail(offset, `"${key}" is reserved`);
      if (pair.key.anchor) this.convert(pair.key, offset);
      const first = own.get(key)?.keyPosition;
      const repeated = first && `"${key}" is already on line ${first.line}`;
      const message = source.flow && !pair.value ? strayKey(key) : (repeated ?? doubtAboutQuotes(key));
      const value = this.convert(pair.value, offset, key);
      if (message) this.reading.problems.push({ ...keyPosition, message });
      else own.set(key, { ...value, keyPosition });
    }
    const written = [...own].filter(([key]) => key !== MERGE_KEY);
    const entries = new Map([...this.merged(own.get(MERGE_KEY)), ...written]);
    return { ...mappingNode(entries, position), ...measure([...own.values()]) };
  }

  /** The entries that a merge key brings in, with those that win last. */
  private merged(node: Node | undefined): [string | number, Node][] {
    if (!node) return [];
    const sources = Array.isArray(node.value) ? [...(node.children?.values() ?? [])].reverse() : [node];
    if (sources.every(isMapping)) return sources.flatMap(({ children }) => [...(children ?? [])]);
    throw new PackError([{ ...(node.keyPosition ?? node.position), message: `"${MERGE_KEY}" must name a mapping` }]);
  }

  private positionOf(offset: number): Position {
    const { line, col } = this.lines.linePos(offset);
    return { file: this.file, line, column: col };
  }

  private fail(offset: number, message: string): never {
    throw new PackError([{ ...this.positionOf(offset), message }]);
  }
}

function scalar(source: Scalar.Parsed, key?: string): Pick<Node, "value" | "digits" | "doubt"> {
  const { value } = source;
  return { value, digits: typeof value === "number" ? source.source : undefined, doubt: doubtAbout(source, key) };
}

function measure(children: readonly Measured[]): Pick<Measured, "size" | "height"> {
  return {
    size: children.reduce((sum, { size }) => sum + size, 1),
    height: children.reduce((most, { height }) => Math.max(most, height), 0) + 1,
  };
}
