import { collecting, fileProblem, PackError, type Problem } from "../errors.ts";
import { addDefinitions, entriesOf } from "../mods/add.ts";
import { applyMod, type ModRecord } from "../mods/apply.ts";
import { MOD_SECTIONS } from "../mods/schema.ts";
import { Draft } from "./draft.ts";
import { caseClashes, isYaml, MOD_FILE, sizeProblems, type Layer } from "./files.ts";
import { headOf, mappingNode, type Key, type Node } from "./node.ts";
import { readText } from "./text.ts";
import { readYaml, type Reading } from "./yaml.ts";

export type { PackFiles } from "./files.ts";

/** One top-level key of one file. */
export type Section = readonly [name: Key, node: Node];

/**
 * Merges the YAML of a game and then of each mod into one mapping of sections. Throws a `PackError` if a file cannot
 * be read at all, because without its definitions every reference to them would be reported too.
 */
export function mergeLayers(layers: readonly Layer[], problems: Problem[]): { root: Node; mods: ModRecord[] } {
  const [game, ...ofMods] = readLayers(layers, problems);
  refuseModAsGame(game);
  const file = layers[0].files.has("game.yaml") ? undefined : [...layers[0].files.keys()].find(isYaml);
  const root = new Draft(mappingNode(new Map(), { file: file ?? "game.yaml", line: 1, column: 1 }));
  for (const section of game) {
    const message = `${section[0]}: only a mod has this section; in a game, change the definition itself`;
    if (MOD_SECTIONS.includes(section[0])) problems.push({ ...headOf(section[1]), message });
    else addDefinitions(root, section, problems);
  }
  const mods: ModRecord[] = [];
  for (const [index, sections] of ofMods.entries()) {
    mods.push(applyMod(root, { sections, file: layers[index + 1].prefix + MOD_FILE }, mods, problems));
  }
  return { root: root.finish(), mods };
}

/** The sections of each layer, in order of file and line. */
export function readLayers(layers: readonly Layer[], problems: Problem[]): Section[][] {
  const fatal = sizeProblems(layers);
  if (![...layers[0].files.keys()].some(isYaml)) {
    fatal.push(fileProblem("game.yaml", "a pack needs a YAML file with a game section"));
  }
  if (fatal.length > 0) throw new PackError(fatal);
  const clashes = caseClashes(layers);
  const reading: Reading = { problems, aliasedValues: 0 };
  const read = (file: string, content: Uint8Array | string): Section[] =>
    (collecting(fatal, () => readYaml(file, readText(file, content), reading)) ?? []).flatMap((document) =>
      entriesOf(document, 'a file must hold sections, such as "types:"', problems),
    );
  const sections = layers.map(({ prefix, files }) =>
    [...files].flatMap(([name, content]) => (isYaml(name) ? read(prefix + name, content) : [])),
  );
  if (fatal.length + clashes.length > 0) throw new PackError([...clashes, ...fatal]);
  return sections;
}

function refuseModAsGame(sections: readonly Section[]): void {
  const manifest = sections.find(([name]) => name === "mod")?.[1];
  if (manifest?.position.file !== MOD_FILE) return;
  const game = manifest.children?.get("game")?.value;
  const message = `this is a mod, not a game; name the game and add the mod: ${typeof game === "string" ? game : "GAME"} --mod FOLDER`;
  throw new PackError([{ ...headOf(manifest), message }]);
}
