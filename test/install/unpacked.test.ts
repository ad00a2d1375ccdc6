import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newProject, packInto, unpack, type Tarball } from "./project.ts";
import { testUses } from "./uses.ts";

const MOST_BYTES = 2 << 20;
const project = newProject();
let tarball: Tarball;

beforeAll(async () => {
  tarball = await packInto(project, "--ignore-scripts");
  await unpack(project, tarball);
});
afterAll(() => rmSync(project, { recursive: true }));

test("the tarball is small, and holds the build, the games and the docs but no source", () => {
  const paths = tarball.files.map(({ path }) => path);
  const tops = new Set(paths.map((path) => path.split("/")[0]));
  expect([...tops].sort()).toEqual(["README.md", "content", "dist", "docs", "lua", "package.json", "templates"]);
  expect(paths.filter((path) => /(?<!\.d)\.tsx?$|^dist\/.*\.map$/.test(path))).toEqual([]);
  expect(tarball.size).toBeLessThan(MOST_BYTES);
});

test("the browser's entry imports nothing, and has no renderer or page in it", () => {
  const code = readFileSync(join(project, "node_modules/lockstride/dist/library/client.js"), "utf8");
  expect(code).toContain("api/kernel");
  expect(code.match(/^import\b.*|\bimport\(|\brequire\(|"node:|\b(document|window)\.|WebGL/gm)).toBeNull();
});

testUses(project);
