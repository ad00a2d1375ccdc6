import { PackError, type Problem } from "../errors.ts";
import { holdsSteps, spelledOut } from "../format.ts";
import { MAX_INHERITED_VALUES } from "../limits.ts";
import { isMapping, itemsOf, listNode, mappingNode, type Key, type Node } from "./node.ts";
import { suggest } from "./suggest.ts";

const MOST_NAMED = 8;
/** A child that took its parent's name could not be told from it. */
const NOT_INHERITED: readonly Key[] = ["extends", "name"];

/** Gives each type what it inherits. Throws a `PackError` if that is too much. */
export function resolveInheritance(root: Node, problems: Problem[]): Node {
  const types = root.children?.get("types");
  if (!types?.children || !root.children) return root;
  const resolved = new Inheritance(types.children, problems).resolveAll();
  const section = { ...types, ...mappingNode(resolved, types.position) };
  return mappingNode(new Map([...root.children, ["types", section]]), root.position);
}

class Inheritance {
  private readonly resolved = new Map<Key, Node>();
  private readonly ids: string[];
  private inheritedValues = 0;

  constructor(
    private readonly written: ReadonlyMap<Key, Node>,
    private readonly problems: Problem[],
  ) {
    this.ids = [...written.keys()].map(String);
  }

  resolveAll(): Map<Key, Node> {
    for (const id of this.ids) this.resolveChain(id);
    return this.resolved;
  }

  /** A loop and not a recursion, because a chain can be as long as the pack. */
  private resolveChain(first: string): void {
    const chain = new Map<string, Node>();
    let next: string | undefined = first;
    for (; next !== undefined && !this.resolved.has(next) && !chain.has(next); next = this.parentOf(next)) {
      chain.set(next, this.written.get(next) as Node);
    }
    if (next !== undefined && chain.has(next)) this.reportCircle([...chain.keys()], next);
    for (const [id, own] of [...chain].reverse()) {
      const parent = next === undefined ? undefined : this.resolved.get(next);
      this.resolved.set(id, next !== undefined && parent ? this.inherit(id, own, next, parent) : own);
      next = id;
    }
  }

  /** The schema reports an `extends` that is not text. */
  private parentOf(id: string): string | undefined {
    const parent = this.written.get(id)?.children?.get("extends")?.value;
    if (typeof parent !== "string") return undefined;
    if (this.written.has(parent)) return parent;
    this.problems.push(this.problem(id, `there is no type "${parent}"${suggest(parent, this.ids)}`));
    return undefined;
  }

  private reportCircle(chain: readonly string[], start: string): void {
    const circle = chain.slice(chain.indexOf(start));
    const more = circle.length > MOST_NAMED ? [`${circle.length - MOST_NAMED} more`] : [];
    const names = [...circle.slice(0, MOST_NAMED), ...more, start].join(" -> ");
    this.problems.push(this.problem(start, `these types extend each other in a circle: ${names}`));
  }

  private inherit(id: string, own: Node, parentId: string, parent: Node): Node {
    if (!isMapping(parent)) return own;
    const passed = new Map([...(parent.children ?? [])].filter(([key]) => !NOT_INHERITED.includes(key)));
    this.inheritedValues += sizeOf(parent);
    if (this.inheritedValues > MAX_INHERITED_VALUES) {
      throw new PackError([this.problem(id, `types inherit more than the limit of ${MAX_INHERITED_VALUES} values`)]);
    }
    return overlay(mappingNode(passed, parent.position), own, parentId, ["types", id]);
  }

  private problem(id: string, message: string): Problem {
    const { position } = this.written.get(id)?.children?.get("extends") as Node;
    return { ...position, message: `types.${id}.extends: ${message}` };
  }
}

/** Mappings merge key by key, `null` drops a key, and anything else replaces what is inherited. */
function overlay(inherited: Node, own: Node, owner: string, path: readonly Key[]): Node {
  const owned = (node: Node): Node => ({ ...node, owner: node.owner ?? inherited.owner ?? owner });
  if (own.continues) return { ...own, ...listNode([...itemsOf(inherited).map(owned), ...itemsOf(own)], own.position) };
  if (isMapping(inherited) !== isMapping(own)) [inherited, own] = [spelledOut(inherited, path), spelledOut(own, path)];
  if (!isMapping(inherited) || !isMapping(own) || holdsSteps(path)) return own;
  const entries = new Map([...(inherited.children ?? [])].map(([key, node]) => [key, owned(node)]));
  for (const [key, node] of own.children ?? []) {
    const under = entries.get(key);
    if (under && node.value === null) entries.delete(key);
    else entries.set(key, under ? overlay(under, node, owner, [...path, key]) : node);
  }
  return { ...own, ...mappingNode(entries, own.position) };
}

function sizeOf(node: Node): number {
  let size = 1;
  for (const child of node.children?.values() ?? []) size += sizeOf(child);
  return size;
}
