import { existsSync } from "node:fs";
import { join } from "node:path";
import { PackError } from "../../host/pack/errors.ts";
import { MOD_FILE } from "../../host/pack/source/files.ts";
import { bundledPacks } from "./load.ts";
import { gameOfMod, readMods } from "./mods.ts";

/** A pack with its mods, or a map file. */
export interface Target {
  readonly path: string;
  readonly mods: readonly string[];
}

/** What to check. A mod of a bundled game stands for that game with the mod. */
export async function targetOf(path: string, mods: readonly string[]): Promise<Target> {
  if (!existsSync(join(path, MOD_FILE))) return { path, mods };
  try {
    const game = gameOfMod((await readMods([path]))[0]) ?? "";
    return (await bundledPacks()).includes(game) ? { path: game, mods: [path, ...mods] } : { path, mods };
  } catch (error) {
    // Checking the folder as it is reports the same.
    if (error instanceof PackError) return { path, mods };
    throw error;
  }
}
