// Maps are read after the last mod, which may replace one. What mods do to the objects of Tiled maps waits until then.
import type { Position, Problem } from "../errors.ts";
import { Draft } from "../source/draft.ts";
import type { Key, Node } from "../source/node.ts";
import { suggest } from "../source/suggest.ts";

const SECTIONS: readonly Key[] = ["placements", "markers", "zones"];

interface Named {
  readonly section: string;
  readonly id: string;
}

/** A definition that a mod changes and no YAML file has. `fault` is what to say if no map draws it either. */
interface Expected extends Named {
  readonly position: Position;
  readonly fault: string;
  readonly removed?: boolean;
}

export function mayBeDrawn(section: Key): boolean {
  return SECTIONS.includes(section);
}

export class DrawnChanges {
  private readonly expected: Expected[] = [];
  private readonly dropped = new Set<string>();
  private readonly patched = new Set<string>();

  expect(definition: Expected): void {
    this.expected.push(definition);
  }

  /** Leaves out what maps draw under an id. */
  drop(definition: Named): void {
    this.dropped.add(pathOf(definition));
  }

  patch(definition: Named): void {
    this.patched.add(pathOf(definition));
  }

  isDropped(definition: Named): boolean {
    return this.dropped.has(pathOf(definition));
  }

  isPatched(definition: Named): boolean {
    return this.patched.has(pathOf(definition));
  }

  /** Reports what was expected and is not drawn, and gives the sections without it. */
  settle(merged: Node, drawn: readonly Named[], problems: Problem[]): Node {
    const [root, paths] = [new Draft(merged), new Set(drawn.map(pathOf))];
    const missing = this.expected.filter((expected) => !paths.has(pathOf(expected)));
    const known = new Map<string, string[]>();
    for (const { section, id, removed } of missing) if (!removed) root.get(section)?.delete(id);
    for (const section of new Set(missing.map((expected) => expected.section))) {
      const ofMaps = drawn.filter((definition) => definition.section === section).map(({ id }) => id);
      known.set(section, [...new Set([...(root.get(section)?.keys() ?? []), ...ofMaps])]);
    }
    for (const { section, id, position, fault } of missing) {
      problems.push({ ...position, message: fault + suggest(id, known.get(section) ?? []) });
    }
    return root.finish();
  }
}

function pathOf({ section, id }: Named): string {
  return `${section}.${id}`;
}
