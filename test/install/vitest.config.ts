import { defineConfig } from "vitest/config";
import suite, { timeouts } from "../../vitest.config.ts";

const { globalSetup } = suite.test!;

export default defineConfig({
  test: { ...timeouts, globalSetup, include: ["test/install/*.check.ts"], hookTimeout: 600_000 },
});
