import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { EXPORT_META, gameListing, type ExportedGame } from "../../host/net/listings.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { encodeWithScripts } from "../../host/pack/encoding.ts";
import { withMeta, withTitle } from "../hosting/page.ts";
import { builtPath } from "../installation.ts";

/** Contents by relative path, with "/" between the parts. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

const PAGE = "index.html";
/** The benchmark page is no part of a game, and a static host compresses for itself. */
const LEFT_OUT = /^bench[.-]|\.(br|gz)$/;

/** The built client, made into a site that plays one game. The page comes last, after everything that it needs. */
export async function siteFiles(pack: CompiledPack): Promise<SiteFiles> {
  const files = await builtFiles();
  // Its name follows its content, so no cache can serve an old game to a new page.
  const game: ExportedGame = { ...gameListing(pack), file: `assets/game-${pack.fingerprint.slice(0, 12)}.bin` };
  const page = withTitle(new TextDecoder().decode(files.get(PAGE)), pack.title);
  const meta = { description: pack.description, [EXPORT_META]: JSON.stringify(game) };
  files.delete(PAGE);
  files.set(game.file, encodeWithScripts(pack));
  // Without this, GitHub Pages leaves out files whose names start with an underscore.
  files.set(".nojekyll", new Uint8Array());
  return files.set(PAGE, Buffer.from(withMeta(page, meta)));
}

async function builtFiles(): Promise<Map<string, Uint8Array>> {
  const folder = builtPath("dist/client");
  const files = new Map<string, Uint8Array>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !LEFT_OUT.test(entry.name))
      files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  }
  return files;
}
