import type { Position } from "../errors.ts";

export type Key = string | number;

/** A value, and where it was written. */
export interface Node {
  /** Plain data, with its keys sorted. */
  readonly value: unknown;
  readonly position: Position;
  /** For a value in a mapping, where its key is. */
  readonly keyPosition?: Position;
  readonly children?: ReadonlyMap<Key, Node>;
  /** For a number, its digits as they are written. */
  readonly digits?: string;
  /** Why it may not mean what its author meant. */
  readonly doubt?: string;
  /** For a value that a type inherits, the type that wrote it. */
  readonly owner?: string;
  /** For a list that a mod began: it goes after the one that its type inherits. */
  readonly continues?: true;
}

export function mappingNode(entries: ReadonlyMap<Key, Node>, position: Position): Node {
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  const value = Object.fromEntries(sorted.map(([key, child]) => [key, child.value]));
  return { value, position, children: new Map(sorted) };
}

export function listNode(items: readonly Node[], position: Position): Node {
  return { value: items.map(({ value }) => value), position, children: new Map(items.entries()) };
}

export function isMapping(node: Node): boolean {
  return node.children !== undefined && !Array.isArray(node.value);
}

/** The items of a list. Anything else stands for a list of itself alone. */
export function itemsOf(node: Node): Node[] {
  return Array.isArray(node.value) ? [...(node.children?.values() ?? [])] : [node];
}

/** Where to point at a value as a whole: at its key, if it has one. */
export function headOf(node: Node): Position {
  return node.keyPosition ?? node.position;
}

/** A path as messages write it, such as `types.bat.on.killed[0]`. */
export function pathText(path: readonly Key[]): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");
}
