import { appendFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { lockstride } from "../../support/command.ts";
import { horde } from "../../support/room.ts";
import { scratchFolder } from "../../support/scratch.ts";

let folder: string;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), "lockstride-check-"))));
afterEach(() => rm(folder, { recursive: true }));

test("a sound pack gives its fingerprint", async () => {
  const { status, stdout } = await lockstride("check", "horde", "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, { errors: [], fingerprint: horde.fingerprint }]);
});

test("a mistake in a pack is reported with file, line and cause", async () => {
  await cp("content/horde", folder, { recursive: true });
  const [file] = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  const line = (await readFile(join(folder, file), "utf8")).split("\n").length;
  await appendFile(join(folder, file), "nonsense: {}\n");
  const { status, stdout, stderr } = await lockstride("check", folder, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { errors: [{ file, line, column: 1 }] }]);
  expect(stderr).toMatch(new RegExp(`^${file}:${line}:1: .*nonsense`));
});

test("a map gives its size and its walkable cells", async () => {
  const map = join(folder, "small.map");
  await writeFile(map, "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  const { status, stdout } = await lockstride("check", map, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { errors: [], width: 3, height: 2, walkable: 5 }]);
});

test("a mod of a bundled game is checked against it, and its mistake is shown in its line", async () => {
  const mod = scratchFolder({ "mod.yaml": "mod: { id: a, game: horde }\ntypes:\n  雪男: { extends: brut }\n" });
  const [alone, named] = await Promise.all([lockstride("check", mod), lockstride("check", "horde", "--mod", mod)]);
  expect([alone.status, alone.stderr]).toEqual([1, named.stderr]);
  expect(alone.stderr.split("\n").slice(0, 3)).toEqual([
    `${mod}/mod.yaml:3:18: types.雪男.extends: there is no type "brut"; did you mean "brute"?`,
    "  3 |   雪男: { extends: brut }",
    "    |                    ^",
  ]);
});

test("a mistake in a playthrough is reported", async () => {
  const playthroughs = "playthroughs: { a: { steps: [{ wiat: 1s }] } }";
  const mod = scratchFolder({ "mod.yaml": "mod: { id: a, game: horde }", "tests/a.yaml": playthroughs });
  const { status, stderr } = await lockstride("check", mod);
  expect([status, stderr]).toEqual([1, expect.stringContaining('did you mean "wait"?')]);
});
