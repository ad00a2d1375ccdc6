import type { PackFiles } from "./merge.ts";
import type { Site } from "./site.ts";
import { suggest } from "./suggest.ts";

/** The file whose path, from the pack's folder, is written at a site. If there is none, the site reports it. */
export function namedFile(site: Site, files: PackFiles): { name: string; content: Uint8Array | string } | undefined {
  if (site.text === undefined) return undefined;
  const name = site.text.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
  const content = files.get(name);
  if (content !== undefined) return { name, content };
  const others = [...files.keys()].filter((file) => !/\.ya?ml$/i.test(file)).sort();
  if (/^\/|^\w:|(^|\/)\.\.\//.test(name)) site.report("a pack cannot read outside its folder");
  else site.report(`the pack's folder has no file "${name}"${suggest(name, others)}`);
  return undefined;
}
