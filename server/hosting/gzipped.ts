// The package ships no compressed copies of the client's assets, which would double its size, so its server makes them.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const TYPES = { js: "text/javascript", css: "text/css", wasm: "application/wasm" };
const ASSET = /^\/assets\/[\w.-]+\.(js|css|wasm)$/;

/** Each is compressed once, since an asset's name has the hash of its content. */
export class GzippedAssets {
  private readonly made = new Map<string, Promise<Buffer>>();

  constructor(private readonly folder: string) {}

  /** Nothing if there is no such asset, or if the build has left a compressed copy of it. */
  at(path: string): { type: string; bytes: Promise<Buffer> } | undefined {
    const extension = ASSET.exec(path)?.[1] as keyof typeof TYPES | undefined;
    const file = join(this.folder, path);
    if (!extension || existsSync(`${file}.gz`) || !existsSync(file)) return undefined;
    const bytes = this.made.get(path) ?? readFile(file).then((plain) => promisify(gzip)(plain, { level: 9 }));
    this.made.set(path, bytes);
    bytes.catch(() => this.made.delete(path));
    return { type: TYPES[extension], bytes };
  }
}
