// `npm run test:install`. It needs the registry and builds from nothing, so it is not part of `npm test`.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { installFromGit, installFromTarball, newProject } from "./project.ts";
import { testUses } from "./uses.ts";

describe.each([
  ["npm pack", installFromTarball],
  ["a git URL", installFromGit],
])("installed from %s", (_, install) => {
  const project = newProject();
  beforeAll(() => install(project));
  afterAll(() => rmSync(project, { recursive: true }));

  test("no tool or type package came with it", () => {
    const names = ["lockstride", "vite", "typescript", "assemblyscript", "three"];
    expect(names.filter((name) => existsSync(join(project, "node_modules", name)))).toEqual(["lockstride"]);
    // wasmoon depends on this one.
    expect(readdirSync(join(project, "node_modules/@types"))).toEqual(["emscripten"]);
  });

  testUses(project);
});
