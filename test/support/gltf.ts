import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** One opaque white pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGP4DwQACfsD/fteaysAAAAASUVORK5CYII=",
  "base64",
);

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const ARRAYS = [
  ["VEC3", Float32Array.of(-1, 0, 0, 1, 0, 0, 0, 2, 0)],
  ["VEC4", Uint16Array.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)],
  ["VEC4", Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)],
  ["MAT4", Float32Array.of(...IDENTITY, ...IDENTITY)],
  ["SCALAR", Float32Array.of(0, 1)],
  ["VEC3", Float32Array.of(0, 0, 0, 1.5, 0, 0)],
  ["VEC3", Float32Array.of(0, 0, 0, 0, 1.5, 0)],
] as const;
const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4, MAT4: 16 };

export const SAIL_BYTES = Buffer.concat(ARRAYS.map(([, array]) => new Uint8Array(array.buffer)));

export function dataUri(bytes: Uint8Array): string {
  return `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;
}

/** A red skinned triangle, two metres high. In a second its tip moves 1.5 along x in `Lean`, and along y in `Grow`. */
export function sail(changes: object = {}): string {
  let end = 0;
  const moveTip = (name: string, output: number): object => ({
    name,
    channels: [{ sampler: 0, target: { node: 2, path: "translation" } }],
    samplers: [{ input: 4, output }],
  });
  const material = { pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1], baseColorTexture: { index: 0 } } };
  const document = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ name: "Cloth", mesh: 0, skin: 0 }, { name: "Foot", children: [2] }, { name: "Tip" }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2 }, material: 0 }] }],
    skins: [{ joints: [1, 2], inverseBindMatrices: 3 }],
    animations: [moveTip("Lean", 5), moveTip("Grow", 6)],
    materials: [{ ...material, doubleSided: true }],
    textures: [{ source: 0 }],
    images: [{ uri: dataUri(PNG) }],
    accessors: ARRAYS.map(([type, array], bufferView) => ({
      bufferView,
      type,
      componentType: array instanceof Uint16Array ? 5123 : 5126,
      count: array.length / WIDTHS[type],
      ...(bufferView === 0 && { min: [-1, 0, 0], max: [1, 2, 0] }),
    })),
    bufferViews: ARRAYS.map(([, { byteLength }]) => ({
      buffer: 0,
      byteLength,
      byteOffset: (end += byteLength) - byteLength,
    })),
    buffers: [{ uri: dataUri(SAIL_BYTES), byteLength: SAIL_BYTES.length }],
  };
  return JSON.stringify({ ...document, ...changes }, null, 1);
}

export const SAMPLE_MODELS = `
models:
  fox: { gltf: Fox.glb, height: 1, clips: { idle: Survey, other: { clip: Run, loop: true } } }
  robot: { gltf: kenney/character.glb, height: 1.5, clips: { idle: idle, other: { clip: walk, loop: true } } }
  knight:
    gltf: kaykit/Knight.glb
    height: 1.7
    hide: [1H_Sword_Offhand, 2H_Sword, Badge_Shield, Rectangle_Shield, Spike_Shield]
    clips: { idle: Idle, other: { clip: Cheer, loop: true } }
`;

/** The files of `SAMPLE_MODELS`, if LOCKSTRIDE_TEST_DATA names a folder that has them in gltf/. */
export function sampleFiles(): Record<string, Uint8Array> | undefined {
  const folder = join(process.env.LOCKSTRIDE_TEST_DATA ?? "", "gltf");
  const names = ["Fox.glb", "kaykit/Knight.glb", "kenney/character.glb", "kenney/Textures/colormap.png"];
  return existsSync(folder)
    ? Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]))
    : undefined;
}
