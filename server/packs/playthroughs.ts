import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";
import { playthroughFiles, readPlaythroughs, type Playthrough } from "../../host/playthrough/read.ts";
import { installedKernel } from "../installation.ts";
import { checkScripts } from "../scripts/runtime.ts";
import { readFolder } from "./folder.ts";
import { packFolder, type LoadOptions } from "./load.ts";
import { readMods } from "./mods.ts";

/** A game, with its playthroughs and its mods'. Throws a `PackError`. */
export async function loadPlaythroughs(
  nameOrFolder: string,
  options: LoadOptions = {},
): Promise<{ pack: CompiledPack; playthroughs: Playthrough[] }> {
  const [files, mods] = [await readFolder(await packFolder(nameOrFolder)), await readMods(options.mods ?? [])];
  const { pack, source, errors } = compilePack(files, mods);
  if (!pack || !source) throw new PackError(errors);
  await checkScripts(pack);
  const { schema } = await installedKernel();
  return { pack, playthroughs: readPlaythroughs({ pack, source, schema }, playthroughFiles(files, mods)) };
}
