// What players may ask of props, and how each request is laid out in words.
import type { EntityId, PlayerId } from "../simulation/command-types.ts";

/** In the kernel's order. */
export const JOINT_KINDS = ["weld", "hinge", "rope"] as const;
export type JointKind = (typeof JOINT_KINDS)[number];

/** In the kernel's order, from one up. */
export const BUILDING_TOOLS = ["physgun", ...JOINT_KINDS] as const;
export type BuildingTool = (typeof BUILDING_TOOLS)[number];

/** Lengths are in cells, and angles in radians. */
export type BuildingIntent =
  /** Takes hold of a prop with the physgun, and unfreezes it. */
  | { readonly kind: "grab"; readonly target: EntityId }
  /** These three let go of what is held. */
  | { readonly kind: "release" }
  | { readonly kind: "throw" }
  | { readonly kind: "freeze" }
  /** Unfreezes a prop and all that is joined to it. */
  | { readonly kind: "unfreeze"; readonly target: EntityId }
  /** Where what is held should be: its centre this far along the view, and turned this much from the player's yaw. */
  | { readonly kind: "hold"; readonly distance: number; readonly yaw?: number; readonly pitch?: number }
  | AttachIntent
  /** Takes away all of a prop's joints. */
  | { readonly kind: "detach"; readonly target: EntityId }
  | PlaceIntent
  /** Turns what was placed back into its item. */
  | { readonly kind: "packUp"; readonly target: EntityId }
  /** Lets another player handle the sender's property, or stops letting them. */
  | { readonly kind: "befriend"; readonly player: PlayerId; readonly on: boolean };

export interface AttachIntent {
  readonly kind: "attach";
  readonly joint: JointKind;
  readonly target: EntityId;
  /** Without one, the target is joined to the world. */
  readonly other?: EntityId;
  /** The point of the map at which it meets the target: a hinge's pivot, or a rope's end. Its centre by default. */
  readonly x?: number;
  readonly y?: number;
  readonly z?: number;
  /** A rope's other end. */
  readonly otherX?: number;
  readonly otherY?: number;
  readonly otherZ?: number;
  /** What a hinge turns about, each part from -1 to 1. Straight up by default. */
  readonly axisX?: number;
  readonly axisY?: number;
  readonly axisZ?: number;
}

export interface PlaceIntent {
  readonly kind: "place";
  /** The slot of the inventory to take it from, unless `item` is given. */
  readonly slot?: number;
  readonly item?: string;
  /** The middle of its underside. */
  readonly x: number;
  readonly y: number;
  readonly z?: number;
  readonly yaw?: number;
}

const target = { fields: { target: "count" } } as const;
const bare = { fields: {} } as const;
const point = { x: "length", y: "length", z: "length" } as const;
const jointDetails = {
  other: "count",
  ...point,
  ...({ otherX: "length", otherY: "length", otherZ: "length" } as const),
  ...({ axisX: "axis", axisY: "axis", axisZ: "axis" } as const),
} as const;

/** The order is that of `Request` in assembly/building/commands.ts. */
export const BUILDING_SHAPES = {
  grab: target,
  release: bare,
  throw: bare,
  freeze: bare,
  unfreeze: target,
  hold: { fields: { distance: "length", yaw: "yaw", pitch: "yaw" }, optional: ["yaw", "pitch"] },
  attach: { fields: { joint: "joint", target: "count", ...jointDetails }, optional: Object.keys(jointDetails) },
  detach: target,
  place: {
    fields: { slot: "count", item: { table: "items", optional: true }, ...point, yaw: "yaw" },
    optional: ["slot", "item", "z", "yaw"],
  },
  packUp: target,
  befriend: { fields: { player: "count", on: "flag" } },
} as const;
