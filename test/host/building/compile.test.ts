import { expect, test } from "vitest";
import { ONE, packValue } from "../../../host/pack/compiled.ts";
import { examplesOf } from "../../support/examples.ts";
import { fieldPack, mistakes } from "../../support/yaml-pack.ts";

test("a box is written as right, up and forward, and the rest has defaults", () => {
  const pack = fieldPack("types: { a: { rigid: { box: [1, 2, 3], mass: 0.25 } } }");
  const row = Object.fromEntries(Object.entries(pack.tables.rigids.columns).map(([name, values]) => [name, values[0]]));
  expect(row).toEqual({
    ...{ shape: 1, halfX: 1.5 * ONE, halfY: 0.5 * ONE, halfZ: ONE },
    ...{ grams: 250, friction: Math.round(0.6 * ONE), bounce: 0, frozen: 0, sleeps: 1 },
  });
  expect(packValue(pack, "physics", "gravity", 0)).toBe(Math.round(9.81 * ONE));
  expect(pack.capacities).toMatchObject({ contacts: 16384, joints: 2048 });
});

test("a pack with nothing rigid or placeable gets no table or pool for it", () => {
  const { tables, capacities } = fieldPack("{}");
  const names = [...Object.keys(tables), ...Object.keys(capacities)];
  expect(
    ["physics", "rigids", "building", "friendSlots", "contacts", "joints"].filter((name) => names.includes(name)),
  ).toEqual([]);
});

test("a variable may still be called `joints`", () => {
  const pack = fieldPack("types: { a: { variables: { joints: 2 }, on: { spawn: { event: x, value: self.joints } } } }");
  expect(pack.opcodes).not.toContain("joints");
});

test.each([
  ["types: { a: { rigid: {} } }", 'rules.yaml:1:15: types.a.rigid: this needs a "box" or a "sphere"'],
  [
    "types: { a: { rigid: { box: [1, 1, 1], sphere: 1 } } }",
    'rigid.sphere: a rigid type has this or a "box", not both',
  ],
  ["types: { a: { rigid: { box: [1, 0, 1] } } }", "1:33: types.a.rigid.box[1]: must be from 0.03125 to 16 cells"],
  ["types: { a: { rigid: { box: [1, 1] } } }", "must be [right, up, forward]"],
  ["types: { a: { rigid: { sphere: 1, mass: 0 } } }", "rigid.mass: must be from 0.01 to 30000"],
  ["types: { a: { rigid: { sphere: 1, bounce: 1.5 } } }", "rigid.bounce: must be from 0 to 1"],
  ["types: { a: { rigid: { sphere: 1 }, body: {} } }", 'a.body: a rigid type cannot have this; "body: null" drops it'],
  ["types: { a: { on: { bumped: { sound: x } } } }", 'on.bumped: this happens only to a type that is "rigid"'],
  ["game: { gravity: 5 }", 'game.gravity: this is for types that are "rigid"'],
  ["game: { building: { reach: 5 } }", 'game.building: this needs a type that is "rigid"'],
  ["bots: { a: { rules: [{ order: grab }] } }", '"grab" needs "nearest" or "entity"'],
  ["bots: { a: { rules: [{ order: select }] } }", '"select" needs an "item"'],
])("%s is one mistake", (yaml, message) => {
  expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
});

test("the examples in the guide make a pack", () => {
  expect(mistakes("{}", Object.fromEntries(examplesOf("building")))).toEqual([]);
});
