import { existsSync, statSync } from "node:fs";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { layersOf, MOD_FILE, type ModFiles } from "../../host/pack/source/files.ts";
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
export function gameOfMod({ name, files }: ModFiles): string | undefined {
  const content = files.get(MOD_FILE);
  if (content === undefined) return undefined;
  const [, layer] = layersOf(new Map(), [{ name, files: new Map([[MOD_FILE, content]]) }]);
  const [sections] = readLayers([layer], []).sections;
  const game = sections.find(([section]) => section === "mod")?.[1].children?.get("game")?.value;
  return typeof game === "string" ? game : undefined;
}
