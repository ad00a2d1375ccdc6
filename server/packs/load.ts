import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { installedPath } from "../installation.ts";
import { checkScripts } from "../scripts/runtime.ts";
import { readFolder } from "./folder.ts";
import { gameOfMod, readMods } from "./mods.ts";

export { PackError };

/** The names of the games that come with the engine. */
export async function bundledPacks(): Promise<string[]> {
  const entries = await readdir(installedPath("content"), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith("."));
  return folders.map(({ name }) => name).sort();
}

/** Their own folders. A bare name could mean a folder in the working directory. */
export async function bundledFolders(): Promise<string[]> {
  return (await bundledPacks()).map((name) => join(installedPath("content"), name));
}

/** The folder of a pack. A folder that exists wins over a bundled game of that name. Throws a `PackError`. */
export async function packFolder(nameOrFolder: string): Promise<string> {
  if (existsSync(nameOrFolder) && !isFile(nameOrFolder)) return nameOrFolder;
  const bundled = await bundledPacks();
  if (bundled.includes(nameOrFolder)) return join(installedPath("content"), nameOrFolder);
  const fault = isFile(nameOrFolder) ? "this is a file, and a pack is a folder" : "there is no such file or folder";
  throw new PackError([fileProblem(nameOrFolder, `${fault}; the bundled games are: ${bundled.join(", ")}`)]);
}

export interface LoadOptions {
  /** The folders of mods, in the order in which they are laid on. */
  readonly mods?: readonly string[];
}

/** Compiles a folder or a bundled game. Throws a `PackError`, which names a game's files from the game's folder. */
export async function loadPack(nameOrFolder: string, { mods = [] }: LoadOptions = {}): Promise<CompiledPack> {
  const { pack, errors } = compilePack(await readFolder(await packFolder(nameOrFolder)), await readMods(mods));
  if (!pack) throw new PackError(errors);
  await checkScripts(pack);
  return pack;
}

/** Compiles several games, each with those of the mods that are for it. Throws a `PackError`. */
export async function loadPacks(games: readonly string[], { mods = [] }: LoadOptions = {}): Promise<CompiledPack[]> {
  if (games.length === 1) return [await loadPack(games[0], { mods })];
  const plain = await Promise.all(games.map((game) => loadPack(game)));
  const targets = (await readMods(mods)).map(gameOfMod);
  const ids = plain.map(({ id }) => id);
  // A mod that is for none of them goes to the first, whose compilation says what is wrong with it.
  const rows = targets.map((id) => Math.max(0, ids.indexOf(id ?? "")));
  const modded = (pack: CompiledPack, row: number): Promise<CompiledPack> =>
    rows.includes(row)
      ? loadPack(games[row], { mods: mods.filter((_, at) => rows[at] === row) })
      : Promise.resolve(pack);
  return Promise.all(plain.map(modded));
}

export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
