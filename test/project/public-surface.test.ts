// What is public stays public in every later release. After adding to it on purpose, run this file with `vitest -u`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPath } from "../../server/installation.ts";
import { declarationsOf } from "../../server/tools/declarations.js";
import { scratchFolder } from "../support/scratch.ts";

function declared(entry: string): string {
  return readFileSync(builtPath(`dist/library/${entry}.d.ts`), "utf8").replace(/\s*\/\*\*.*?\*\//gs, "");
}

test("the declarations are the pinned ones", async () => {
  await expect(declared("index")).toMatchFileSnapshot("public-surface.txt");
  const [exports, ...rest] = declared("client").trim().split("\n").reverse();
  expect(rest.filter((line) => !declared("index").includes(line))).toEqual([]);
  expect(exports).toMatchInlineSnapshot(
    `"export { ChatLine, Connection, ConnectionStatus, ConnectOptions, Frame, Pack, Snapshot, EntityId, Intent, PlayerId, EventKind, GameEvent, EntityView, LocationView, PlayerView, connect };"`,
  );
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
