import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../../host/pack/rules/operations.ts";
import { CONDITIONS, gameplaySections } from "../../../host/pack/schema.ts";
import { installedPath } from "../../../server/installation.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const text = ["packs", "rules"].map((page) => readFileSync(installedPath(`docs/${page}.md`), "utf8")).join("\n");

test("the examples add up to a game that plays as they say", async () => {
  const blocks = [...text.matchAll(/(?:^`(\S+)`:\n\n)?^```(?:yaml|text)\n(.*?)^```/gms)];
  const files = new Map(blocks.map(([, name, content], index) => [name || `${index}.yaml`, content]));
  const game = (await Playthrough.start(compiled(files))).addBots(1);
  game.runUntil((state) => state.player(1)?.variables.coins === 10, 300);
  expect(game.state.variable("visitors")).toBe(1);
  expect(game.events("killed")).toHaveLength(1);
  game.send({ kind: "act", action: "plant", x: 9, y: 2 }, 1).run(25);
  expect(game.signals("boom")).toEqual([30]);
});

test("every section, condition and operation is documented", () => {
  const words = [...Object.keys(gameplaySections), ...Object.keys(CONDITIONS), ...OPERATIONS.keys()];
  expect(words.filter((word) => !new RegExp(`(\`|^)${word}[\`:]`, "m").test(text))).toEqual([]);
});
