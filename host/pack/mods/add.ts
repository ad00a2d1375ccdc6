import { placeOf, type Problem } from "../errors.ts";
import type { Draft } from "../source/draft.ts";
import { headOf, isMapping, type Key, type Node } from "../source/node.ts";

/** Adds the definitions of one section of one file. `hint` ends the message about one that exists. */
export function addDefinitions(
  root: Draft,
  [name, node]: readonly [Key, Node],
  problems: Problem[],
  hint: (first: Node) => string = () => "",
): void {
  const section = root.ensure(name, node);
  const shape = Array.isArray(node.value) ? ', not a list: write "ID:" in place of "- "' : "";
  for (const [id, entry] of entriesOf(node, `${name}: must be a mapping of keys to values${shape}`, problems)) {
    const first = section.get(id)?.first;
    if (!first) section.set(id, entry);
    else {
      const message = `${name}.${id} is already defined at ${placeOf(headOf(first))}${hint(first)}`;
      problems.push({ ...headOf(entry), message });
    }
  }
}

/** The entries of a mapping, or of nothing. Anything else is reported with `message`. */
export function entriesOf(node: Node, message: string, problems: Problem[]): [Key, Node][] {
  if (isMapping(node)) return [...(node.children ?? [])];
  if (node.value !== null) problems.push({ ...node.position, message });
  return [];
}
