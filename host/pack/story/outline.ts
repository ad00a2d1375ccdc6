// The rows of the story's tables: each definition, followed by its parts, whose ids are DEFINITION.PART.
import type { Site } from "../source/site.ts";

export interface Entry {
  readonly id: string;
  readonly site: Site;
  /** For a part, the row of its definition. */
  readonly parent?: number;
}

/** A line, with the node that it is in. */
export interface LineEntry extends Entry {
  readonly dialogue: Site;
  readonly node: Site;
  readonly first: boolean;
  readonly last: boolean;
}

export function withParts(section: Site, key: string): Entry[] {
  const entries: Entry[] = [];
  for (const site of section.entries()) {
    const parent = entries.push({ id: site.key, site }) - 1;
    const seen = new Set<string>();
    for (const part of site.at(key).items()) {
      const name = part.at("id").text ?? "";
      if (seen.has(name)) part.at("id").report(`another of the ${key} has this id`);
      else entries.push({ id: `${site.key}.${name}`, site: part, parent });
      seen.add(name);
    }
  }
  return entries;
}

/** A node's first line is DIALOGUE.NODE, and its second DIALOGUE.NODE.2. */
export function linesOf(root: Site): LineEntry[] {
  return root
    .at("dialogues")
    .entries()
    .flatMap((dialogue) =>
      dialogue
        .at("nodes")
        .entries()
        .flatMap((node) => {
          const said = node.at("say").items();
          return (said.length > 0 ? said : [node.at("say")]).map((site, index) => {
            const id = `${dialogue.key}.${node.key}${index > 0 ? `.${index + 1}` : ""}`;
            return { id, site, dialogue, node, first: index === 0, last: index >= said.length - 1 };
          });
        }),
    );
}
