// The shapes of props as they are drawn. All of it is in the scene's axes, where y is up.
import { Quaternion, Ray, Vector3 } from "three";

export interface Bounds {
  /** Half of its length forwards, upwards and rightwards. Unturned, it faces +x. */
  readonly half: Vector3;
  /** A ball, which fills that cube. */
  readonly round: boolean;
}

export interface Placing {
  readonly centre: Vector3;
  readonly turn: Quaternion;
}

export interface Box extends Bounds, Placing {}

export const UP = new Vector3(0, 1, 0);
const AXES = ["x", "y", "z"] as const;
const [local, back] = [new Ray(), new Quaternion()];

/** The turn of something upright that has a facing. */
export function turnOf(yaw: number): Quaternion {
  return new Quaternion().setFromAxisAngle(UP, -yaw);
}

export function copyOf({ centre, turn, half, round }: Box): Box {
  return { centre: centre.clone(), turn: turn.clone(), half, round };
}

export function toLocal({ centre, turn }: Placing, point: Vector3): Vector3 {
  return point.clone().sub(centre).applyQuaternion(back.copy(turn).conjugate());
}

export function toWorld({ centre, turn }: Placing, point: Vector3): Vector3 {
  return point.clone().applyQuaternion(turn).add(centre);
}

/** How far it reaches from its centre along a direction of length one. */
export function reachAlong({ half, round, turn }: Omit<Box, "centre">, direction: Vector3): number {
  const { x, y, z } = direction.clone().applyQuaternion(back.copy(turn).conjugate());
  return round ? half.x : Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z;
}

/** How far along a ray it enters. Infinite if it never does, or if it starts inside. */
export function entryIntoBox({ centre, turn, half, round }: Box, ray: Ray): number {
  const origin = local.origin.subVectors(ray.origin, centre).applyQuaternion(back.copy(turn).conjugate());
  const way = local.direction.copy(ray.direction).applyQuaternion(back);
  let [from, to] = [-Infinity, Infinity];
  if (round) from = -origin.dot(way) - Math.sqrt(origin.dot(way) ** 2 - origin.lengthSq() + half.x ** 2);
  else {
    for (const axis of AXES) {
      const [one, other] = [(-half[axis] - origin[axis]) / way[axis], (half[axis] - origin[axis]) / way[axis]];
      [from, to] = [Math.max(from, Math.min(one, other)), Math.min(to, Math.max(one, other))];
    }
  }
  return from >= 0 && from <= to ? from : Infinity;
}

/** The way out of the face that is nearest to a point. */
export function normalAt(box: Box, point: Vector3): Vector3 {
  if (box.round) return point.clone().sub(box.centre).normalize();
  const inside = toLocal(box, point);
  const out = (axis: (typeof AXES)[number]): number => Math.abs(inside[axis]) - box.half[axis];
  const face = AXES.reduce((best, axis) => (out(axis) > out(best) ? axis : best));
  return Object.assign(new Vector3(), { [face]: Math.sign(inside[face]) }).applyQuaternion(box.turn);
}
