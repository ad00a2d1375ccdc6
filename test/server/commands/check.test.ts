import { appendFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { lockstride } from "../../support/command.ts";
import { horde } from "../../support/room.ts";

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
