import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { compilePack } from "../../../host/pack/compile.ts";
import { ONE, packValue, type CompiledPack } from "../../../host/pack/compiled.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { installedKernel, installedPath } from "../../../server/installation.ts";
import { readFolder } from "../../../server/packs/folder.ts";
import { compiled, fieldFiles, fieldPack, mistakes } from "../../support/yaml-pack.ts";

const horde = new Map(
  [...(await readFolder(installedPath("content/horde")))].map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
);

function rewritten(change: (text: string, name: string) => string | Uint8Array): CompiledPack {
  return compiled(new Map([...horde].map(([name, text]) => [name, change(text, name)])));
}

function reversed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, child]) => [key, reversed(child)] as const);
  return Object.fromEntries(entries.reverse());
}

describe("the fingerprint", () => {
  const { fingerprint } = compiled(horde);

  test.each<[string, (text: string, name: string) => string | Uint8Array]>([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte order mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["trailing spaces and blank lines", (text) => `\n${text.replaceAll("\n", "  \n")}\n\n`],
    ["comments", (text, name) => (name.endsWith(".yaml") ? `# hello\n${text}` : text)],
    ["quoted numbers", (text) => text.replace(/health: (\d+)/g, 'health: "$1"')],
    [
      "the order of keys, or aliases written out",
      (text, name) => (name.endsWith(".yaml") ? stringify(reversed(parse(text, { merge: true }))) : text),
    ],
  ])("does not depend on %s", (_, change) => {
    expect(rewritten(change).fingerprint).toBe(fingerprint);
  });

  test("does not depend on how an accent is encoded", () => {
    const [composed, decomposed] = ["NFC", "NFD"].map((form) => fieldPack("types: { épée: {} }".normalize(form)));
    expect(decomposed.fingerprint).toBe(composed.fingerprint);
  });

  test("does not depend on the names or the order of YAML files", () => {
    const renamed = [...horde]
      .reverse()
      .map(([name, text], index) => [name.replace(/^(?!tests).*\.yaml/, `${index}.yml`), text]);
    expect(compiled(new Map(renamed as [string, string][])).fingerprint).toBe(fingerprint);
  });

  test.each([
    ["health: 30", "health: 31"],
    ["#ffb347", "#ffb348"],
    [",,,", ",.,"],
    ["atLeast: 3", "atLeast: 4"],
  ])("changes when %s becomes %s", (from, to) => {
    expect(rewritten((text) => text.replace(from, to)).fingerprint).not.toBe(fingerprint);
  });
});

describe("quantities", () => {
  const column = (type: string, name: string, tickRate = 10): number => {
    const base = `game: { id: test, tickRate: ${tickRate} }\nlocations: { field: { map: field.txt } }`;
    return packValue(fieldPack(`types: { a: ${type} }`, { "base.yaml": base }), "types", name, 0);
  };

  test.each([
    ["300ms", 10, 3],
    ["0.35s", 10, 4],
    ["1.15s", 10, 12],
    ["1ms", 10, 1],
    ["2", 30, 60],
    ["1.5min", 60, 5400],
    ["1s + 250ms", 20, 25],
  ])("%s at %i ticks a second is %i ticks", (text, tickRate, ticks) => {
    expect(column(`{ life: ${text} }`, "lifeTicks", tickRate)).toBe(ticks);
  });

  test("lengths and speeds are rounded once", () => {
    expect(column("{ body: { radius: 0.4 } }", "radius")).toBe(26214);
    expect(column("{ body: { speed: 3 } }", "step")).toBe(19661);
    expect(column("{ body: { speed: 30 } }", "step", 60)).toBe(ONE / 2);
  });
});

describe("a mistake", () => {
  test.each([
    ["typs: { a: {} }", '1:1: typs: there is no such section; did you mean "types"?'],
    ["types:\n  a:\n    helth: 5", '3:5: types.a.helth: unknown key; did you mean "health"?'],
    ["types:\n  a: { health: 2.5 }", "2:16: types.a.health: must be a whole number"],
    ["types:\n  a: { health: [1] }", "2:8: types.a.health: must be a number or an expression"],
    ["types:\n  a:\n    health:", "types.a.health: is empty"],
    ["types:\n  a: { health: '1,000' }", "thousands with no separator"],
    ["types:\n  a: { body: { radius: 4 } }", "2:24: types.a.body.radius: must be from 0 to 3.5 cells"],
    ["types:\n  a: { life: 3sec }", "the units are ms, s and min"],
    ["types:\n  a: { health: 2s }", "this is a time, and a plain number is needed"],
    ["types:\n  a: { health: players }", "must be a constant"],
    ["types:\n  a: { model: nope }", '2:15: types.a.model: there is no model "nope"'],
    ["types:\n  9lives: {}", "2:3: types.9lives: an id starts with a letter"],
    ["types:\n  stone: {}", "2:3: types.stone is already defined at base.yaml:3"],
    ["types:\n  a: {}\n  a: {}", '3:3: "a" is already on line 2'],
    ["types:\n  a: { variables: { health: 1 } }", "every entity has this already"],
    ["types:\n  a: { attack: { impactAt: 2s } }", "must not be later than the cooldown"],
    ["types:\n  a: { attack: { projectile: stone } }", 'this type needs "projectile: true"'],
    ["types:\n\ta: {}", "2:1: this is not valid YAML"],
    ["- a\n- b", "1:1: a file must hold sections"],
    ["game: { tickRate: 25 }", "must be one of 10, 20, 30, 60"],
    ["player: { type: stone }", "player.start: this is required"],
    ["placements: { a: { type: stone } }", "placements.a.at: this is required"],
    ["placements: { a: { type: stnoe, at: [1, 1] } }", 'there is no type "stnoe"; did you mean "stone"?'],
    ["markers: { a: { at: [32, 1] } }", "outside the map, which is 32 by 32"],
    ["locations: { b: { map: feild.txt } }", 'no file "feild.txt"; did you mean "field.txt"?'],
    ["locations: { b: { map: ../secret.txt } }", "a pack cannot read outside its folder"],
    ["sounds: { a: { volume: 9 } }", "1:24: sounds.a.volume: must be at most 2"],
    ["sounds: { a: { wave: sin } }", 'did you mean "sine"?'],
    ["hud: { bars: [{ label: A, entity: b }] }", '1:35: hud.bars[0].entity: there is no authored id "b"'],
    ["bots: { a: { rules: [{ order: chase }] } }", '"chase" needs "nearest" or "entity"'],
    ["bots: { a: { rules: [{ if: 1 }] } }", 'needs either "order" or "act"'],
    ["functions: { f: chace }", '1:17: functions.f: there is no operation "chace"; did you mean "chase"?'],
    ["functions: { f: { damge: 1 } }", '1:19: functions.f.damge: there is no such operation; did you mean "damage"?'],
    ["functions: { f: { damage: 1, heal: 1 } }", "a step has one operation"],
    ["functions: { f: { if: 1, then: stop } }", 'go under "do"'],
    ["functions: { f: { damage: 1, target: othre } }", 'did you mean "other"?'],
    ["functions: { f: { damage: 1, target: { eatch: 1, nearest: 2 } } }", 'unknown key; did you mean "each"?'],
    ["functions: { f: { damage: 1, chance: 0.5 } }", 'must end in "%"'],
    ["functions: { f: { damage: 1 / 0 } }", "this divides by zero"],
    ["functions: { f: { damage: self.x } }", "whole(...) gives its cells"],
    ["functions: { f: { damage: players * 1.5 } }", "must be a whole number"],
    ["functions: { f: { damage: health } }", 'did you mean "self.health"?'],
    ["functions: { f: { damage: self.helth } }", 'did you mean "health"?'],
    ["functions: { f: { do: stop, if: players = 1 } }", 'to compare, write "=="'],
    ["functions: { f: { do: stop, if: players\u00a0>\u00a0nobody } }", '"nobody" has no value'],
    ["functions: { f: { set: self.health = 1 } }", "is not a variable"],
    ["functions: { f: { boost: speed, by: 5% } }", "functions.f.for: this is required"],
    ["functions: { f: { call: g }, g: { call: f } }", "f calls g calls f"],
  ])("in %j is reported once", (yaml, message) => {
    const found = mistakes(yaml);
    expect(found).toEqual([expect.stringContaining(message)]);
    expect(found[0]).toMatch(/^rules\.yaml:\d+:\d+: /);
  });

  test("does not hide the others", () => {
    const yaml = "types:\n  a:\n    helth: 1\n    faction: red\n    on: { killed: [{ spawn: b }, { sound: pop }] }";
    const { errors } = compilePack(fieldFiles(yaml, { "field.txt": "..\n.?" }));
    expect(errors.map(({ file, line, column }) => `${file}:${line}:${column}`)).toEqual([
      "field.txt:2:2",
      "rules.yaml:3:5",
      "rules.yaml:4:14",
      "rules.yaml:5:29",
      "rules.yaml:5:43",
    ]);
  });

  test("includes a spot inside a wall, and file names that differ only in case", () => {
    expect(mistakes("markers: { a: { at: [1, 0] } }", { "field.txt": ".#" }).join()).toContain("inside a wall");
    expect(mistakes("", { "Rules.yaml": "" }).join()).toContain("only in case");
  });
});

describe("a hostile pack is refused", () => {
  const lines = (count: number, line: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => line(index)).join("\n");

  test.each([
    ["an alias bomb", `a0: &a0 [x]\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`, "aliases expand"],
    ["an alias inside its anchor", "a: &a [*a]", "no anchor"],
    ["deep brackets", `a: ${"[".repeat(100_000)}`, "limit of 64 levels"],
    ["deep aliases", `a0: &a0 [x]\n${lines(99, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`)}`, "limit of 64 levels"],
    ["a long expression", `functions: { f: { heal: "${"(".repeat(9999)}" } }`, "limit is 1000 characters"],
    ["a deep expression", `actions: { a: { do: { heal: "players${"+1".repeat(400)}" } } }`, "limit of 256"],
    ["a chain of calls", `functions:\n  f9999: stop\n${lines(9999, (n) => `  f${n}: { call: f${n + 1} }`)}`, "of 64"],
    ["too many timers", `types:\n${lines(33, (n) => `  a${n}: { timers: { t${n}: { do: stop } } }`)}`, "limit is 32"],
    ["a prototype", "types: { __proto__: {} }", "is reserved"],
  ])("with %s", (_, yaml, message) => {
    expect(mistakes(yaml)[0]).toContain(message);
  });

  test("but calls that double at each level share their code", () => {
    const calls = lines(40, (n) => `  f${n + 1}: [{ call: f${n} }, { call: f${n} }]`);
    const pack = fieldPack(`actions: { a: { do: { call: f40 } } }\nfunctions:\n  f0: stop\n${calls}`);
    expect(pack.tables.code.rows).toBeLessThan(100);
  });
});

test("any edit of one value gives errors with positions, or a pack that the kernel accepts", async () => {
  const kernel = await installedKernel();
  const values = [
    "",
    "0",
    "-1",
    "1e99",
    "0.5",
    "[]",
    "{}",
    "[[1]]",
    "true",
    "x",
    "{ a: 1 }",
    "5%",
    "2s",
    "constructor",
  ];
  const sites = [...horde]
    .filter(([name]) => !name.startsWith("look/"))
    .flatMap(([name, text]) => [...text.matchAll(/(?<=: )[\w.%]+/g)].map((match) => ({ name, text, match })));
  const property = fc.property(
    fc.constantFrom(...sites),
    fc.constantFrom(...values),
    ({ name, text, match }, value) => {
      const edited = text.slice(0, match.index) + value + text.slice(match.index + match[0].length);
      const { pack, errors } = compilePack(new Map([...horde, [name, edited]]));
      if (pack) expect(new Simulation(kernel, pack).tick).toBe(0);
      else expect(errors[0].line).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
