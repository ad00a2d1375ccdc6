// A contact as the solver sees it: up to four points that push along one normal, and friction at their middle.
//
// The points lie in a plane, so three numbers give the speeds of them all: how fast the middle parts, and how fast the
// bodies tilt about two tangents. Bodies are therefore read and written once for a contact, and not for each point.
import { reserve } from "../memory/scratch";
import { Body } from "./body";
import { Contacts } from "./state-tables";

/** Of the numbers that say what one impulse does to another's speed. */
export const EFFECT_BITS = 16;

@final
@unmanaged
export class ContactPoint {
  /** As the tick began, as the speed that would close it in a substep. */
  gap: i64;
  push: i32;
  /** The torque about each tangent that a push here makes, as lengths. */
  leverU: i32;
  leverV: i32;
  /** What a push here does to the parting and to the two tilts. */
  onParting: i32;
  onTiltU: i32;
  onTiltV: i32;
  /** The push that changes its own speed by one. */
  mass: i32;
  /** From the middle. */
  distance: i32;
  /** How fast it was closing as the tick began, in the state's units. */
  approach: i32;
  feature: i32;
}

@final
@unmanaged
export class Contact {
  /** The normal points from the second to the first. The first can always move. */
  first: Body;
  second: Body;
  firstShare: i32;
  secondShare: i32;
  count: i32;
  /** One bit for each point that has pushed in this tick. */
  pushed: i32;
  normalX: i32;
  normalY: i32;
  normalZ: i32;
  /** The tangents. U crossed with V is the normal. */
  uX: i32;
  uY: i32;
  uZ: i32;
  vX: i32;
  vY: i32;
  vZ: i32;
  /** From each body's centre to the middle. */
  firstX: i32;
  firstY: i32;
  firstZ: i32;
  secondX: i32;
  secondY: i32;
  secondZ: i32;
  /** Each of those crossed with the normal. */
  firstLeverX: i32;
  firstLeverY: i32;
  firstLeverZ: i32;
  secondLeverX: i32;
  secondLeverY: i32;
  secondLeverZ: i32;
  /** What a push at the middle, and a torque about each tangent, do to the sliding along U and along V. */
  pushOnU: i32;
  tiltUOnU: i32;
  tiltVOnU: i32;
  pushOnV: i32;
  tiltUOnV: i32;
  tiltVOnV: i32;
  /** What friction along each tangent does to the turning about the normal. */
  uOnTurn: i32;
  vOnTurn: i32;
  slideMass: i32;
  turnMass: i32;
  friction: i32;
  gripU: i32;
  gripV: i32;
  gripTurn: i32;
  bounce: i32;
  slot: i32;
  other: i32;
  piece: i32;

  /** Its points follow its fields in memory. */
  @inline point(index: i32): ContactPoint {
    return changetype<ContactPoint>(changetype<usize>(this) + offsetof<Contact>() + index * offsetof<ContactPoint>());
  }
}

const CONTACT_BYTES = offsetof<Contact>() + 4 * offsetof<ContactPoint>();
const CONTACTS = reserve(<u64>Contacts.table.capacity * CONTACT_BYTES);
export let contactCount = 0;

export function contactAt(index: i32): Contact {
  if (CHECKED) assert(<u32>index < <u32>Contacts.table.capacity, "there is no such contact");
  return changetype<Contact>(CONTACTS + <usize>index * CONTACT_BYTES);
}

export function hasRoomForContact(): bool {
  return contactCount < Contacts.table.capacity;
}

export function addContact(): Contact {
  return contactAt(contactCount++);
}

export function clearContacts(): void {
  contactCount = 0;
}
