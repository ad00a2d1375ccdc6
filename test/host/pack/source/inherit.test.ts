import { expect, test } from "vitest";
import { fieldPack, mistakes } from "../../../support/yaml-pack.ts";

function types(count: number, body: (index: number) => string): string {
  return `types:\n${Array.from({ length: count }, (_, index) => `  t${index}: { ${body(index)} }`).join("\n")}`;
}

test("a chain compiles to the same pack as its types written out", () => {
  const parent = "c: { name: C, health: 9, life: 2s, body: { speed: 1, mass: 2 }, on: { used: { heal: 1 } } }";
  const inherited = "b: { extends: c, body: { speed: 3 }, life: null }, a: { extends: b, on: { used: { damage: 1 } } }";
  const shared = "health: 9, body: { speed: 3, mass: 2 }";
  const written = `b: { ${shared}, on: { used: { heal: 1 } } }, a: { ${shared}, on: { used: { damage: 1 } } }`;
  const [first, second] = [inherited, written].map((rest) => fieldPack(`types: { ${parent}, ${rest} }`).fingerprint);
  expect(first).toBe(second);
});

test("a parent's mistakes are reported once, under its name", () => {
  expect(mistakes("types:\n  a: { extends: b }\n  b: { extends: c }\n  c: { helth: 1, on: { used: chace } }")).toEqual([
    expect.stringContaining("4:8: types.c.helth: unknown key"),
    expect.stringContaining("4:30: types.c.on.used: there is no operation"),
  ]);
});

test.each([
  [1, "t0 -> t0"],
  [3, "t0 -> t1 -> t2 -> t0"],
  [500, "t7 -> 492 more -> t0"],
])("a circle of %i is named once", (count, circle) => {
  expect(mistakes(types(count, (index) => `extends: t${(index + 1) % count}`))).toEqual([
    expect.stringContaining(circle),
  ]);
});

test("a chain that grows at each link is refused at the limit", () => {
  const yaml = types(1100, (index) => `${index > 0 ? `extends: t${index - 1}, ` : ""}variables: { v${index}: 1 }`);
  expect(mistakes(yaml)).toEqual([expect.stringContaining("inherit more than the limit of 500000 values")]);
});
