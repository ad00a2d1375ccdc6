import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { writeStarter } from "../../../server/dev/starter.ts";
import { bundledPacks, loadPack } from "../../../server/packs/load.ts";
import { lockstride } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

test("new writes a game that passes its own playthroughs, and whose files name a schema that is there", async () => {
  const folder = join(scratchFolder(), "games", "my-game");
  const { files } = JSON.parse((await lockstride("new", folder, "--json")).stdout) as { files: string[] };
  expect(JSON.parse((await lockstride("test", folder, "--json")).stdout)).toMatchObject({ passed: 3, failed: 0 });
  const sections = { "game.yaml": "game", "look/hud.yaml": "hud", "tests/rounds.yaml": "playthroughs" };
  for (const [file, section] of Object.entries(sections)) {
    const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(readFileSync(join(folder, file), "utf8"))!;
    expect(JSON.parse(readFileSync(join(folder, dirname(file), schema), "utf8"))).toHaveProperty([
      "properties",
      section,
    ]);
  }
  expect(files).toContain("README.md");
  expect(await bundledPacks()).not.toContain("starter");
});

test.each([
  ["my-game", "my-game", "My Game"],
  ["Зелёный Луг", "зелёный-луг", "Зелёный Луг"],
  ["宝石 あつめ", "宝石-あつめ", "宝石 あつめ"],
  ["2048", "game-2048", "2048"],
  ["null", "null", "Null"],
  ["Tom's #1 $& {x}", "tom-s-1-x", "Tom's #1 $& {x}"],
  ["🎲", "game", "🎲"],
  ["a".repeat(90), "a".repeat(60), `A${"a".repeat(59)}`],
])("the folder %j gives a game that compiles", async (name, id, title) => {
  const folder = join(scratchFolder(), name);
  await writeStarter(folder);
  expect(await loadPack(folder)).toMatchObject({ id, title });
});

test("new writes nothing over a file or into a folder in use, and does use a fresh repository", async () => {
  const folder = scratchFolder({ "game.yaml": "mine", "fresh/.git/HEAD": "" });
  expect(await lockstride("new", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not empty") as string,
  });
  await expect(writeStarter(join(folder, "game.yaml"))).rejects.toThrow("a file of that name is in the way");
  expect([readdirSync(folder).sort(), readFileSync(join(folder, "game.yaml"), "utf8")]).toEqual([
    ["fresh", "game.yaml"],
    "mine",
  ]);
  await writeStarter(join(folder, "fresh"));
  expect(existsSync(join(folder, "fresh/game.yaml"))).toBe(true);
});
