import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.ts";

export default defineConfig({ test: { ...suite.test, include: ["test/install/*.check.ts"], hookTimeout: 600_000 } });
