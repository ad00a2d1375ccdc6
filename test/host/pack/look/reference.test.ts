import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buttonsOf } from "../../../../client/hud/offers.ts";
import { fieldPack } from "../../../support/yaml-pack.ts";

const GAME = `
roomVariables: { round: 1, phase: 0, lives: 20 }
playerVariables: { gold: 0 }
types: { tower: { name: Tower, variables: { level: 1 } }, wall: {} }
actions:
  build: { place: [tower, wall] }
  dig: { do: stop }
  upgrade: { aim: entity, do: stop }
  wave: { do: stop }
`;

const example = /```yaml\n(.*?)```/s.exec(readFileSync("docs/hud.md", "utf8"))![1];

function buttons(look: string): string[] {
  return buttonsOf(fieldPack(GAME, { "look.yaml": look })).map(({ label, binding }) =>
    [label, ...binding.defaults].join(" "),
  );
}

test("the example in docs/hud.md gives each button its label and its key", () => {
  expect(buttons(example)).toEqual(["Tower t", "wall", "Dig space", "Upgrade u", "wave"]);
});

test("buttons with no key take the digits, if groups do not", () => {
  const withoutGroups = example.replace("groups: true", "groups: false");
  expect(buttons(withoutGroups)).toEqual(["Tower t", "wall 2", "Dig space", "Upgrade u", "wave 5"]);
});
