import { readFileSync } from "node:fs";
import { installedPath } from "../../server/installation.ts";

/** The YAML, Lua and text blocks of pages in docs/, as files. A block is named by a line such as "`map.txt`:" above it. */
export function examplesOf(...pages: string[]): Map<string, string> {
  const text = pages.map((page) => readFileSync(installedPath(`docs/${page}.md`), "utf8")).join("\n");
  const blocks = [...text.matchAll(/(?:^`(\S+)`:\n\n)?^```(?:yaml|text|lua)\n(.*?)^```/gms)];
  return new Map(blocks.map(([, name, content], index) => [name || `${index}.yaml`, content]));
}
