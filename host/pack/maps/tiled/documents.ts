import { fileProblem, PackError } from "../../errors.ts";
import { MAX_PACK_BYTES } from "../../limits.ts";
import { readText } from "../../source/text.ts";
import { quote, Source, type Element } from "./element.ts";
import { readJson } from "./json.ts";
import { readXml } from "./xml.ts";

/** Gives a file by its path, which has "/" between its parts and ".." only at its start, or says why it cannot. */
export type FileReader = (path: string) => { readonly content: Uint8Array | string } | { readonly fault: string };

type Kind = "map" | "tileset" | "template";

/** Whether a file's name is one that Tiled gives. */
export function isTiledFile(name: string): boolean {
  return /\.(tm[xj]|ts[xj]|t[xj]|json|xml)$/i.test(name);
}

/** The Tiled files of one pack. Each is parsed once, and what they expand to has one limit. */
export class Documents {
  private readonly parsed = new Map<string, Element | PackError>();
  private spentBytes = 0;

  constructor(private readonly reader: FileReader) {}

  map(file: string, content: Uint8Array | string): Element {
    return this.open("map", file, content);
  }

  /** The file that a field names. Its path starts at the file that holds the field. */
  follow(from: Element, key: string, kind: Kind): Element {
    const written = from.text(key).replaceAll("\\", "/");
    const refuse = (fault: string): never => from.fail(`cannot read the ${kind} ${JSON.stringify(written)}: ${fault}`);
    if (/^\/|^\w+:/.test(written)) refuse("its path must be relative to this file");
    const path = resolve(from.source.file, written);
    const found = this.parsed.has(path) ? { content: "" } : this.reader(path);
    return "fault" in found ? refuse(found.fault) : this.open(kind, path, found.content);
  }

  /** Counts cells or points, at four bytes each, before the work is done. */
  spend(values: number, blamed: Element): void {
    this.spentBytes += 4 * values;
    if (this.spentBytes <= MAX_PACK_BYTES) return;
    blamed.fail(`with this, the layers and shapes of the maps expand past the limit of ${MAX_PACK_BYTES >> 20} MiB`);
  }

  private open(kind: Kind, file: string, content: Uint8Array | string): Element {
    const root = this.parsed.get(file) ?? parse(file, content);
    this.parsed.set(file, root);
    if (root instanceof PackError) throw root;
    const found = kindOf(root);
    if (found === kind) return root;
    return root.fail(`this is not a Tiled ${kind}${found ? `: it is a ${quote(found)} file` : ""}`);
  }
}

function parse(file: string, content: Uint8Array | string): Element | PackError {
  try {
    const source = new Source(file, readText(file, content));
    const first = /\S/.exec(source.text)?.[0];
    if (first === undefined) return new PackError([fileProblem(file, "the file is empty")]);
    if (first !== "<" && first !== "{" && first !== "[") source.fail(0, "a Tiled file must be XML or JSON");
    return first === "<" ? readXml(source) : readJson(source);
  } catch (error) {
    if (error instanceof PackError) return error;
    throw error;
  }
}

/** JSON from before version 1.0 does not say. */
function kindOf(root: Element): string {
  if (root.has("type")) return root.text("type");
  return root.has("layers") ? "map" : root.has("object") ? "template" : root.has("tilewidth") ? "tileset" : "";
}

function resolve(holder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of [...holder.split("/").slice(0, -1), ...relative.split("/")]) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
