import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { precompress, threeFromSource, workersShareChunks } from "./server/tools/small-client.ts";

const inClient = (path: string): string => fileURLToPath(new URL(`client/${path}`, import.meta.url));

export default defineConfig({
  root: inClient(""),
  base: "./",
  plugins: [threeFromSource(), workersShareChunks(), precompress()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // Only a worker imports it, and to find that out late would reload the page.
  optimizeDeps: { include: ["wasmoon"] },
  worker: { format: "es" },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    target: "es2022",
    // three.js alone is over the default.
    chunkSizeWarningLimit: 1200,
    // A script preloads by adding to the document, which the room's worker does not have.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: {
      input: { index: inClient("index.html"), bench: inClient("bench.html") },
      // wasmoon asks for these only in Node.
      external: ["module", "url"],
      // Compressing is most of the build, and that is no news.
      checks: { bundlerTimings: false },
    },
  },
});
