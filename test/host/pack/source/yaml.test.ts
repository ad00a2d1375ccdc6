import { gzipSync } from "fflate";
import { expect, test } from "vitest";
import { fieldPack, mistakes } from "../../../support/yaml-pack.ts";

const inType = (yaml: string): string => `types:\n  a:\n    ${yaml.replaceAll("\n", "\n    ")}`;

test.each([
  [inType("life: 2\nhealth:5"), "4:11: this is not valid YAML: put a space after this colon"],
  [inType("life: 2\nhealth = 5"), 'a colon in place of "="'],
  [inType("life: 2\nbody\n  speed: 2"), "4:5: this is not valid YAML: this key needs a colon"],
  [inType("health: 5\n life: 2"), "4:6: this is not valid YAML: check the indentation"],
  [inType("health:\u00a05"), "not an ordinary space"],
  [inType("body: { speed: 3\nlife: 2"), '3:11: this is not valid YAML: this "{" is not closed'],
  [inType("body: { speed: 3 mass: 1 }"), "a comma is missing"],
  [inType("body: { speed: 1,5 }"), "write a fraction with a point"],
  [inType("body:\n  health: 2"), "it belongs to types.a, so indent it less"],
  [inType("speed: 3"), 'did you mean "body: { speed: ... }"?'],
  [inType("name: Rat: the big"), "needs quotes"],
  [inType('name: "Rat\nlife: 2'), "3:11: this is not valid YAML: this quote is never closed"],
  [inType("name: “Rat”"), "curly quotes"],
  [inType("name: Level #1"), '"#" starts a comment'],
  [inType("health: 010"), "a leading zero means octal"],
  [inType("health: 1e3"), "write it out in full"],
  [inType("health: 1 000"), "no separator of thousands"],
  [inType("projectile: yes"), "so write true"],
  ["types:\n\ta: {}", "indented with a tab"],
  ["```yaml\ntypes: {}\n```", "this is a Markdown fence"],
  ["rat:\n  health: 5", 'indent it under "types:"'],
  ["types: { '': {} }", "an id cannot be empty"],
  ["types: { null: {} }", '"null" is reserved'],
  ["scene:\n  sun: #ff8800", 'a colour needs quotes: "#ff8800"'],
  ["scene: { sun: #ff8800 }", '1:15: this is not valid YAML: "#" starts a comment'],
  ["particles: { a: { count: 257 } }", "1:26: particles.a.count: must be at most 256"],
])("the slip in %j gets its cause", (yaml, message) => {
  expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["game: { title: 1.10 }", "game: { title: '1.10' }"],
  [inType("body: { solid: false, speed: 1.50 }"), inType("body: { solid: 'false', speed: '1.5' }")],
  ["particles: { a: { glow: true, count: 3 } }", "particles: { a: { glow: 'true', count: '3' } }"],
  ["game:\n  description: |\n    One\n    Two", "game:\r\n  description: |  \r\n    One  \r\n    Two\t\r\n\r\n"],
])("%j is the same pack as %j", (one, other) => {
  expect(fieldPack(other).fingerprint).toBe(fieldPack(one).fingerprint);
});

test("names in any script survive", () => {
  const names = { дракон: "Змей Горыныч", 竜: "りゅう 🐉", تنين: "تِنِّين", ड्रैगन: "क्षत्रिय" };
  const types = Object.entries(names).map(([id, name]) => `  ${id}: { name: ${name} }`);
  const pack = fieldPack(`types:\n${types.join("\n")}`);
  expect(Object.keys(names).map((id) => pack.types[id].name)).toEqual(
    Object.values(names).map((name) => name.normalize()),
  );
});

test("a file that is not YAML neither hides the mistakes of others nor adds to them", () => {
  const broken = { "a.yaml": "types: { bat: {", "b.yaml": "a:\n\tb: 1" };
  expect(mistakes("types:\n  x: { helth: 1, on: { used: [{ spawn: bat }, { spawn: cat }] } }", broken)).toEqual([
    expect.stringMatching(/^a\.yaml:1:/),
    expect.stringMatching(/^b\.yaml:2:/),
    expect.stringContaining("helth: unknown key"),
    expect.stringContaining('there is no type "cat"'),
  ]);
});

test("a compressed start is refused without being expanded", () => {
  const found = mistakes("game: { start: a.save }", { "a.save": gzipSync(new Uint8Array(1 << 20)) });
  expect(found).toEqual([expect.stringContaining("it is not a Lockstride save")]);
});
