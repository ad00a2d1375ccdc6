// Where a moving point is inside one convex shape, found plane by plane. A cylinder against a shape is a point against
// that shape with each plane moved out by the cylinder's reach. A point on a plane is outside.
import { NORMAL, NORMAL_BITS, Triple, triple } from "../maths/triple";
import { Rise } from "../pack/space-tables";
import { Box } from "./box";

/** Times along a move are fractions of this. */
export const WHOLE_BITS = 30;
export const WHOLE = 1 << WHOLE_BITS;
/** A move stops this far short of a slanted plane, to leave room for rounding. At any other it is exact. */
const SKIN = 4;
/** The cosines of one, two and three sixteenths of a turn. They round a box's upright edges. */
const COSINES = memory.data<i32>([15500127, 11863284, 6420364]);

const slope = triple();

/** An upright cylinder that moves in a straight line. `from` is the middle of its base. */
@final
@unmanaged
export class Stroke {
  from: Triple;
  offset: Triple;
  radius: i32;
  height: i32;
  /** Props that it passes through, or `NONE`. */
  ignored: i32;
  alsoIgnored: i32;
  /** Whether a prop that it starts in stops it only from going deeper. */
  escapes: bool;
}

@final
@unmanaged
export class Passage {
  /** When it goes in, which is -1 if it starts inside, and when it comes out. */
  enters: i32;
  leaves: i32;
  /** When it must stop to stay outside. */
  stops: i32;
  /** Of the plane that it goes in by. */
  normal: Triple;
  slanted: bool;
  /** The slot of the prop that it goes into, or `NONE`. */
  prop: i32;

  begin(): void {
    this.enters = -1;
    this.leaves = i32.MAX_VALUE;
  }

  /** Whether a stroke is ever inside a box that is wider by `girth` all round. Of planes that tie, the first counts. */
  through(stroke: Stroke, box: Box, girth: i32): bool {
    const from = stroke.from;
    const offset = stroke.offset;
    const radius = <i64>(stroke.radius + girth);
    this.begin();
    return (
      this.square(<i64>from.z - box.maxZ, offset.z, 0, 0, NORMAL) &&
      this.square(<i64>box.minZ - from.z - stroke.height, -offset.z, 0, 0, -NORMAL) &&
      (box.rises == Rise.None || this.ramp(stroke, box)) &&
      this.square(<i64>from.x - box.maxX - radius, offset.x, NORMAL, 0, 0) &&
      this.square(<i64>box.minX - from.x - radius, -offset.x, -NORMAL, 0, 0) &&
      this.square(<i64>from.y - box.maxY - radius, offset.y, 0, NORMAL, 0) &&
      this.square(<i64>box.minY - from.y - radius, -offset.y, 0, -NORMAL, 0) &&
      // A ray's radius of one is there to close seams, and rounding it would open the corner between two cells.
      (radius <= 1 || this.edges(stroke, box, radius))
    );
  }

  private ramp(stroke: Stroke, box: Box): bool {
    const alongX = box.rises == Rise.East || box.rises == Rise.West;
    const forwards = box.rises == Rise.East || box.rises == Rise.South;
    const rise = forwards ? box.minZ - box.maxZ : box.maxZ - box.minZ;
    if (alongX) slope.set(rise, 0, box.maxX - box.minX);
    else slope.set(0, rise, box.maxY - box.minY);
    slope.normalise();
    const x = <i64>stroke.from.x - (forwards ? box.maxX : box.minX);
    const y = <i64>stroke.from.y - (forwards ? box.maxY : box.minY);
    const reach = <i64>stroke.radius * abs(slope.x + slope.y);
    const gap = x * slope.x + y * slope.y + (<i64>stroke.from.z - box.maxZ) * slope.z - reach;
    return this.slant(gap, stroke.offset, slope.x, slope.y, slope.z);
  }

  private edges(stroke: Stroke, box: Box, radius: i64): bool {
    for (let corner = 0; corner < 4; corner++) {
      const x = <i64>stroke.from.x - (corner & 1 ? box.maxX : box.minX);
      const y = <i64>stroke.from.y - (corner & 2 ? box.maxY : box.minY);
      for (let facet = 0; facet < 3; facet++) {
        const normalX = load<i32>(COSINES + facet * 4) * (corner & 1 ? 1 : -1);
        const normalY = load<i32>(COSINES + (2 - facet) * 4) * (corner & 2 ? 1 : -1);
        const gap = x * normalX + y * normalY - (radius << NORMAL_BITS);
        if (!this.slant(gap, stroke.offset, normalX, normalY, 0)) return false;
      }
    }
    return true;
  }

  private square(gap: i64, change: i32, x: i32, y: i32, z: i32): bool {
    return this.plane(gap, gap + change, 0, x, y, z);
  }

  /** This `gap` is multiplied by `NORMAL`. */
  slant(gap: i64, offset: Triple, x: i32, y: i32, z: i32): bool {
    const change = <i64>offset.x * x + <i64>offset.y * y + <i64>offset.z * z;
    return this.plane(gap >> NORMAL_BITS, (gap + change) >> NORMAL_BITS, SKIN, x, y, z);
  }

  /** Takes how far the two ends are outside a plane. Gives whether any of the stroke may still be in the shape. */
  private plane(before: i64, after: i64, skin: i32, x: i32, y: i32, z: i32): bool {
    if (before < 0 == after < 0) return before < 0;
    const crosses = <i32>((before << WHOLE_BITS) / (before - after));
    if (before < 0) {
      this.leaves = min(this.leaves, crosses);
    } else if (crosses > this.enters) {
      this.enters = crosses;
      this.stops = <i32>((max(0, before - skin) << WHOLE_BITS) / (before - after));
      this.normal.set(x, y, z);
      this.slanted = skin != 0;
    }
    return this.enters < this.leaves;
  }
}
