import type { Script } from "../compiled.ts";
import { collecting, type Problem } from "../errors.ts";
import { labelOf, overlay, type Layer } from "../source/files.ts";
import { readText } from "../source/text.ts";

/** The Lua files, as text. Their syntax is for Lua to check. `mods` has the id of each layer after the first. */
export function readScripts(layers: readonly Layer[], mods: readonly string[], problems: Problem[]): Script[] {
  return [...overlay(layers)]
    .filter(([path]) => /\.lua$/i.test(path))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([path, content]) => ({
      path,
      text: collecting(problems, () => readText(path, content)) ?? "",
      mod: mods[layers.findLastIndex(({ files }) => files.has(path)) - 1],
      label: labelOf(layers, path),
    }));
}
