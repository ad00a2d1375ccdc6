import { collecting, fileProblem, PackError, type Problem } from "../errors.ts";
import { addDefinitions, entriesOf } from "../mods/add.ts";
import { applyMod, type ModRecord } from "../mods/apply.ts";
import { DrawnChanges } from "../mods/drawn.ts";
import { MOD_SECTIONS } from "../mods/schema.ts";
import { Draft } from "./draft.ts";
import { lossyText } from "./echoes.ts";
import { isYaml, MOD_FILE, sizeProblems, type Layer } from "./files.ts";
import { headOf, mappingNode, type Key, type Node } from "./node.ts";
import { documentsOf } from "./parsed.ts";
import type { Reading } from "./yaml.ts";

export type { PackFiles } from "./files.ts";

/** One top-level key of one file. */
export type Section = readonly [name: Key, node: Node];

export interface Documents {
  /** For each layer, in order of file and line. */
  readonly sections: readonly (readonly Section[])[];
  /** The files that are not YAML at all. */
  readonly unread: readonly { readonly errors: readonly Problem[]; readonly text: string }[];
}

/** Merges the sections of a game and then of each mod. Throws a `PackError` if a mod does not belong there. */
export function mergeLayers(
  layers: readonly Layer[],
  { sections }: Documents,
  problems: Problem[],
): { root: Node; mods: ModRecord[]; drawn: DrawnChanges } {
  const [game, ...ofMods] = sections;
  refuseModAsGame(game);
  const file = layers[0].files.has("game.yaml") ? undefined : [...layers[0].files.keys()].find(isYaml);
  const root = new Draft(mappingNode(new Map(), { file: file ?? "game.yaml", line: 1, column: 1 }));
  for (const section of game) {
    const message = `${section[0]}: only a mod has this section; in a game, change the definition itself`;
    if (MOD_SECTIONS.includes(section[0])) problems.push({ ...headOf(section[1]), message });
    else addDefinitions(root, section, problems);
  }
  const mods: ModRecord[] = [];
  const drawn = new DrawnChanges();
  for (const [index, written] of ofMods.entries()) {
    mods.push(applyMod(root, { sections: written, file: layers[index + 1].prefix + MOD_FILE }, mods, drawn, problems));
  }
  return { root: root.finish(), mods, drawn };
}

/** Throws a `PackError` if there is nothing to read, or too much. */
export function readLayers(layers: readonly Layer[], problems: Problem[]): Documents {
  const fatal = sizeProblems(layers);
  if (![...layers[0].files.keys()].some(isYaml)) {
    fatal.push(fileProblem("game.yaml", "a pack needs a YAML file with a game section"));
  }
  if (fatal.length > 0) throw new PackError(fatal);
  const reading: Reading = { problems, aliasedValues: 0 };
  const unread: Documents["unread"][number][] = [];
  const read = (file: string, content: Uint8Array | string): Section[] => {
    const errors: Problem[] = [];
    const documents = collecting(errors, () => documentsOf(file, content, reading));
    if (!documents) unread.push({ errors, text: lossyText(content) });
    return (documents ?? []).flatMap((root) =>
      entriesOf(root, 'a file must hold sections, such as "types:"', problems),
    );
  };
  const sections = layers.map(({ prefix, files }) =>
    [...files].flatMap(([name, content]) => (isYaml(name) ? read(prefix + name, content) : [])),
  );
  return { sections, unread };
}

function refuseModAsGame(sections: readonly Section[]): void {
  const manifest = sections.find(([name]) => name === "mod")?.[1];
  if (manifest?.position.file !== MOD_FILE) return;
  const message = 'this is a mod, which is used with its game, as in "lockstride check GAME --mod FOLDER"';
  throw new PackError([{ ...headOf(manifest), message }]);
}
