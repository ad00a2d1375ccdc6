// Rays against a land as it is drawn, for the camera and the crosshair. What a shot hits is for the kernel to say.
import type { Ray } from "three";
import type { Solid } from "../../host/pack/solids.ts";
import { kindAt, type Land } from "./land.ts";

/** A stretch of a ray, which each face of a convex shape cuts shorter. */
class Stretch {
  from = 0;
  to = 0;

  begin(range: number): this {
    this.from = 0;
    this.to = range;
    return this;
  }

  /** Keeps the part where `start + slope * distance` is not above zero. */
  under(start: number, slope: number): this {
    if (slope > 0) this.to = Math.min(this.to, -start / slope);
    else if (slope < 0) this.from = Math.max(this.from, -start / slope);
    else if (start > 0) this.to = -1;
    return this;
  }

  between(start: number, slope: number, least: number, most: number): this {
    return this.under(least - start, -slope).under(start - most, slope);
  }

  /** Where the ray enters, or else `range`. A shape that holds the ray's start is not in its way. */
  entry(range: number): number {
    return this.from > 0 && this.from <= this.to ? this.from : range;
  }
}

const stretch = new Stretch();

/** How far a ray of the scene gets, up to `range`. With a `margin` under half a cell, it keeps that clear of things. */
export function clearance(land: Land, ray: Ray, range: number, margin = 0): number {
  let clear = stretch
    .begin(range)
    .under(ray.origin.y - margin, ray.direction.y)
    .entry(range);
  for (const solid of land.solids) clear = toSolid(solid, ray, clear, margin);
  return toWall(land, ray, clear, margin);
}

/** The height of the highest thing to stand on at a point, of those that are no higher than `below`. */
export function supportAt(land: Land, x: number, y: number, below: number): number {
  const wall = land.barriers?.[kindAt(land, Math.floor(x), Math.floor(y))] ?? 0;
  let support = wall <= below ? wall : 0;
  for (const solid of land.solids) {
    if (x < solid.x || y < solid.y || x > solid.x + solid.width || y > solid.y + solid.depth) continue;
    const top = topOf(solid, x, y);
    if (top <= below) support = Math.max(support, top);
  }
  return support;
}

function topOf(solid: Solid, x: number, y: number): number {
  const [east, south] = [(x - solid.x) / solid.width, (y - solid.y) / solid.depth];
  const share = solid.rises ? { east, south, west: 1 - east, north: 1 - south }[solid.rises] : 1;
  return solid.z + solid.height * share;
}

function toSolid(solid: Solid, { origin, direction }: Ray, range: number, margin: number): number {
  stretch
    .begin(range)
    .between(origin.x, direction.x, solid.x - margin, solid.x + solid.width + margin)
    .between(origin.z, direction.z, solid.y - margin, solid.y + solid.depth + margin)
    .between(origin.y, direction.y, solid.z - margin, solid.z + solid.height + margin);
  if (!solid.rises || stretch.from > stretch.to) return stretch.entry(range);
  const top = topOf(solid, origin.x, origin.z);
  const climb = topOf(solid, origin.x + direction.x, origin.z + direction.z) - top;
  const steepness = solid.height / (solid.rises === "east" || solid.rises === "west" ? solid.width : solid.depth);
  return stretch.under(origin.y - top - margin * Math.hypot(1, steepness), direction.y - climb).entry(range);
}

/** Takes the ray a cell at a time. Within half a cell of a point, it can meet only the cells round that. */
function toWall(land: Land, { origin, direction }: Ray, range: number, margin: number): number {
  const { barriers } = land;
  let clear = range;
  for (let along = 0; barriers && along < clear + 0.5; along++) {
    const [x, y] = [Math.floor(origin.x + direction.x * along), Math.floor(origin.z + direction.z * along)];
    for (let near = 0; near < 9; near++) {
      const [column, row] = [x + (near % 3) - 1, y + Math.floor(near / 3) - 1];
      const height = barriers[kindAt(land, column, row)];
      if (height === 0) continue;
      clear = stretch
        .begin(clear)
        .between(origin.x, direction.x, column - margin, column + 1 + margin)
        .between(origin.z, direction.z, row - margin, row + 1 + margin)
        .under(origin.y - height - margin, direction.y)
        .entry(clear);
    }
  }
  return clear;
}
