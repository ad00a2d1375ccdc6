import { expect, test } from "vitest";
import { compilePack } from "../../../host/pack/compile.ts";
import { formatProblem } from "../../../host/pack/errors.ts";
import { installedPath } from "../../../server/installation.ts";
import { readFolder } from "../../../server/packs/folder.ts";
import { examplesOf } from "../../support/examples.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

test("the examples add up to a game that plays as they say", async () => {
  const game = (await Playthrough.start(compiled(examplesOf("packs", "rules")))).addBots(1);
  game.runUntil((state) => state.player(1)?.variables.coins === 10, 300);
  expect(game.state.variable("visitors")).toBe(1);
  expect(game.events("killed")).toHaveLength(1);
  game.send({ kind: "act", action: "plant", x: 9, y: 2 }, 1).run(25);
  expect(game.signals("boom")).toEqual([30]);
});

test("the examples of a mod add up to one that changes Horde as they say", async () => {
  const horde = await readFolder(installedPath("content/horde"));
  const { pack, errors, source } = compilePack(horde, [{ name: "frost", files: examplesOf("mods") }]);
  if (!pack) throw new Error(errors.map(formatProblem).join("\n"));
  expect(pack).toMatchObject({ title: "Horde in Winter", mods: ["frost"], look: { scene: { fog: "#dfe9f5" } } });
  expect(source?.at("types", "yeti", "body").value).toEqual({ radius: 0.5, speed: 2, mass: 6 });
  const game = (await Playthrough.start(pack)).join().run();
  expect(game.entity("first-yeti")).toMatchObject({ type: "yeti", health: 400 });
  expect(game.state.entity("north-west-portal")).toBeUndefined();
});
