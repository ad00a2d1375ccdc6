import { execFile } from "node:child_process";
import { chmodSync, renameSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

/**
 * @typedef {object} Target
 * @property {string[]} inputs Files and folders whose content decides the outputs.
 * @property {string[]} outputs
 * @property {() => Promise<void>} build
 */

const COMMAND = "dist/bin/lockstride.js";

/** In the order that they must be built. @type {Record<string, Target>} */
export const TARGETS = {
  kernel: {
    inputs: ["assembly", "asconfig.json"],
    outputs: ["dist/kernel.wasm", "build/kernel.checked.wasm"],
    async build() {
      await Promise.all([compileKernel("release", this.outputs[0]), compileKernel("checked", this.outputs[1])]);
    },
  },
  command: {
    inputs: ["server", "host"],
    outputs: [COMMAND, "dist/bin/library.js", "dist/bin/replay-worker.js", "dist/bin/room-worker.js"],
    async build() {
      const { build } = await import("vite");
      await build({
        configFile: false,
        logLevel: "warn",
        build: {
          ssr: true,
          target: "node20",
          outDir: "dist/bin",
          rolldownOptions: {
            input: {
              lockstride: "server/main.ts",
              library: "server/library.ts",
              "replay-worker": "server/replays/worker.ts",
              "room-worker": "server/threads/worker.ts",
              "sqlite-thread": "server/storage/sqlite/sqlite-thread.js",
            },
            output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
          },
        },
      });
      chmodSync(COMMAND, 0o755);
    },
  },
  library: {
    inputs: ["host", "client/library.ts", "server/library.ts", "server/library", "server/tools/declarations.js"],
    outputs: ["dist/library"],
    async build() {
      const [{ build }, { declarationsOf }] = await Promise.all([import("vite"), import("./declarations.js")]);
      const lib = { entry: "client/library.ts", formats: /** @type {["es"]} */ (["es"]), fileName: "client" };
      await build({ configFile: false, logLevel: "warn", build: { lib, target: "es2022", outDir: "dist/library" } });
      writeFileSync("dist/library/client.d.ts", declarationsOf("client/library.ts"));
      writeFileSync("dist/library/index.d.ts", declarationsOf("server/library.ts"));
    },
  },
  schemas: {
    inputs: ["host", "server/tools/schemas.ts"],
    outputs: ["game", "mod", "playthrough"].map((name) => `dist/schemas/${name}.schema.json`),
    async build() {
      await promisify(execFile)(process.execPath, ["--import", "tsx", "server/tools/schemas.ts"]);
    },
  },
  client: {
    inputs: ["client", "host", "vite.config.ts", "server/tools/small-client.ts", "dist/kernel.wasm"],
    outputs: ["dist/client/index.html"],
    async build() {
      const { build } = await import("vite");
      await build({ configFile: "vite.config.ts", logLevel: "warn" });
    },
  },
};

/**
 * Compiles beside the output and renames, so that a process that is starting never reads half a kernel.
 * @param {string} target
 * @param {string} output
 */
async function compileKernel(target, output) {
  const draft = output.replace(/\.wasm$/, `.${process.pid}.wasm`);
  const compiler = "node_modules/assemblyscript/bin/asc.js";
  const { stderr } = await promisify(execFile)(process.execPath, [compiler, "--target", target, "--outFile", draft]);
  process.stderr.write(stderr);
  renameSync(draft, output);
}
