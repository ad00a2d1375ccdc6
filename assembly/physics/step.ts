// A tick of rigid bodies. It owns their places, turns and motions, the contacts, and the joints' impulses.
import { beginTouches, endTouches, findTouches, touches } from "../collision/touches";
import { Reasons, reportFull } from "../state/events";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { Body, bodyAt, Trait } from "./body";
import { addContact, clearContacts, Contact, contactAt, contactCount, hasRoomForContact } from "./contact";
import { setUpContact } from "./contact-setup";
import { finishContact, Pass } from "./contact-solver";
import { BUMP_SPEED, clearBumps, dropCarried, groupOf, noteBump } from "./exchange";
import { countRest, fallsAsleep, joinIslands, writeRest } from "./islands";
import { firstJoint, firstOf, jointBetween, nextJoint, partnerOf } from "./links";
import { HAS_RIGID, Rigids, Shape } from "./pack-tables";
import { placeBody } from "./placing";
import { isRigid } from "./pose";
import { bodyCount, bodyOf, clearRoster, enlistAwake, memberCount, members } from "./roster";
import { Joints } from "./state-tables";
import { runSubsteps } from "./substeps";
import { addTie, clearTies, keepTie, tieAt, tieCount } from "./tie";
import { Joint } from "./units";
import { indexContacts, keepContact, recallContact, trimContacts } from "./warm-start";

export function stepBodies(): void {
  if (!HAS_RIGID) return;
  clearBumps();
  beginTouches();
  enlistAwake();
  findConstraints();
  runSubsteps();
  for (let index = 0; index < contactCount; index++) noteBearing(contactAt(index));
  countRest();
  keepConstraints();
  for (let index = 0; index < contactCount; index++) bounce(contactAt(index));
  for (let index = 1; index <= bodyCount; index++) {
    placeBody(bodyAt(index));
    writeRest(bodyAt(index));
  }
  endTouches();
  clearRoster();
  dropCarried();
}

/** The roster grows meanwhile, by the sleepers that are met. */
function findConstraints(): void {
  clearContacts();
  clearTies();
  indexContacts();
  for (let index = 0; index < memberCount; index++) {
    findTies(members[index]);
    findContacts(members[index]);
  }
  if (!hasRoomForContact()) holdStalled();
}

function findTies(slot: i32): void {
  for (let joint = firstJoint(slot); joint != NONE; joint = nextJoint(joint, slot)) {
    if (Joints.kind[joint] == <u8>Joint.Weld) continue;
    const other = bodyOf(partnerOf(joint, slot));
    if (other == bodyOf(slot) || (other.grams != 0 && firstOf(joint) != slot)) continue;
    addTie(joint);
    joinIslands(bodyOf(slot), other);
  }
}

function findContacts(slot: i32): void {
  const body = bodyAt(groupOf[slot]);
  const isJointed = firstJoint(slot) != NONE;
  for (let index = 0, count = findTouches(slot); index < count; index++) {
    const manifold = touches[index];
    const other = bodyOf(manifold.other);
    if (other == body) continue;
    if (isJointed && manifold.other != NONE && jointBetween(slot, manifold.other, Joint.Hinge) != NONE) continue;
    joinIslands(body, other);
    if (!hasRoomForContact()) {
      stall(body);
      stall(other);
      continue;
    }
    const contact = addContact();
    contact.first = body;
    contact.second = other;
    contact.slot = slot;
    contact.other = manifold.other;
    setUpContact(contact, manifold);
    recallContact(contact);
  }
}

function stall(body: Body): void {
  if (body.grams == 0) return;
  reportFull(Reasons.contacts);
  body.traits |= Trait.Stalled;
  body.velocity.set(0, 0, 0);
  body.spin.set(0, 0, 0);
}

function holdStalled(): void {
  for (let index = 0; index < contactCount; index++) {
    const contact = contactAt(index);
    if (contact.first.traits & Trait.Stalled) contact.firstShare = 0;
    if (contact.second.traits & Trait.Stalled) contact.secondShare = 0;
  }
  for (let index = 0; index < tieCount; index++) {
    const tie = tieAt(index);
    if (tie.first.body.traits & Trait.Stalled) tie.first.share = 0;
    if (tie.second.body.traits & Trait.Stalled) tie.second.share = 0;
  }
}

function noteBearing(contact: Contact): void {
  if (contact.pushed == 0) return;
  // A character can walk off without waking what leans on it.
  if (contact.other != NONE && !isRigid(contact.other)) contact.first.traits |= Trait.Restless;
  if (contact.count > 1) return;
  noteRolling(contact.first, contact.slot);
  noteRolling(contact.second, contact.other);
}

function noteRolling(body: Body, slot: i32): void {
  if (body.memberCount == 1 && Rigids.shape[Entities.type[slot]] == <u8>Shape.Sphere) body.traits |= Trait.Rolling;
}

function keepConstraints(): void {
  let rows = 0;
  for (let index = 0; index < contactCount; index++) {
    const contact = contactAt(index);
    if (contact.pushed != 0 && !fallsAsleep(contact.first) && keepContact(contact, rows)) rows++;
  }
  trimContacts(rows);
  for (let index = 0; index < tieCount; index++) keepTie(tieAt(index));
}

/** It comes after the contacts are kept, since the next tick must not begin with a bounce's push. */
function bounce(contact: Contact): void {
  let speed = 0;
  for (let index = 0; index < contact.count; index++) {
    if (contact.pushed & (1 << index)) speed = max(speed, contact.point(index).approach);
  }
  if (speed < BUMP_SPEED) return;
  noteBump(contact.slot, contact.other, speed);
  if (contact.bounce != 0) finishContact(contact, Pass.Bounce);
}
