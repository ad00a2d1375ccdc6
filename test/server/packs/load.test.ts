import { cpSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { installedPath } from "../../../server/installation.ts";
import { bundledPacks, checkPath, loadPack, PackError } from "../../../server/packs/load.ts";

/** A copy of Horde, in a folder that has room beside it. */
function copy(): string {
  const parent = mkdtempSync(join(tmpdir(), "lockstride-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  cpSync(installedPath("content/horde"), join(parent, "my game"), { recursive: true });
  return join(parent, "my game");
}

test("a bundled game loads by name, and a copy of it has the same fingerprint", async () => {
  const folder = copy();
  writeFileSync(join(folder, ".#game.yaml"), "an editor's lock: [");
  expect(await bundledPacks()).toContain("horde");
  expect(await checkPath(folder)).toEqual({ errors: [], fingerprint: (await loadPack("horde")).fingerprint });
});

test("a mistake has its file, line and column", async () => {
  const folder = copy();
  writeFileSync(join(folder, "look", "more.yaml"), "types:\n  imp: { faction: daed }\n");
  const message = 'types.imp.faction: there is no faction "daed"; did you mean "dead"?';
  expect(await checkPath(folder)).toEqual({ errors: [{ file: "look/more.yaml", line: 2, column: 19, message }] });
  await expect(loadPack(folder)).rejects.toBeInstanceOf(PackError);
});

test("a name that is neither a folder nor a game lists the games", async () => {
  await expect(loadPack("hord")).rejects.toThrow(/no such file or folder; the bundled games are: .*horde/);
});

test("a link cannot lead outside the folder", async () => {
  const folder = copy();
  writeFileSync(join(folder, "..", "outside.yaml"), "types: { imp: {} }");
  symlinkSync("../outside.yaml", join(folder, "link.yaml"));
  await expect(loadPack(folder)).rejects.toThrow("link.yaml:1:1: this link leads outside the pack's folder");
});

test("a file past the size limit is refused", async () => {
  const folder = copy();
  truncateSync(join(folder, "keep.txt"), 65 << 20);
  await expect(loadPack(folder)).rejects.toThrow("keep.txt:1:1: this file is over the limit of 64 MiB");
});

test("a map is checked on its own terms", async () => {
  const file = join(copy(), "small.txt");
  writeFileSync(file, "#..\n#.2\n");
  const layers = [{ name: "ground", cells: 6 }];
  expect(await checkPath(file)).toEqual({ errors: [], width: 3, height: 2, walkable: 4, objects: 0, layers });
});
