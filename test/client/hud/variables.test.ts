import { expect, test } from "vitest";
import { holds } from "../../../client/hud/variables.ts";
import { fieldPack, mistakes } from "../../support/yaml-pack.ts";

const VARIABLES = "roomVariables: { lives: 5, goal: 6 }\n";

test.each([
  ["5", true],
  ['"5"', true],
  ["[1, 2]", false],
  ["{ above: 5 }", false],
  ["{ atLeast: 5, below: room.goal }", true],
  ["{ atLeast: 5, below: 5 }", false],
  ["{ atMost: 5 }", true],
  ["{ not: 5 }", false],
])("five lives against %s is %s", (written, expected) => {
  const { hud } = fieldPack(`${VARIABLES}hud: { banners: [{ title: A, when: { room.lives: ${written} } }] }`).look;
  expect(holds(hud.banners[0].when, (name) => (name === "room.lives" ? 5 : 6))).toBe(expected);
});

test.each([
  ["hud: { banners: [{ title: A, when: { room.lives: { atleast: 1 } } }] }", 'did you mean "atLeast"'],
  ["hud: { banners: [{ title: A, when: { room.lives: { above: room.gaol } } }] }", 'no variable "room.gaol"'],
  ["hud: { bars: [{ label: A, value: room.lives }] }", '"value" and "max"'],
  ["hud: { bars: [{ label: A, value: lives, max: 3 }] }", "such as room.lives"],
  ['hud: { selection: [{ label: A, text: "{selected.rank}" }] }', 'no entity variable "rank"'],
  ["hud: { selection: [{ label: A, text: B, types: stne }] }", 'no type "stne"'],
  ["controls: { groups: true }", '"select: true"'],
])("%s is refused", (yaml, message) => expect(mistakes(VARIABLES + yaml)).toEqual([expect.stringContaining(message)]));
