import { placeOf, type Position, type Problem } from "../errors.ts";
import type { Draft } from "../source/draft.ts";
import { itemsOf, type Node } from "../source/node.ts";
import { suggest } from "../source/suggest.ts";
import { mayBeDrawn, type DrawnChanges } from "./drawn.ts";

export interface Removal {
  readonly path: string;
  readonly position: Position;
  /** The ids that may have gone with it. */
  readonly ids: readonly string[];
}

const FORM = "remove: must be a list of paths, such as [types.bat, types.ghoul.attack]";
/** Keys whose value, or whose own keys, define ids that the whole pack can use. */
const DEFINING = ["variables", "timers", "marker", "emit"];

/** Takes away what one `remove` section lists. */
export function remove(root: Draft, node: Node, drawn: DrawnChanges, problems: Problem[]): Removal[] {
  return (node.value === null ? [] : itemsOf(node)).flatMap(({ value: path, position }) => {
    const outcome =
      typeof path === "string" ? (removeDrawn(root, path, position, drawn) ?? removePath(root, path)) : FORM;
    if (typeof outcome !== "string") return [{ path: String(path), position, ids: outcome }];
    problems.push({ ...position, message: outcome });
    return [];
  });
}

/** Drops a whole definition from the maps. If no YAML file has it, that is all, and this gives its id. */
function removeDrawn(root: Draft, path: string, position: Position, drawn: DrawnChanges): string[] | undefined {
  const [section, id, ...deeper] = path.split(".");
  if (!mayBeDrawn(section) || !id || deeper.length > 0 || drawn.isDropped({ section, id })) return undefined;
  drawn.drop({ section, id });
  if (root.get(section)?.get(id)) return undefined;
  drawn.expect({ section, id, position, fault: `remove: there is no "${id}" in ${section}`, removed: true });
  return [id];
}

/** The ids that it took away, or why it could not. */
function removePath(root: Draft, path: string): string[] | string {
  if (path === "game" || path === "game.id") return "remove: a mod cannot change which game it is";
  let [parent, rest] = [root, path];
  // A key may have a dot in it, as a cost's has, so the whole rest is tried first.
  for (let found = parent.get(rest); ; found = parent.get(rest)) {
    if (found) {
      parent.delete(rest);
      return [rest, ...idsWithin(rest, found.finish(), parent === root)];
    }
    const key = rest.slice(0, (rest + ".").indexOf(".", 1));
    const next = parent.get(key);
    if (!next) return `remove: ${absence(parent, path.slice(0, -rest.length - 1), key)}`;
    [parent, rest] = [next, rest.slice(key.length + 1)];
  }
}

function absence(parent: Draft, path: string, key: string): string {
  if (path === "")
    return `there is no section "${key}"${suggest(key, parent.keys()) || "; write a path, such as types.bat"}`;
  if (!parent.isMapping) return `${path} has no keys; to change a list, patch the whole of it`;
  if (!parent.get("extends")) return `there is no "${key}" in ${path}${suggest(key, parent.keys())}`;
  return `${path} has no "${key}" of its own; to drop what it inherits, patch it with "${key}: null"`;
}

function idsWithin(key: string | number, node: Node, defines = DEFINING.includes(String(key))): string[] {
  const children = [...(node.children ?? [])];
  const own = typeof node.value === "string" ? [node.value] : children.map(([inner]) => String(inner));
  return [...(defines ? own : []), ...children.flatMap(([inner, child]) => idsWithin(inner, child))];
}

/** Adds, to each problem about an id that a mod took away, which mod that was. */
export function blameRemovals(
  problems: readonly Problem[],
  mods: readonly { readonly id: string; readonly removals: readonly Removal[] }[],
): Problem[] {
  const reasons = new Map<string, string>();
  for (const { id: mod, removals } of mods) {
    for (const { path, position, ids } of removals) {
      for (const id of ids) reasons.set(id, `the mod "${mod}" removed ${path} at ${placeOf(position)}`);
    }
  }
  return problems.map((problem) => {
    const [, fault, id] = /^(.*?(?:there is|entity has) no [^"]*"([^"]+)"[^;]*)/.exec(problem.message) ?? [];
    return reasons.has(id) && !problem.message.startsWith("remove:")
      ? { ...problem, message: `${fault}; ${reasons.get(id)}` }
      : problem;
  });
}
