// A flat wall or floor that is made of several shapes gives one manifold. Solved in turn, two would set a box turning.
import { ONE } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { along, spare } from "./hull";
import { Manifold, MANIFOLD_BYTES, Point } from "./manifold";
import { cornerAt, count, keepWidest, setCount } from "./outline";

const SAME_WAY = NORMAL - 64;
const SAME_PLANE = ONE / 256;

const first = changetype<Manifold>(memory.data(<i32>MANIFOLD_BYTES, 4));
const normal = spare();
const u = spare();
const v = spare();
const arm = spare();

/** Both are against the world. Gives whether they lie in one plane, and the first now stands for both. */
export function merge(into: Manifold, other: Manifold, key: i32): bool {
  if (along(into.readNormal(normal), other.readNormal(u)) < SAME_WAY) return false;
  if (abs(planeOf(into.point(0)) - planeOf(other.point(0))) > SAME_PLANE) return false;
  memory.copy(changetype<usize>(first), changetype<usize>(into), MANIFOLD_BYTES);
  v.cross(normal, u.squareTo(normal), NORMAL_BITS);
  // Two shapes name their points alike.
  for (let index = 0; index < other.count; index++) other.point(index).feature ^= (key * 0x9e3779b1) >>> 16;
  setCount(first.count + other.count);
  for (let index = 0; index < count; index++) {
    const point = pointAt(index, other);
    arm.set(point.x, point.y, point.z);
    cornerAt(index).set(along(arm, u), along(arm, v), point.gap, index, 0);
  }
  keepWidest();
  into.count = count;
  for (let index = 0; index < count; index++) into.point(index).copy(pointAt(cornerAt(index).from, other));
  return true;
}

function pointAt(index: i32, other: Manifold): Point {
  return index < first.count ? first.point(index) : other.point(index - first.count);
}

function planeOf(point: Point): i64 {
  return along(arm.set(point.x, point.y, point.z), normal) - point.gap;
}
