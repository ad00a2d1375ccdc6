import { GltfError } from "../look/gltf/document.ts";
import { embedGltf, readGltf } from "../look/gltf/embed.ts";
import { bytesOf, resolverFor } from "../look/gltf/uris.ts";
import type { PackFiles } from "../source/merge.ts";
import { namedFile } from "../source/named-file.ts";
import type { Site } from "../source/site.ts";
import { suggest } from "../source/suggest.ts";

export interface Gltfs {
  /** By path. Models that share a file share its bytes. */
  readonly gltfs: Record<string, Uint8Array>;
  /** The path of each model's file, by the model's id. */
  readonly paths: ReadonlyMap<string, string>;
}

export function compileGltfs(models: Site, files: PackFiles): Gltfs {
  const users = new Map<string, Site[]>();
  const paths = new Map<string, string>();
  for (const model of models.entries()) {
    const path = namedFile(model.at("gltf"), files)?.name;
    if (path === undefined) continue;
    paths.set(model.key, path);
    (users.get(path) ?? users.set(path, []).get(path)!).push(model);
  }
  const embedded = [...users].map(([path, sites]) => [path, embed(path, sites, files)] as const);
  return { gltfs: Object.fromEntries(embedded), paths };
}

function embed(path: string, models: readonly Site[], files: PackFiles): Uint8Array {
  const clips = models
    .flatMap((model) => model.at("clips").entries())
    .flatMap((variants) => variants.items())
    .map((clip) => clip.at("clip").or(clip));
  const nodes = models.flatMap((model) => [...model.at("hide").items(), ...model.at("tint").items()]);
  try {
    const file = readGltf(bytesOf(files.get(path)!));
    checkNames(clips, file.document.animations, `${path} has no animation`);
    checkNames(nodes, file.document.nodes, `${path} has no node`);
    return embedGltf(file, new Set(clips.flatMap(({ text }) => text ?? [])), resolverFor(path, files));
  } catch (error) {
    if (!(error instanceof GltfError)) throw error;
    for (const model of models) model.at("gltf").report(`${path}: ${error.message}`);
    return new Uint8Array();
  }
}

function checkNames(sites: readonly Site[], items: readonly { name?: string }[], lack: string): void {
  const names = items.flatMap(({ name }) => name ?? []);
  for (const site of sites) {
    if (site.text !== undefined && !names.includes(site.text))
      site.report(`${lack} "${site.text}"${suggest(site.text, names)}`);
  }
}
