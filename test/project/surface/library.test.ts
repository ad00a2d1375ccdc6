import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPath, installedPath } from "../../../server/installation.ts";
import { declarationsOf } from "../../../server/tools/declarations.js";
import { scratchFolder } from "../../support/scratch.ts";
import { expectPinned } from "./pin.ts";

function declared(entry: string): string {
  return readFileSync(builtPath(`dist/library/${entry}.d.ts`), "utf8").replace(/\s*\/\*\*.*?\*\//gs, "");
}

test("the declarations are the pinned ones", async () => {
  await expect(declared("index")).toMatchFileSnapshot("library.txt");
  const rest = declared("client").trim().split("\n").slice(0, -1);
  expect(rest.filter((line) => !declared("index").includes(line))).toEqual([]);
});

test("the package's entries, and the names that each exports", async () => {
  const { exports, bin } = JSON.parse(readFileSync(installedPath("package.json"), "utf8"));
  const names = ["index", "client"].flatMap((entry) =>
    /^export \{ (.*) \};$/m
      .exec(declared(entry))![1]
      .split(", ")
      .map((name) => `${entry} exports ${name}`),
  );
  await expectPinned("exports", [
    ...Object.keys(exports).map((entry) => `entry ${entry}`),
    ...Object.keys(bin).map((name) => `bin ${name}`),
    ...readdirSync(builtPath("dist/schemas")).map((name) => `schema ${name}`),
    ...names,
  ]);
});

test.each([
  ["dist/bin/library.js", ["connect", "createGame", "loadPack", "startServer"]],
  ["dist/library/client.js", ["connect"]],
])("%s exports %j and nothing else", async (file, names) => {
  expect(Object.keys((await import(builtPath(file))) as object).sort()).toEqual(names);
});

test.each([
  ["export declare class Inner {}", "makes the class Inner public"],
  ['export type { Inner } from "ws";', 'makes Inner of "ws" public'],
])("the build refuses to make this public: %s", (inner, refusal) => {
  const entry = 'import type { Inner } from "./inner.ts"; export interface Outer { inner: Inner }';
  const folder = scratchFolder({ "entry.ts": entry, "inner.ts": inner });
  expect(() => declarationsOf(join(folder, "entry.ts"))).toThrow(refusal);
});
