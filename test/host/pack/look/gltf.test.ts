import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePack, encodePack } from "../../../../host/pack/encoding.ts";
import { readGlb, writeGlb } from "../../../../host/pack/look/gltf/container.ts";
import { GltfError } from "../../../../host/pack/look/gltf/document.ts";
import { embedGltf, readGltf } from "../../../../host/pack/look/gltf/embed.ts";
import { dataUri, PNG, sail, SAIL_BYTES, SAMPLE_MODELS, sampleFiles } from "../../../support/gltf.ts";
import { fieldPack, mistakes } from "../../../support/yaml-pack.ts";

const FILE = "art/sail.gltf";
const MODEL = `models: { sail: { gltf: ${FILE}, clips: { idle: Lean } } }`;
const embedded = fieldPack(MODEL, { [FILE]: sail() }).look.gltfs[FILE];
const bufferAt = (uri: string): object => ({ buffers: [{ uri, byteLength: SAIL_BYTES.length }] });

function hugePng(): Uint8Array {
  const bytes = Buffer.from(PNG);
  bytes.writeUInt32BE(60_000, 16);
  return bytes;
}

test("the compiled pack carries one file with no URI and only the clips in use", () => {
  const pack = decodePack(encodePack(fieldPack(MODEL, { [FILE]: sail({ extras: { uri: "elsewhere" } }) })));
  expect(pack.look.gltfs[FILE]).toEqual(embedded);
  expect(readGlb(embedded).json).not.toMatch(/uri/);
  expect(readGltf(embedded).document.animations.map(({ name }) => name)).toEqual(["Lean"]);
});

test("how a file is saved, and where it keeps its bytes, does not change the fingerprint", () => {
  const outside = sail({ ...bufferAt("../data/my%20sail.bin"), images: [{ uri: "./é.png" }] });
  const binary = writeGlb(sail({ buffers: [{ byteLength: SAIL_BYTES.length }] }), SAIL_BYTES);
  const saved = [sail(), Buffer.from(`\uFEFF${sail().replaceAll("\n", " \r\n")}\r\n`), outside, binary];
  const beside = { "data/my sail.bin": SAIL_BYTES, "art/é.png": PNG };
  expect(new Set(saved.map((file) => fieldPack(MODEL, { ...beside, [FILE]: file }).fingerprint)).size).toBe(1);
});

test("wrong names of clips, nodes and files are all reported, with the likely ones", () => {
  const yaml = `models:
  a: { gltf: ${FILE}, hide: cloth, clips: { idle: lean, attack: [Grow, { clip: Gro }] } }
  b: { gltf: art/sale.gltf }`;
  expect(mistakes(yaml, { [FILE]: sail() })).toEqual([
    expect.stringMatching(/^rules.yaml:2:\d+: models.a.hide: .* no node "cloth"; did you mean "Cloth"/),
    expect.stringMatching(/clips.idle: art\/sail.gltf has no animation "lean"; did you mean "Lean"/),
    expect.stringMatching(/attack\[1\].clip: .* did you mean "Grow"/),
    expect.stringMatching(/models.b.gltf: .* did you mean "art\/sail.gltf"/),
  ]);
});

const OUTSIDE = ["../../a.bin", "%2e%2e/%2e%2e/a.bin", "..\\..\\a.bin", "/a.bin", "C:/a.bin", "file:///a.bin"];
const REMOTE = ["http://models.invalid/a.bin", "//models.invalid/a.bin", "blob:a"];

test.each([...OUTSIDE, ...REMOTE])("the URI %s is refused by name", (uri) => {
  for (const change of [bufferAt(uri), { images: [{ uri }] }]) {
    const refusal = `it refers to ${JSON.stringify(uri)}, and a pack cannot read outside its folder`;
    expect(mistakes(MODEL, { [FILE]: sail(change), "a.bin": SAIL_BYTES })).toEqual([expect.stringContaining(refusal)]);
  }
});

const zeros = (count: number): object => ({ accessors: Array(7).fill({ type: "VEC3", componentType: 5126, count }) });

test.each([
  ["Draco", sail({ extensionsRequired: ["KHR_draco_mesh_compression"] }), /extension KHR_draco_mesh_compression/],
  ["version 1", sail({ asset: { version: "1.0" } }), /glTF 1.0/],
  ["half of its text", sail().slice(0, 900), /cut short/],
  ["half of its bytes", embedded.subarray(0, 900), /cut short: it has 900 of its \d+ bytes/],
  ["a short buffer", sail(bufferAt(dataUri(SAIL_BYTES.subarray(9)))), /buffer 0 is cut short/],
  ["a missing image", sail({ images: [{ uri: "skin.png" }] }), /"skin.png", and the pack's folder has no such file/],
  ["half an image", sail({ images: [{ uri: dataUri(PNG.subarray(0, 40)) }] }), /not a whole PNG or JPEG/],
  ["a huge image", sail({ images: [{ uri: dataUri(hugePng()) }] }), /60000 pixels .* limit is 4096/],
  ["a billion vertices", sail(zeros(1e9)), /1000000000 vertices, and the limit is 250000/],
  ["nodes in a circle", sail({ nodes: [{ mesh: 0 }, {}, { children: [3] }, { children: [2] }] }), /contain each other/],
  ["a node with two parents", sail({ nodes: [{ mesh: 0, children: [2] }, { children: [2] }, {}] }), /node 2 is in two/],
  ["an index of nothing", sail({ skins: [{ joints: [9] }] }), /refers to node 9/],
])("a file with %s is refused with the cause", (_, file, cause) => {
  expect(mistakes(MODEL, { [FILE]: file })).toEqual([expect.stringMatching(cause)]);
});

test("a damaged file is either embedded or refused, and nothing else is thrown", () => {
  const { json, binary } = readGlb(embedded);
  const numbers = [...json.matchAll(/\d+/g)];
  const damage = fc.tuple(fc.constantFrom(...numbers), fc.constantFrom("0", "1", "7", "-1", "1e9", "null", "[]", "{}"));
  const property = fc.property(damage, ([{ 0: number, index }, value]) => {
    const file = writeGlb(json.slice(0, index) + value + json.slice(index + number.length), binary!);
    try {
      embedGltf(readGltf(file), new Set(["Lean"]), () => PNG);
    } catch (error) {
      expect(error).toBeInstanceOf(GltfError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("the sample models compile, and the knight's unused clips are left behind", ({ skip }) => {
  const files = sampleFiles() ?? skip("needs LOCKSTRIDE_TEST_DATA to name a folder that has gltf/");
  const { gltfs } = fieldPack(SAMPLE_MODELS, files).look;
  expect(Object.keys(gltfs)).toHaveLength(3);
  expect(gltfs["kaykit/Knight.glb"].length).toBeLessThan(files["kaykit/Knight.glb"].length / 5);
});
