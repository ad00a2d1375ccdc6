import { expect, test } from "vitest";
import { mistakes } from "../../../support/yaml-pack.ts";

const model = (keys: string): string => `models: { a: { parts: [{ size: 1 }], ${keys} } }`;

test.each([
  ["models: { a: { parts: [{ size: 1, bone: haed }] } }", /no bone "haed"; did you mean "head"/],
  [model("bones: { lid: { parent: lid } }"), /bones carry each other: lid/],
  [model("bones: { head: {} }"), /name of a built-in bone/],
  [model("bones: { lid: {} }, animations: { open: { bones: { led: {} } } }"), /open.bones.led: .* did you mean "lid"/],
  [
    model("animations: { idle: { bones: { head: [{ time: 1s }, { time: 1s }] } } }"),
    /head\[1\]: its time must be later/,
  ],
  [model("height: 2"), /height: this is only for a model with "gltf"/],
  ["models: { a: { scale: 2 } }", /needs "parts", "gltf"/],
  ["textures: { wood: {} }\nmodels: { a: { parts: [{ size: 1, texture: wod }] } }", /did you mean "wood"/],
  ['textures: { a: { pixels: "xx\\nx", palette: { x: "#000000" } } }', /line 2 has 1 pixels, and the first has 2/],
  ['textures: { a: { pixels: xy, palette: { x: "#000000" } } }', /no colour for "y"/],
  ["scene: { locations: { feild: {} } }", /no location "feild"; did you mean "field"/],
  ["scene: { locations: { field: { modes: { night: {} } } } }", /no mode "night"/],
  ["scene: { modes: { default: { sound: wind } } }", /modes.default.sound: there is no sound "wind"/],
])("%s is refused with the cause", (yaml, cause) => {
  expect(mistakes(yaml)).toEqual([expect.stringMatching(cause)]);
});

test("a definition with a mistake hides no other mistake, and can still be named", () => {
  const yaml = "particles: { dust: { count: 0 } }\nmodels: { a: { trail: dust }, b: { trail: dusk }, c: { scale: 0 } }";
  expect(mistakes(yaml).map((mistake) => mistake.split(": ")[1])).toEqual(
    expect.arrayContaining(["particles.dust.count", "models.b.trail", "models.c.scale"]),
  );
  expect(mistakes(yaml).join()).not.toContain("models.a");
});
