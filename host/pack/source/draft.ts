import { isMapping, itemsOf, listNode, mappingNode, type Key, type Node } from "./node.ts";

/** A node that files and mods are still changing. Only what they touch is copied, and only once. */
export class Draft {
  private entries?: Map<Key, Draft>;
  private items?: Node[];

  /** `first` is the node as it was before any change. */
  constructor(readonly first: Node) {}

  get isMapping(): boolean {
    return !this.items && isMapping(this.first);
  }

  keys(): string[] {
    return [...this.opened().keys()].map(String);
  }

  get(key: Key): Draft | undefined {
    return this.opened().get(key);
  }

  set(key: Key, node: Node): Draft {
    const draft = new Draft(node);
    this.opened().set(key, draft);
    return draft;
  }

  /** The value of a key. If it has none, it gets an empty mapping at the place of another node. */
  ensure(key: Key, { position, keyPosition }: Node): Draft {
    return this.get(key) ?? this.set(key, { ...mappingNode(new Map(), keyPosition ?? position), keyPosition });
  }

  delete(key: Key): void {
    this.opened().delete(key);
  }

  append(items: readonly Node[]): void {
    this.items ??= itemsOf(this.first);
    for (const item of items) this.items.push(item);
  }

  finish(): Node {
    const { first, entries, items } = this;
    if (items) return { ...first, ...listNode(items, first.position) };
    if (!entries || !this.isMapping) return first;
    const finished = new Map([...entries].map(([key, draft]) => [key, draft.finish()]));
    return { ...first, ...mappingNode(finished, first.position) };
  }

  private opened(): Map<Key, Draft> {
    if (!this.isMapping) return new Map();
    return (this.entries ??= new Map([...(this.first.children ?? [])].map(([key, node]) => [key, new Draft(node)])));
  }
}
