// A body as the solver sees it, for one tick: a rigid entity, or a welded group of them.
//
// Speeds, spins and impulses here have `NORMAL_BITS` fraction bits. An impulse between two bodies is measured by the
// change that it would make to the speed between their centres, and each takes a share of that. So masses appear only
// as shares, and no size of mass can overflow anything.
import { CELL_BITS, HALF } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { reserve } from "../memory/scratch";
import { MAX_BODIES } from "./links";
import { Quaternion } from "./quaternion";
import { rounded, Vec } from "./vec";
import { quotient } from "./wide";

/** Substeps a second, whatever the tick rate, so that things are as stiff in one game as in another. */
export const RATE = 240;
/** The fraction bits that the solver has beyond the state's. */
export const FINE_BITS = NORMAL_BITS - CELL_BITS;
export const INERTIA_BITS = 20;

export enum Trait {
  /** It has no weight in this tick. */
  Carried = 1,
  Jointed = 2,
  /** It may not fall asleep. */
  Restless = 4,
  /** Its contacts did not fit in their pool, so it stays where it is. */
  Stalled = 8,
  /** It is a ball, and something bore on it. */
  Rolling = 16,
}

const VEC_BYTES = offsetof<Vec>();
/** A body's vectors follow its fields in memory. */
const PARTS_START: usize = 88;

@final
@unmanaged
export class Body {
  /** The inverse of its inertia for each unit of its mass, along the world's axes. It is symmetric. */
  xx: i64;
  xy: i64;
  xz: i64;
  yy: i64;
  yz: i64;
  zz: i64;
  /** Zero for what cannot move. */
  grams: i64;
  /** No part of it is further than this from its centre. */
  radius: i64;
  /** Its entities are consecutive in `members`. */
  firstMember: i32;
  memberCount: i32;
  traits: i32;
  restTicks: i32;
  /** A body of its island that is nearer to the root, or itself. */
  leader: Body;
  /** In a root, the least `restTicks` of its island. */
  islandRestTicks: i32;

  @inline private part(index: usize): Vec {
    return changetype<Vec>(changetype<usize>(this) + PARTS_START + index * VEC_BYTES);
  }

  @inline get velocity(): Vec {
    return this.part(0);
  }

  @inline get spin(): Vec {
    return this.part(1);
  }

  /** The sums of those two over the substeps so far, which are `RATE` times how far it has gone and turned. */
  @inline get moved(): Vec {
    return this.part(2);
  }

  @inline get turned(): Vec {
    return this.part(3);
  }

  /** What all its contacts together add to its velocity and its spin in a substep. */
  @inline get lift(): Vec {
    return this.part(4);
  }

  @inline get twist(): Vec {
    return this.part(5);
  }

  /** Its centre of mass as the tick began, in the state's units. */
  @inline get centre(): Vec {
    return this.part(6);
  }

  /** Since the tick began. Only in a jointed body is it kept up to date between substeps. */
  @inline get rotation(): Quaternion {
    return changetype<Quaternion>(this.part(7));
  }

  /** Takes its share of an impulse and of a torque about its centre. */
  @inline push(share: i64, x: i64, y: i64, z: i64, aboutX: i64, aboutY: i64, aboutZ: i64): void {
    const velocity = this.velocity;
    velocity.x += rounded(x * share);
    velocity.y += rounded(y * share);
    velocity.z += rounded(z * share);
    const a = rounded(aboutX * share);
    const b = rounded(aboutY * share);
    const c = rounded(aboutZ * share);
    const spin = this.spin;
    spin.x += (this.xx * a + this.xy * b + this.xz * c) >> INERTIA_BITS;
    spin.y += (this.xy * a + this.yy * b + this.yz * c) >> INERTIA_BITS;
    spin.z += (this.xz * a + this.yz * b + this.zz * c) >> INERTIA_BITS;
  }

  /** The same for an impulse at the end of an arm, and a torque besides. */
  @inline pushAt(share: i64, armX: i64, armY: i64, armZ: i64, impulse: Vec, torque: Vec): void {
    const x = impulse.x;
    const y = impulse.y;
    const z = impulse.z;
    const aboutX = torque.x + ((armY * z - armZ * y + HALF) >> CELL_BITS);
    const aboutY = torque.y + ((armZ * x - armX * z + HALF) >> CELL_BITS);
    const aboutZ = torque.z + ((armX * y - armY * x + HALF) >> CELL_BITS);
    this.push(share, x, y, z, aboutX, aboutY, aboutZ);
  }

  /** The spin that its share of a torque gives it. The torque is below 2^30, or no more than its size accounts for. */
  @inline respond(share: i64, torque: Vec, into: Vec): Vec {
    const a = rounded(torque.x * share);
    const b = rounded(torque.y * share);
    const c = rounded(torque.z * share);
    return into.set(
      (this.xx * a + this.xy * b + this.xz * c) >> INERTIA_BITS,
      (this.xy * a + this.yy * b + this.yz * c) >> INERTIA_BITS,
      (this.xz * a + this.yz * b + this.zz * c) >> INERTIA_BITS,
    );
  }
}

const BODY_BYTES = PARTS_START + 7 * VEC_BYTES + offsetof<Quaternion>();
const BODIES = reserve(<u64>(MAX_BODIES + 1) * BODY_BYTES);

/** Body 0 stands for all that cannot move. It stays blank. */
export function bodyAt(index: i32): Body {
  if (CHECKED) assert(<u32>index <= <u32>MAX_BODIES, "there is no such body");
  return changetype<Body>(BODIES + <usize>index * BODY_BYTES);
}

/** The share that a body takes of an impulse between itself and another. A mass of zero cannot move. */
export function shareOf(grams: i64, otherGrams: i64): i32 {
  if (grams == 0 || otherGrams == 0) return grams == 0 ? 0 : NORMAL;
  return grams == otherGrams ? NORMAL / 2 : <i32>quotient(otherGrams, grams + otherGrams, NORMAL_BITS);
}
