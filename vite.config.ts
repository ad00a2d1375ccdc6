import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL("client", import.meta.url)),
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // Only a worker imports it, and to find that out late would reload the page.
  optimizeDeps: { include: ["wasmoon"] },
  // wasmoon asks for the externals only in Node.
  worker: { format: "es", rolldownOptions: { external: ["module", "url"] } },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    target: "es2022",
    // three.js alone is over the default.
    chunkSizeWarningLimit: 1200,
  },
});
