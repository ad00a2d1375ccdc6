// Whether there is room for a prop that is not there yet.
import { findShapes, Layer, shapes } from "../geometry/shapes";
import { quaternion } from "../physics/quaternion";
import { doomed } from "../state/handles";
import { Types } from "../pack/tables";
import { countSpans, spanEnd, spanStart } from "../state/passive";
import { Entities } from "../state/tables";
import { boundsOf, findProps, hullOf, nearProps } from "./broad";
import { faceTowards, isSolidCharacter, shapeCharacter } from "./characters";
import { Form, Hull, HULL_BYTES } from "./hull";
import { pieceOf } from "./pieces";
import { separate } from "./separation";

const planned = changetype<Hull>(memory.data(<i32>HULL_BYTES, 8));
const character = changetype<Hull>(memory.data(<i32>HULL_BYTES, 8));
const turn = quaternion();

/** Whether a rigid type, upright about a centre, is deeper than `tolerance` in the world, a prop or a character. */
export function overlapsAnything(type: i32, location: i32, x: i32, y: i32, z: i32, yaw: i32, tolerance: i32): bool {
  planned.shapeAs(type, turn.about(2, yaw));
  planned.centre.set(x, y, z);
  const shapeCount = findShapes(location, boundsOf(planned, 0), Layer.Static | Layer.Footprint);
  for (let index = 0; index < shapeCount; index++) if (overlaps(pieceOf(shapes[index]), tolerance)) return true;
  for (let index = 0, count = findProps(location, boundsOf(planned, 0)); index < count; index++) {
    if (!doomed[nearProps[index]] && overlaps(hullOf(nearProps[index]), tolerance)) return true;
  }
  for (let span = 0, spans = countSpans(); span < spans; span++) {
    for (let slot = spanStart(span), end = spanEnd(span); slot < end; slot++) {
      if (<i32>Entities.location[slot] == location && overlapsCharacter(slot, tolerance)) return true;
    }
  }
  return false;
}

function overlapsCharacter(slot: i32, tolerance: i32): bool {
  const reach = planned.halves.x + planned.halves.y + Types.radius[Entities.type[slot]];
  if (max(abs(planned.centre.x - Entities.x[slot]), abs(planned.centre.y - Entities.y[slot])) > reach) return false;
  if (!isSolidCharacter(slot)) return false;
  shapeCharacter(slot, 0, character);
  faceTowards(character, planned);
  return overlaps(character, tolerance);
}

function overlaps(other: Hull, tolerance: i32): bool {
  return (other.form == Form.Sphere ? separate(other, planned, 0) : separate(planned, other, 0)) < -tolerance;
}
