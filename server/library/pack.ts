import { z } from "zod";
import { packView, type Pack } from "../../host/library/views.ts";
import { loadPack as loadCompiled } from "../packs/load.ts";
import { checked } from "./arguments.ts";

export interface PackOptions {
  /** Folders to lay over the game, in order. */
  readonly mods?: readonly string[];
}

const schema = z.strictObject({ mods: z.array(z.string()).default([]) });

/** Compiles a folder or a bundled game. If it has mistakes, the error lists them, and has them as `errors: Problem[]`. */
export async function loadPack(nameOrFolder: string, options: PackOptions = {}): Promise<Pack> {
  if (typeof nameOrFolder !== "string") throw new TypeError("loadPack: give a folder, or the name of a bundled game");
  return packView(await loadCompiled(nameOrFolder, checked("loadPack", schema, options)));
}
