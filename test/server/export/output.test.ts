import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { decodePack } from "../../../host/pack/encoding.ts";
import { writeSite } from "../../../server/export/output.ts";
import { lockstride } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

let parent: string;
let out: string;
beforeEach(() => void (out = join((parent = scratchFolder()), "site")));

function write(files: Record<string, string>): void {
  writeSite(out, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

const read = (path: string): string => readFileSync(join(out, path), "utf8");

test("a second export replaces the first, and leaves everything else", () => {
  write({ "index.html": "one", "assets/old.js": "old", "assets/edited.js": "old" });
  writeFileSync(join(out, "CNAME"), "mine");
  writeFileSync(join(out, "assets/edited.js"), "mine");
  write({ "index.html": "two", "assets/new.js": "new" });
  expect(readdirSync(join(out, "assets")).sort()).toEqual(["edited.js", "new.js"]);
  expect(["index.html", "CNAME", "assets/edited.js"].map(read)).toEqual(["two", "mine", "mine"]);
});

test.each<[string, (page: string) => void]>([
  ["somebody's file", (page) => writeFileSync(page, "mine")],
  ["a folder", (page) => mkdirSync(page)],
  ["a link", (page) => symlinkSync(join(parent, "nowhere"), page)],
])("%s in the way stops it before anything is written", (_, obstruct) => {
  mkdirSync(out);
  obstruct(join(out, "index.html"));
  expect(() => write({ "a.js": "a", "index.html": "one" })).toThrow("index.html is not as an export wrote it");
  expect(readdirSync(out)).toEqual(["index.html"]);
});

test("a page that was edited after its export is kept", () => {
  write({ "index.html": "one" });
  writeFileSync(join(out, "index.html"), "mine");
  expect(() => write({ "index.html": "two" })).toThrow("would be lost");
  expect(read("index.html")).toBe("mine");
});

test("a list of files cannot reach outside the folder", () => {
  write({ "index.html": "one" });
  writeFileSync(join(parent, "diary"), "mine");
  const files = [{ path: "../diary", sha256: createHash("sha256").update("mine").digest("hex") }];
  writeFileSync(join(out, ".lockstride-export.json"), JSON.stringify({ files }));
  expect(() => write({ "index.html": "two" })).toThrow("is not an export's list of files");
  expect(read("../diary")).toBe("mine");
});

test("a file in the place of the folder is named", () => {
  writeFileSync(out, "mine");
  expect(() => write({ "index.html": "one" })).toThrow(`cannot write into ${out}`);
});

test("the command exports a game, and then the same with a mod over it", async () => {
  const words = ["export", "test/support/packs/meadow", "--out", out];
  expect((await lockstride(...words)).stdout).toContain("Exported Meadow");
  const { stdout } = await lockstride(...words, "--mod", "test/support/packs/meadow-wolves", "--json");
  const packs = readdirSync(join(out, "assets")).filter((name) => name.startsWith("game-"));
  const { fingerprint } = JSON.parse(stdout) as { fingerprint: string };
  const found = packs.map((name) => decodePack(new Uint8Array(readFileSync(join(out, "assets", name)))));
  expect(found).toMatchObject([{ fingerprint, mods: ["wolves"] }]);
});

test("an export into the pack's own folder does not become part of the game", async () => {
  cpSync("test/support/packs/meadow", parent, { recursive: true });
  const words = ["export", parent, "--out", out, "--json"];
  const first = await lockstride(...words);
  expect(first.status).toBe(0);
  expect(await lockstride(...words)).toEqual(first);
});
