import { cpSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { installedPath } from "../../../server/installation.ts";
import { checkPath } from "../../../server/packs/check.ts";
import { bundledPacks, loadPack, loadPacks, PackError } from "../../../server/packs/load.ts";
import { scratchFolder } from "../../support/scratch.ts";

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

test("a mod's link cannot lead outside the mod's folder", async () => {
  const mod = scratchFolder({ "mod.yaml": "mod: { id: a, game: horde }" });
  symlinkSync(copy(), join(mod, "maps"));
  await expect(loadPack("horde", { mods: [mod] })).rejects.toThrow(`${mod}/maps:1:1: this link leads outside`);
});

test("of several games, a mod goes to its own", async () => {
  const other = scratchFolder({
    "game.yaml": "game: { id: other }\nlocations: { a: { map: a.txt } }\ntypes: { a: {} }",
    "a.txt": "..",
  });
  const mods = [scratchFolder({ "mod.yaml": "mod: { id: more, game: other }" })];
  expect((await loadPacks(["horde", other], { mods })).map((pack) => pack.mods)).toEqual([undefined, ["more"]]);
  await expect(loadPack(mods[0])).rejects.toThrow("this is a mod, which is used with its game");
});
