// Where a box meets a face of another: its own nearest face, cut to the outline of that one.
import { ONE } from "../maths/fixed";
import { Vec } from "../physics/vec";
import { after, along, blend, Hull, partOf, signed, spare } from "./hull";
import { Manifold } from "./manifold";
import { cornerAt, count, cut, dropAbove, keepWidest, setCount } from "./outline";
import { greatest } from "./separation";

/** A corner that is this little outside the outline is kept, so that those of a neat stack keep their names. */
const OVERHANG = ONE / 256;

const outwards = spare();
const offset = spare();
const leaning = spare();
const middle = spare();
const across = spare();
const down = spare();
const onFace = spare();
const onBox = spare();

/**
 * Fills a manifold of `box` against the face of `owner` that lies along an axis, on the side that `normal` points to.
 * Points further off than `margin` are left out. `name` is the highest bits of their features.
 */
export function clipToFace(
  box: Hull,
  owner: Hull,
  axis: i32,
  normal: Vec,
  margin: i64,
  name: i32,
  into: Manifold,
): void {
  const u = owner.axis(after(axis));
  const v = owner.axis(after(after(axis)));
  const side = owner.axis(axis).dot(normal);
  into.begin(signed(outwards.copy(owner.axis(axis)), side));
  offset.copy(box.centre).subtract(owner.centre);
  const faces = name | ((axis * 2 + i32(side < 0)) << 9) | (takeNearestFace(box, u, v) << 6);
  cutToOutline(owner.half(after(axis)) + OVERHANG, owner.half(after(after(axis))) + OVERHANG);
  const height = owner.half(axis);
  dropAbove(height + margin);
  keepWidest();
  for (let index = 0; index < count; index++) {
    const corner = cornerAt(index);
    blend(onFace, u, corner.u, v, corner.v, outwards, height);
    onBox
      .copy(onFace)
      .subtract(offset)
      .addScaled(outwards, corner.w - height);
    into.add(onBox, onFace, corner.w - height, faces | (corner.from << 3) | corner.to);
  }
}

/** Gives which of the box's faces it is. */
function takeNearestFace(box: Hull, u: Vec, v: Vec): i32 {
  box.inward(leaning.copy(outwards));
  const axis = greatest(middle.set(abs(leaning.x), abs(leaning.y), abs(leaning.z)));
  const backwards = partOf(leaning, axis) > 0;
  toFrame(middle.copy(offset).addScaled(box.axis(axis), backwards ? -box.half(axis) : box.half(axis)), u, v);
  toFrame(across.set(0, 0, 0).addScaled(box.axis(after(axis)), box.half(after(axis))), u, v);
  toFrame(down.set(0, 0, 0).addScaled(box.axis(after(after(axis))), box.half(after(after(axis)))), u, v);
  cornerAt(0).set(middle.x + across.x + down.x, middle.y + across.y + down.y, middle.z + across.z + down.z, 3, 0);
  cornerAt(1).set(middle.x - across.x + down.x, middle.y - across.y + down.y, middle.z - across.z + down.z, 0, 1);
  cornerAt(2).set(middle.x - across.x - down.x, middle.y - across.y - down.y, middle.z - across.z - down.z, 1, 2);
  cornerAt(3).set(middle.x + across.x - down.x, middle.y + across.y - down.y, middle.z + across.z - down.z, 2, 3);
  setCount(4);
  return axis * 2 + i32(backwards);
}

function toFrame(vector: Vec, u: Vec, v: Vec): void {
  vector.set(along(vector, u), along(vector, v), along(vector, outwards));
}

function cutToOutline(halfU: i64, halfV: i64): void {
  const reachU = abs(across.x) + abs(down.x);
  const reachV = abs(across.y) + abs(down.y);
  if (middle.x + reachU > halfU) cut(0, 1, 0, halfU);
  if (reachU - middle.x > halfU) cut(1, -1, 0, halfU);
  if (middle.y + reachV > halfV) cut(2, 0, 1, halfV);
  if (reachV - middle.y > halfV) cut(3, 0, -1, halfV);
}
