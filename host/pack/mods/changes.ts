import { placeOf, type Problem } from "../errors.ts";
import { holdsDefinitions, holdsSteps, SECTION_NAMES, spelledOut } from "../format.ts";
import type { Draft } from "../source/draft.ts";
import { headOf, isMapping, itemsOf, pathText, type Key, type Node } from "../source/node.ts";
import { suggest } from "../source/suggest.ts";
import { entriesOf } from "./add.ts";
import { mayBeDrawn, type DrawnChanges } from "./drawn.ts";

type Verb = "patch" | "extend";

/** Applies the `patch` and `extend` sections of one mod. Their paths start with the verb. */
export class Changes {
  constructor(
    private readonly root: Draft,
    /** Whether this mod wrote a value. */
    private readonly isOwn: (node: Node) => boolean,
    private readonly drawn: DrawnChanges,
    private readonly problems: Problem[],
  ) {}

  apply(verb: Verb, node: Node): void {
    for (const [name, section] of entriesOf(node, `${verb}: must hold sections, such as "types:"`, this.problems)) {
      if (SECTION_NAMES.includes(String(name))) this.changeSection(verb, String(name), section);
      else this.report(section, [verb, name], `there is no such section${suggest(String(name), SECTION_NAMES)}`);
    }
  }

  private changeSection(verb: Verb, name: string, node: Node): void {
    const section = this.root.ensure(name, node);
    let ids: string[] | undefined;
    for (const [id, entry] of entriesOf(node, `${verb}.${name}: must be a mapping of keys to values`, this.problems)) {
      const path = [verb, name, id];
      const [definition, fault] = [{ section: name, id: String(id) }, `there is no "${id}" to ${verb}`];
      const isAbsent = holdsDefinitions(name) && !section.get(id);
      if (name === "game" && id === "id") this.report(entry, path, "a mod cannot change which game it is");
      else if (isAbsent && (!mayBeDrawn(name) || this.drawn.isDropped(definition))) {
        this.report(entry, path, fault + suggest(String(id), (ids ??= section.keys())));
      } else {
        if (isAbsent)
          this.drawn.expect({ ...definition, position: headOf(entry), fault: `${pathText(path)}: ${fault}` });
        if (verb === "patch") this.drawn.patch(definition);
        this[verb](section, id, entry, path);
      }
    }
  }

  private patch(parent: Draft, key: Key, written: Node, path: readonly Key[]): void {
    let target = parent.get(key);
    const node = target?.isMapping ? spelledOut(written, path.slice(1)) : written;
    const under = target && isMapping(node) ? spelledOut(target.first, path.slice(1)) : undefined;
    if (under && under !== target?.first) target = parent.set(key, under);
    if (target?.isMapping && isMapping(node) && !holdsSteps(path.slice(1))) {
      for (const [inner, child] of node.children ?? []) this.patch(target, inner, child, [...path, inner]);
    } else if (target && node.value === null) {
      this.report(node, path, `is empty; to take it away, write "remove: [${pathText(path.slice(1))}]"`);
    } else if (target && this.isOwn(target.first)) {
      this.report(node, path, `this mod already sets it at ${placeOf(headOf(target.first))}`);
    } else parent.set(key, node);
  }

  private extend(parent: Draft, key: Key, node: Node, path: readonly Key[]): void {
    const target = parent.get(key);
    if (Array.isArray(node.value) || holdsSteps(path.slice(1))) {
      if (target) target.append(itemsOf(node));
      else parent.set(key, { ...node, continues: true });
    } else if (isMapping(node) && (target?.isMapping ?? true)) {
      const mapping = parent.ensure(key, node);
      for (const [inner, child] of node.children ?? []) this.extend(mapping, inner, child, [...path, inner]);
    } else this.report(node, path, 'must be a list of items to append; to change a value, use "patch:"');
  }

  private report(node: Node, path: readonly Key[], message: string): void {
    this.problems.push({ ...headOf(node), message: `${pathText(path)}: ${message}` });
  }
}
