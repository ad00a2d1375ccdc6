import { fileProblem, type Problem } from "../errors.ts";
import { MAX_PACK_BYTES } from "../limits.ts";

/** A pack's files, by their path inside its folder with "/" between the parts. */
export type PackFiles = ReadonlyMap<string, Uint8Array | string>;

export interface ModFiles {
  /** Problems call the mod's files `NAME/PATH`, so this is best the mod's folder. */
  readonly name: string;
  readonly files: PackFiles;
}

/** The game, or one of its mods. */
export interface Layer {
  /** What goes before a path in a problem. It is empty for the game. */
  readonly prefix: string;
  readonly files: PackFiles;
}

export const MOD_FILE = "mod.yaml";
const PLAYTHROUGHS = "tests/";

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function layersOf(files: PackFiles, mods: readonly ModFiles[]): Layer[] {
  const ofMods = mods.map((mod) => ({ prefix: `${mod.name.replace(/[\\/]+$/, "")}/`, files: contentOf(mod.files) }));
  return [{ prefix: "", files: contentOf(files) }, ...ofMods];
}

/** Leaves out playthroughs, and the mods that are kept inside the folder. */
function contentOf(files: PackFiles): PackFiles {
  const ofMods = [...files.keys()].filter((name) => name.endsWith(`/${MOD_FILE}`));
  const apart = new Set([PLAYTHROUGHS, ...ofMods.map((name) => name.slice(0, -MOD_FILE.length))]);
  const kept = [...files].filter(([name]) => !foldersOf(name).some((folder) => apart.has(folder)));
  return new Map(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The folders that a file is in, each ending in "/". */
function foldersOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index + 1));
}

/** The files that definitions can name. A mod's file takes the place of an earlier one with the same path. */
export function overlay(layers: readonly Layer[]): PackFiles {
  return new Map(layers.flatMap(({ files }) => [...files].filter(([name]) => !isYaml(name))));
}

/** What problems call a file of the overlay. */
export function labelOf(layers: readonly Layer[], name: string): string {
  return isYaml(name) ? name : (layers.findLast(({ files }) => files.has(name))?.prefix ?? "") + name;
}

export function sizeProblems(layers: readonly Layer[]): Problem[] {
  let bytes = 0;
  const message = `with this file the pack is over the limit of ${MAX_PACK_BYTES >> 20} MiB`;
  for (const { prefix, files } of layers) {
    const last = [...files].find(([, content]) => (bytes += content.length) > MAX_PACK_BYTES);
    if (last) return [fileProblem(prefix + last[0], message)];
  }
  return [];
}

/** Files and folders whose names differ only in case, each reported once. */
export function caseClashes(layers: readonly Layer[]): Problem[] {
  const first = new Map<string, { path: string; prefix: string }>();
  const problems = new Map<string, Problem>();
  for (const { prefix, files } of layers) {
    for (const name of files.keys()) {
      for (const path of [...foldersOf(name), name]) {
        // A mod's YAML files replace nothing, so they can clash only with each other.
        const folded = (isYaml(path) ? prefix : "") + path.toLowerCase();
        const twin = first.get(folded) ?? { path, prefix };
        first.set(folded, twin);
        if (twin.path === path) continue;
        const fault = `differs from "${twin.prefix}${twin.path}" only in case, which some systems ignore`;
        const subject = path === name ? "its name" : `its folder "${path}"`;
        if (!problems.has(prefix + path))
          problems.set(prefix + path, fileProblem(prefix + name, `${subject} ${fault}`));
        break;
      }
    }
  }
  return [...problems.values()];
}
