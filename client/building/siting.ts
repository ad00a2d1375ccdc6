// Where a prop would go for a look in some direction. All of it is in the scene's axes, where y is up.
import { Ray, Vector3 } from "three";
import type { Land } from "../terrain/land.ts";
import { clearance, supportAt } from "../terrain/obstacles.ts";
import { entryIntoBox, normalAt, reachAlong, turnOf, UP, type Bounds, type Box } from "./box.ts";
import { GAP_CELLS, gridOf, isSlab, snap, type Site } from "./snapping.ts";

export interface Surroundings {
  readonly land: Land;
  readonly props: readonly Box[];
}

export interface Surface {
  readonly point: Vector3;
  readonly normal: Vector3;
  readonly prop?: Box;
}

/** The upward part of the normal of the steepest surface that things are stood on. */
const LEVEL = 0.6;
/** Nobody sees the top of a wall from the ground, so a look at this share of its side, from the top, means its top. */
const TOP_SHARE = { slab: 0.5, other: 0.12 };
/** A slab also finds a top from a look that passes this far over it. */
const OVER_CELLS = 1.2;
const PROBE_CELLS = 0.01;

/** The first thing that a ray meets. */
export function surfaceAlong({ land, props }: Surroundings, ray: Ray, range: number): Surface | undefined {
  let [distance, prop]: [number, Box?] = [clearance(land, ray, range)];
  for (const box of props) {
    const entry = entryIntoBox(box, ray);
    if (entry < distance) [distance, prop] = [entry, box];
  }
  if (distance >= range) return undefined;
  const point = ray.at(distance, new Vector3());
  return { point, prop, normal: prop ? normalAt(prop, point) : normalOfLand(land, ray, distance) };
}

/** The land's sides all face along the axes, so a short step towards each finds the one that was met. */
function normalOfLand(land: Land, ray: Ray, distance: number): Vector3 {
  const before = ray.at(distance - PROBE_CELLS, new Vector3());
  const { x, y, z } = ray.direction;
  const ways = [new Vector3(0, -1, 0), new Vector3(Math.sign(x), 0, 0), new Vector3(0, 0, Math.sign(z))];
  const met = ways.find((way) => clearance(land, new Ray(before, way), 3 * PROBE_CELLS) < 3 * PROBE_CELLS);
  return met?.negate() ?? new Vector3(0, -Math.sign(y), 0);
}

export interface Wish {
  readonly bounds: Bounds;
  readonly yaw: number;
  /** How far along the ray it may be. */
  readonly range: number;
  readonly snaps: boolean;
}

export function siteFor(around: Surroundings, ray: Ray, wish: Wish): Site {
  const { bounds, yaw, range, snaps } = wish;
  const surface = (snaps && topAlong(around, ray, wish)) || surfaceAlong(around, ray, range);
  const site = {
    foot: footOn(around, surface ?? { point: ray.at(range, new Vector3()), normal: new Vector3() }, wish),
    yaw,
  };
  const snapped = snaps && !bounds.round ? snap(site, bounds.half, around.props) : undefined;
  return clearOfLand(around.land, snapped ?? site, bounds);
}

/** The top of a prop whose upper part is looked at. A slab reaches from there towards the one who looks. */
function topAlong(around: Surroundings, ray: Ray, { bounds, range }: Wish): Surface | undefined {
  const slab = isSlab(bounds.half);
  const seen = surfaceAlong(around, ray, range) ?? (slab ? overTops(around, ray, range) : undefined);
  if (!seen?.prop || Math.abs(seen.normal.y) > LEVEL || gridOf(seen.prop) === undefined) return undefined;
  const { point, normal, prop } = seen;
  const height = 2 * reachAlong(prop, UP);
  const top = prop.centre.y + height / 2;
  // Slabs are laid side by side.
  if (slab && height < 3 * bounds.half.y) return undefined;
  if (top - point.y > height * TOP_SHARE[slab ? "slab" : "other"]) return undefined;
  const out = slab ? Math.min(bounds.half.x, bounds.half.z) : 0;
  const inwards = Math.min(reachAlong(prop, normal), Math.max(bounds.half.x, bounds.half.z));
  return {
    point: point
      .clone()
      .addScaledVector(normal, out - inwards)
      .setY(top),
    normal: UP,
    prop,
  };
}

function overTops({ land, props }: Surroundings, ray: Ray, range: number): Surface | undefined {
  const raised = props.map((box) => ({ ...box, centre: box.centre.clone().addScaledVector(UP, OVER_CELLS) }));
  const seen = surfaceAlong({ land, props: raised }, ray, range);
  return seen?.prop && { ...seen, prop: props[raised.indexOf(seen.prop)] };
}

/** On a floor it stands where it is pointed. Otherwise it stands clear of the surface, on whatever is below. */
function footOn(around: Surroundings, { point, normal, prop }: Surface, { bounds, yaw }: Wish): Vector3 {
  if (normal.y > LEVEL) return point.clone();
  const out = normal.clone().setY(0).normalize();
  const foot = point.clone().addScaledVector(out, reachAlong({ ...bounds, turn: turnOf(yaw) }, out) + GAP_CELLS);
  const level = prop && isSlab(bounds.half) && isSlab(prop.half) && normal.y > -LEVEL;
  if (level) return foot.setY(prop.centre.y - reachAlong(prop, UP));
  const down = new Ray(foot.clone().addScaledVector(UP, -GAP_CELLS), UP.clone().negate());
  return surfaceAlong(around, down, foot.y + 1)?.point ?? foot.setY(0);
}

/** On a slope or by a low step, it rises until its corners are out of the ground. */
function clearOfLand(land: Land, { foot, yaw }: Site, { half }: Bounds): Site {
  const step = foot.y + Math.hypot(half.x, half.z) / 2;
  const heights = [-1, 1].flatMap((along) =>
    [-1, 1].map((across) => {
      const corner = new Vector3(along * half.x, 0, across * half.z).applyQuaternion(turnOf(yaw)).add(foot);
      return supportAt(land, corner.x, corner.z, step);
    }),
  );
  return { foot: foot.clone().setY(Math.max(foot.y, ...heights)), yaw };
}
