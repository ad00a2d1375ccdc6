import { expect, test } from "vitest";
import { sieveOf } from "../../../host/bots/sieve.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

const ALL = -1;
const ENEMIES = 0b100;

test.each([
  ["type: [ant, stone]", { types: 0b101, factions: ALL }],
  ["type: bee, where: target.isEnemy", { types: 0b010, factions: ENEMIES }],
  ["where: target.isEnemy or target.health > 3", { types: ALL, factions: ALL }],
  ["where: not target.isEnemy", { types: ALL, factions: ALL }],
  ["where: self.type == ant", { types: ALL, factions: ALL }],
])("a search with %s rules out only what cannot pass", (filter, sieve) => {
  const pack = fieldPack(
    `types: { ant: {}, bee: {} }\nbots: { a: { rules: [{ nearest: 5, ${filter}, order: move }] } }`,
  );
  expect(sieveOf(pack.bots[0].rules[0].nearest!.filter, ENEMIES)).toEqual(sieve);
});
