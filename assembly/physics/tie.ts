// A hinge or a rope as the solver sees it. A weld needs no solving, since what it joins is one body.
import { NORMAL } from "../maths/triple";
import { reserve } from "../memory/scratch";
import { NONE } from "../state/pool";
import { Body, FINE_BITS, RATE, shareOf, Trait } from "./body";
import { readTriple } from "./joints";
import { firstOf, secondOf } from "./links";
import { readTurn, toWorld } from "./pose";
import { quaternion } from "./quaternion";
import { bodyOf } from "./roster";
import { Joints, MAX_IMPULSE } from "./state-tables";
import { Joint } from "./units";
import { Vec, vec } from "./vec";

const turn = quaternion();
const work = vec();

/** One end of a tie. Its vectors follow its fields in memory. */
@final
@unmanaged
export class End {
  body: Body;
  /** Negative for the second end. */
  share: i32;

  @inline private part(index: usize): Vec {
    return changetype<Vec>(changetype<usize>(this) + offsetof<End>() + index * offsetof<Vec>());
  }

  /** From its body's centre, and a hinge's pin: as the tick began, and now. */
  @inline get startArm(): Vec {
    return this.part(0);
  }

  @inline get startPin(): Vec {
    return this.part(1);
  }

  @inline get arm(): Vec {
    return this.part(2);
  }

  @inline get pin(): Vec {
    return this.part(3);
  }

  follow(): void {
    this.arm.copy(this.startArm);
    this.pin.copy(this.startPin);
    if (this.body.grams == 0) return;
    this.body.rotation.rotate(this.arm);
    this.body.rotation.rotate(this.pin);
  }
}

const END_BYTES = offsetof<End>() + 4 * offsetof<Vec>();

@final
@unmanaged
export class Tie {
  joint: i32;
  kind: Joint;

  @inline private part(index: usize): Vec {
    return changetype<Vec>(changetype<usize>(this) + offsetof<Tie>() + index * offsetof<Vec>());
  }

  /** What it gives its first body in a substep. */
  @inline get impulse(): Vec {
    return this.part(0);
  }

  @inline get torque(): Vec {
    return this.part(1);
  }

  /** From the second end to the first, as the tick began. */
  @inline get startSpan(): Vec {
    return this.part(2);
  }

  @inline get first(): End {
    return changetype<End>(this.part(3));
  }

  @inline get second(): End {
    return changetype<End>(changetype<usize>(this.first) + END_BYTES);
  }

  /** The same now, as the velocity that would cover it in a substep. */
  readSpan(into: Vec): Vec {
    work.copy(this.startSpan).add(this.first.arm).subtract(this.first.startArm);
    work.subtract(this.second.arm).add(this.second.startArm);
    const factor = <i64>(RATE << FINE_BITS);
    into.set(work.x * factor, work.y * factor, work.z * factor);
    return into.add(this.first.body.moved).subtract(this.second.body.moved);
  }
}

const TIE_BYTES = offsetof<Tie>() + 3 * offsetof<Vec>() + 2 * END_BYTES;
const TIES = reserve(<u64>Joints.table.capacity * TIE_BYTES);
export let tieCount = 0;

export function tieAt(index: i32): Tie {
  if (CHECKED) assert(<u32>index < <u32>Joints.table.capacity, "there is no such tie");
  return changetype<Tie>(TIES + <usize>index * TIE_BYTES);
}

export function clearTies(): void {
  tieCount = 0;
}

export function addTie(joint: i32): void {
  const tie = tieAt(tieCount++);
  tie.joint = joint;
  tie.kind = <Joint>Joints.kind[joint];
  readTriple(Joints.firstPoint, joint, tie.first.startArm);
  readTriple(Joints.secondPoint, joint, tie.second.startArm);
  readTriple(Joints.firstAxis, joint, tie.first.startPin);
  readTriple(Joints.secondAxis, joint, tie.second.startPin);
  tie.startSpan.copy(placeEnd(tie.first, firstOf(joint))).subtract(placeEnd(tie.second, secondOf(joint)));
  tie.first.share = shareOf(tie.first.body.grams, tie.second.body.grams);
  tie.second.share = tie.first.share - NORMAL;
  readTriple(Joints.impulses, joint * 2, tie.impulse);
  readTriple(Joints.impulses, joint * 2 + 1, tie.torque);
}

/** Takes an end from its entity's axes to the world's. Gives its place. */
function placeEnd(end: End, slot: i32): Vec {
  end.body = bodyOf(slot);
  work.copy(end.startArm);
  if (slot != NONE) {
    toWorld(slot, work);
    readTurn(slot, turn).rotate(end.startPin);
  }
  end.startArm.set(0, 0, 0);
  if (end.body.grams == 0) return work;
  end.startArm.copy(work).subtract(end.body.centre);
  end.body.traits |= Trait.Jointed;
  return work;
}

export function keepTie(tie: Tie): void {
  keep(tie.joint * 6, tie.impulse);
  keep(tie.joint * 6 + 3, tie.torque);
}

function keep(at: i32, impulse: Vec): void {
  impulse.limit(MAX_IMPULSE);
  Joints.impulses[at] = <i32>impulse.x;
  Joints.impulses[at + 1] = <i32>impulse.y;
  Joints.impulses[at + 2] = <i32>impulse.z;
}
