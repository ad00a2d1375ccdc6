// A tick as many short steps with one pass each, which holds a pile better than one step with many passes.
//
// Each substep begins by giving every body what its contacts gave it in the last. That sum is kept with the body, as
// `lift` and `twist`, so it costs nothing for each contact: a pass's changes to the body's motion are added to it.
import { Settings } from "../pack/tables";
import { Body, bodyAt, FINE_BITS, RATE, Trait } from "./body";
import { contactAt, contactCount } from "./contact";
import { finishContact, Pass, pushContacts, warmContact } from "./contact-solver";
import { Physics } from "./pack-tables";
import { topSpeed } from "./pose";
import { bodyCount } from "./roster";
import { tieAt, tieCount } from "./tie";
import { followBodies, solveTie, warmTie } from "./tie-solver";
import { MAX_SPIN } from "./units";

export function runSubsteps(): void {
  warmContacts();
  for (let left = RATE / <i32>Settings.ticksPerSecond[0]; left > 0; left--) {
    accelerate();
    if (tieCount > 0) pullTies();
    pushContacts();
    advance();
  }
  for (let index = 0; index < tieCount; index++) {
    followBodies(tieAt(index));
    solveTie(tieAt(index), true);
  }
  for (let index = 0; index < contactCount; index++) finishContact(contactAt(index), Pass.Relax);
}

/** While a pass is being measured, `lift` and `twist` are short by the motion with which it began. */
function beginMeasuring(body: Body): void {
  body.lift.subtract(body.velocity);
  body.twist.subtract(body.spin);
}

function endMeasuring(body: Body): void {
  body.lift.add(body.velocity);
  body.twist.add(body.spin);
}

function warmContacts(): void {
  for (let index = 1; index <= bodyCount; index++) beginMeasuring(bodyAt(index));
  for (let index = 0; index < contactCount; index++) warmContact(contactAt(index));
  for (let index = 1; index <= bodyCount; index++) {
    const body = bodyAt(index);
    endMeasuring(body);
    body.velocity.subtract(body.lift);
    body.spin.subtract(body.twist);
  }
}

function accelerate(): void {
  const fall = ((<i64>Physics.gravity[0]) << FINE_BITS) / RATE;
  for (let index = 1; index <= bodyCount; index++) {
    const body = bodyAt(index);
    body.velocity.add(body.lift);
    body.spin.add(body.twist);
    if (!(body.traits & (Trait.Carried | Trait.Stalled))) body.velocity.z -= fall;
    if (!(body.traits & Trait.Jointed)) beginMeasuring(body);
  }
}

/** Ties turn with their bodies, so what they gave is applied afresh, and is no part of `lift`. */
function pullTies(): void {
  for (let index = 0; index < tieCount; index++) {
    followBodies(tieAt(index));
    warmTie(tieAt(index));
  }
  for (let index = 0; index < tieCount; index++) solveTie(tieAt(index), false);
  for (let index = 1; index <= bodyCount; index++) {
    if (bodyAt(index).traits & Trait.Jointed) beginMeasuring(bodyAt(index));
  }
}

function advance(): void {
  const fastest = (<i64>topSpeed()) << FINE_BITS;
  for (let index = 1; index <= bodyCount; index++) {
    const body = bodyAt(index);
    endMeasuring(body);
    body.moved.add(body.velocity.limit(fastest));
    const spin = body.spin.limit((<i64>MAX_SPIN) << FINE_BITS);
    body.turned.add(spin);
    if (body.traits & Trait.Jointed) body.rotation.advance(spin.x / RATE, spin.y / RATE, spin.z / RATE);
  }
}
