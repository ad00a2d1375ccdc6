// What is drawn for types and tile kinds that the pack gives no look.
import type { Model, Part, Tile } from "../../host/pack/look/look.ts";
import type { Bounds } from "../building/box.ts";

function model(scale: number, parts: readonly (Partial<Part> & Pick<Part, "size" | "at">)[]): Model {
  const plain = { shape: "box", turn: [0, 0, 0], taper: 1, color: "#ffffff", glow: 0, bone: "body" } as const;
  return {
    parts: parts.map((part) => ({ ...plain, tint: true, mirror: false, ...part })),
    scale,
    variety: 0,
    joints: { neck: [0, 1.15, 0], shoulder: [0.3, 1.05, 0], hip: [0.12, 0.55, 0] },
    strikes: ["smash", "slash"],
    on: {},
  };
}

export function standInWalker(radius: number): Model {
  return model(Math.max(radius, 0.1) / 0.4, [
    { size: [0.18, 0.55, 0.2], at: [0.12, 0.28, 0], color: "#707070", bone: "rightLeg", mirror: true },
    { size: [0.42, 0.58, 0.28], at: [0, 0.84, 0], taper: 1.15 },
    { size: [0.13, 0.52, 0.15], at: [0.33, 0.83, 0], color: "#c0c0c0", bone: "rightArm", mirror: true },
    { size: [0.34, 0.34, 0.34], at: [0, 1.32, 0], color: "#ecd2b4", tint: false, bone: "head" },
    { size: [0.05, 0.07, 0.04], at: [0.08, 1.35, 0.17], color: "#202028", tint: false, bone: "head", mirror: true },
  ]);
}

export function standInObject(radius: number): Model {
  const width = Math.max(radius * 2, 0.3);
  return model(1, [
    { shape: "gem", size: [width, width, width], at: [0, 0.4 + width / 2, 0], glow: 0.3, bone: "spin" },
  ]);
}

export function standInProp({ half, round }: Bounds): Model {
  const size = [2 * half.z, 2 * half.y, 2 * half.x] as const;
  return model(1, [{ shape: round ? "ball" : "box", size, at: [0, half.y, 0], bone: "fixed" }]);
}

const METAL = { color: "#d5d9e2", tint: false, bone: "fixed" };
const DARK = { ...METAL, color: "#6a6f7d" };
const TUBE = { shape: "cylinder", turn: [90, 0, 0] } as const;

/** What is held in the first person. Its origin is in the hand. */
export const STAND_IN_GUN = model(1, [
  { ...METAL, size: [0.085, 0.095, 0.4], at: [0, 0.07, 0.13], taper: 0.8 },
  { ...DARK, size: [0.055, 0.16, 0.075], at: [0, -0.04, 0], turn: [15, 0, 0] },
  { ...DARK, size: [0.05, 0.12, 0.06], at: [0, -0.03, 0.2], turn: [-10, 0, 0] },
  { ...DARK, ...TUBE, size: [0.04, 0.28, 0.04], at: [0, 0.08, 0.43] },
  { ...METAL, ...TUBE, size: [0.062, 0.07, 0.062], at: [0, 0.08, 0.55] },
  { ...DARK, size: [0.028, 0.016, 0.26], at: [0, 0.124, 0.13] },
  { ...DARK, size: [0.008, 0.04, 0.02], at: [0, 0.13, 0.55] },
  { size: [0.086, 0.014, 0.22], at: [0, 0.075, 0.13], glow: 0.8, bone: "fixed" },
  { ...DARK, shape: "ball", size: [0.12, 0.13, 0.15], at: [0.005, -0.03, -0.02] },
  { size: [0.09, 0.1, 0.45], at: [0.06, -0.12, -0.27], turn: [-20, -14, 0], bone: "fixed" },
]);

/** What holds an item in the first person. Its origin is in the fist. */
export const STAND_IN_ARM = model(1, [
  {
    color: "#7a5c44",
    tint: false,
    size: [0.095, 0.1, 0.12],
    at: [0.005, 0.02, -0.05],
    turn: [-10, -8, 0],
    bone: "fixed",
  },
  { size: [0.085, 0.09, 0.8], at: [0.11, -0.14, -0.46], turn: [-22, -15, 0], bone: "fixed" },
]);

export const STAND_IN_WALL = model(1, [{ size: [1, 1, 1], at: [0, 0.5, 0], color: "#9a9aa6", tint: false }]);

/** No pack's model has an empty id. */
export const STAND_IN_WALL_ID = "";

/** For ground that costs this much to cross. Zero is blocked. */
export function standInTile(cost: number): Tile {
  const bare = { surface: "soil", props: [], density: 1 } as const;
  if (cost > 0) return { ...bare, colors: cost > 1 ? ["#6d5c44", "#85714f"] : ["#4f7d45", "#719654"] };
  return { ...bare, colors: ["#55555f"], props: [{ model: STAND_IN_WALL_ID, weight: 1, scatter: 0, turn: 0 }] };
}
