// The Vite plugins that keep a first load small. They apply to a build, and not to `npm start`.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const WORKER_URL = "?worker&url";
/** The highest quality, 11, takes much longer and gains little. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/**
 * A chunk holds whole modules, and three.js's own build is two of them, so every game would get the skeletons,
 * animations and loaders that only glTF uses. Its source has a module for each class, and comments in its shaders.
 */
export function threeFromSource(): Plugin {
  return {
    name: "three-from-source",
    apply: "build",
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    transform: {
      filter: { id: /\/three\/src\/.*\.glsl\.js$/ },
      handler: (code) => ({ code: code.replace(/`[^`]*`/g, withoutComments), map: null }),
    },
  };
}

/** Lines stay lines, for the preprocessor. */
function withoutComments(shader: string): string {
  return shader.replace(/\/\/[^\n`]*|\/\*[^]*?\*\//g, "").replace(/\s*\n\s*/g, "\n");
}

/**
 * Vite bundles each worker alone, with its own copy of what the page has too. One that is imported with `?worker&url`
 * becomes an entry of the page's bundle instead, and the two share their common chunks through the browser's cache.
 */
export function workersShareChunks(): Plugin {
  return {
    name: "workers-share-chunks",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /\?worker&url$/ },
      async handler(source, importer) {
        const worker = await this.resolve(source.slice(0, -WORKER_URL.length), importer);
        return worker && `\0${worker.id}.url`;
      },
    },
    load: {
      filter: { id: /^\0.*\.url$/ },
      handler(id) {
        const chunk = this.emitFile({ type: "chunk", id: id.slice(1, -".url".length) });
        return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
      },
    },
  };
}

/** Writes `.br` and `.gz` beside each asset, for the server to send in its place. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      await Promise.all(assets.map((name) => compress(join(dir, name))));
    },
  };
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, BROTLI));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
