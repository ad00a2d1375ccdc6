import { fromBase64 } from "../../source/base64.ts";
import type { PackFiles } from "../../source/merge.ts";
import { suggest } from "../../source/suggest.ts";
import { GltfError } from "./document.ts";
import type { Resolve } from "./embed.ts";

const LONGEST_SHOWN = 100;

/** Reads the URIs of the glTF file at a path of the pack. Nothing outside the pack can be reached. */
export function resolverFor(path: string, files: PackFiles): Resolve {
  return (uri) => {
    if (uri.startsWith("data:")) return dataOf(uri);
    const shown = `it refers to ${JSON.stringify(uri.slice(0, LONGEST_SHOWN))}`;
    const name = beside(path, unescaped(uri));
    if (name === undefined) throw new GltfError(`${shown}, and a pack cannot read outside its folder`);
    const content = files.get(name);
    if (content !== undefined) return bytesOf(content);
    throw new GltfError(`${shown}, and the pack's folder has no such file${suggest(name, [...files.keys()].sort())}`);
  };
}

export function bytesOf(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

function beside(path: string, relative: string): string | undefined {
  if (/^([\\/]|[a-z][a-z\d+.-]*:)/i.test(relative)) return undefined;
  const steps = path.split("/").slice(0, -1);
  for (const step of relative.normalize().split(/[\\/]/)) {
    if (step === ".." && steps.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join("/");
}

/** Some exporters leave a "%" in a file's name as it is. */
function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

function dataOf(uri: string): Uint8Array {
  const start = /^data:[^,]{0,100};base64,/.exec(uri)?.[0].length;
  const refuse = (): never => {
    throw new GltfError("one of its data URIs is not valid base64");
  };
  return start ? fromBase64(uri.slice(start), refuse) : refuse();
}
