// The files of a game and its mods at one moment, and what they compile to.
import { join } from "node:path";
import { compilePack, type CompileResult } from "../../host/pack/compile.ts";
import { PackError } from "../../host/pack/errors.ts";
import { readFolder } from "../packs/folder.ts";
import { readMods } from "../packs/mods.ts";
import { checkScripts } from "../scripts/runtime.ts";

/** The game's folder, and then those of its mods. */
export type Folders = readonly string[];

export interface SourceFile {
  /** An index into the folders. */
  readonly layer: number;
  /** Inside its folder. */
  readonly name: string;
  /** What problems and positions call it. */
  readonly label: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Revision extends CompileResult {
  readonly folders: Folders;
  readonly files: readonly SourceFile[];
}

export type SoundRevision = Revision & Required<Pick<Revision, "pack" | "source">>;

export function isSound(revision: Revision): revision is SoundRevision {
  return revision.pack !== undefined;
}

/** It gives `last` itself, and compiles nothing, if no file has changed since. */
export async function readRevision(folders: Folders, last?: Revision): Promise<Revision> {
  try {
    const files = keepingUnchanged(await readFiles(folders), last?.files ?? []);
    const same = last?.files.length === files.length && files.every((file, at) => file === last.files[at]);
    return same && files.length > 0 ? last : await withScriptsChecked(compileRevision(folders, files));
  } catch (error) {
    if (error instanceof PackError) return { folders, files: [], errors: error.errors };
    throw error;
  }
}

export function compileRevision(folders: Folders, files: readonly SourceFile[]): Revision {
  const [game, ...mods] = folders.map((name, layer) => ({
    name,
    files: new Map(files.flatMap((file) => (file.layer === layer ? [[file.name, file.bytes] as const] : []))),
  }));
  return { ...compilePack(game.files, mods), folders, files };
}

async function withScriptsChecked(revision: Revision): Promise<Revision> {
  try {
    if (revision.pack) await checkScripts(revision.pack);
    return revision;
  } catch (error) {
    if (error instanceof PackError) return { ...revision, pack: undefined, errors: error.errors };
    throw error;
  }
}

async function readFiles(folders: Folders): Promise<SourceFile[]> {
  const layers = [{ name: "", files: await readFolder(folders[0]) }, ...(await readMods(folders.slice(1)))];
  return layers.flatMap(({ name: prefix, files }, layer) =>
    [...files].map(([name, content]) => ({
      layer,
      name,
      label: layer === 0 ? name : `${prefix}/${name}`,
      path: join(folders[layer], name),
      bytes: content as Uint8Array,
    })),
  );
}

/** The compiler does not parse again the very bytes that it has had before. */
function keepingUnchanged(files: readonly SourceFile[], before: readonly SourceFile[]): SourceFile[] {
  const known = new Map(before.map((file) => [`${file.layer} ${file.name}`, file]));
  return files.map((file) => {
    const old = known.get(`${file.layer} ${file.name}`);
    return old && Buffer.compare(file.bytes, old.bytes) === 0 ? old : file;
  });
}
