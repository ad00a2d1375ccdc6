import { existsSync, statSync } from "node:fs";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { layersOf, MOD_FILE, type ModFiles, type PackFiles } from "../../host/pack/source/files.ts";
import { readLayers } from "../../host/pack/source/merge.ts";
import { readFolder } from "./folder.ts";

/** Problems name each mod's files by the folder as it is given here. Throws a `PackError`. */
export function readMods(folders: readonly string[]): Promise<ModFiles[]> {
  return Promise.all(folders.map(readMod));
}

async function readMod(folder: string): Promise<ModFiles> {
  if (!existsSync(folder)) throw new PackError([fileProblem(folder, "there is no such folder of a mod")]);
  if (!statSync(folder).isDirectory())
    throw new PackError([fileProblem(folder, "this is a file, and a mod is a folder")]);
  const name = folder.replace(/[\\/]+$/, "");
  return { name, files: await readFolder(folder, `${name}/`) };
}

/** The id of the game that a mod says it is for. */
export function gameOfMod(mod: ModFiles): string | undefined {
  const { game } = manifestOf(mod);
  return typeof game === "string" ? game : undefined;
}

/** A mod's `mod` section, unchecked. */
export function manifestOf({ files }: ModFiles): Readonly<Record<string, unknown>> {
  return sectionOf(new Map([[MOD_FILE, files.get(MOD_FILE) ?? ""]]), "mod");
}

/** All that some files have in a section, unchecked. */
export function sectionOf(files: PackFiles, name: string): Readonly<Record<string, unknown>> {
  const [, layer] = layersOf(new Map(), [{ name, files }]);
  const [sections] = readLayers([layer], []).sections;
  const entries = sections.flatMap(([section, { children }]) => (section === name ? [...(children ?? [])] : []));
  return Object.fromEntries(entries.map(([key, { value }]) => [key, value]));
}
