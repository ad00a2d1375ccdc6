import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/install-browser.ts"],
    // By default one core is left idle, which on a machine with two halves the speed.
    maxWorkers: availableParallelism(),
    // No test measures time, so these only end one that hangs, and must suit a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
