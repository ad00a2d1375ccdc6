// The world's static shapes as hulls.
import { Box } from "../geometry/box";
import { FIRST_SOLID_KEY } from "../geometry/shapes";
import { NORMAL_BITS } from "../maths/triple";
import { Rise } from "../pack/space-tables";
import { along, Form, Hull, HULL_BYTES, slope, spare } from "./hull";

const piece = changetype<Hull>(memory.data(<i32>HULL_BYTES, 8));
const run = spare();

/** It holds until the next call, and so does `slope`. */
export function pieceOf(box: Box): Hull {
  if (box.rises == Rise.None) {
    piece.fill(box, box.key < FIRST_SOLID_KEY ? Form.Plane : Form.Box);
  } else {
    piece.fill(box, Form.Ramp);
    laySlope(box.rises);
  }
  return piece;
}

/** The slope runs through the middle of the bounds, and its box is as deep as the ramp's bottom edge lies. */
function laySlope(rises: Rise): void {
  const alongX = rises == Rise.East || rises == Rise.West;
  const sign = rises == Rise.East || rises == Rise.South ? 1 : -1;
  const halves = piece.halves;
  run.set(alongX ? halves.x * sign : 0, alongX ? 0 : halves.y * sign, halves.z);
  const uphill = slope.axis(0).copy(run).normalise();
  const level = slope.axis(1).set(-uphill.y, uphill.x, 0).normalise();
  const normal = slope.axis(2).cross(uphill, level, NORMAL_BITS);
  slope.halves.set(along(run, uphill), alongX ? halves.y : halves.x, along(run.set(0, 0, halves.z), normal));
  slope.centre.copy(piece.centre).addScaled(normal, -slope.halves.z);
}
