import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test measures time, so these only end one that hangs, and must suit a slow and busy machine.
export const timeouts = { testTimeout: 180_000, hookTimeout: 120_000 };

/** These replace no module or global, so each worker loads the engine once for all of them. */
const engine = {
  name: "engine",
  include: ["test/{assembly,content,host,netsim}/**/*.test.ts"],
  exclude: ["**/scaling.test.ts"],
  isolate: false,
};
/** Long sittings in a browser that draws in software, the drills and the packed tarball. `npm run test:long` runs them. */
const long = {
  name: "long",
  include: [
    "test/browser/{account,armies,assets,bench,client,company,delivery,dev,export,inventory}.test.ts",
    "test/browser/{nightfall,play,progress,replay,resume,scripts,story,tutorial}.test.ts",
    "test/{drills,install}/*.test.ts",
  ],
};
const product = {
  name: "product",
  include: ["test/**/*.test.ts"],
  exclude: ["test/{assembly,content,host,netsim}/**/!(scaling).test.ts", ...long.include],
};

export default defineConfig({
  test: {
    globalSetup: ["test/support/install-browser.ts"],
    // By default one core is left idle, which on a machine with two halves the speed.
    maxWorkers: availableParallelism(),
    projects: [engine, product, long].map((project) => ({ test: { ...timeouts, ...project } })),
  },
});
