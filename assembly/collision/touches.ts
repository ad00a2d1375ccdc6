// What the physics step asks of collision detection, in the order of this file. Each step is a new round.
import { findShapes, Layer, shapes } from "../geometry/shapes";
import { clamp, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { reserve, scratch } from "../memory/scratch";
import { HAS_RIGID } from "../physics/pack-tables";
import { readCentre, writeCentre } from "../physics/pose";
import { doomed } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { boundsOf, fileHull, findProps, hullOf, makeHull, MARGIN, nearProps, updateHulls } from "./broad";
import { collideWithCharacter, fileCharacters, unfileCharacters } from "./characters";
import { areWelded, coreOf, freeShare, LONGEST_MOVE } from "./core";
import { undoCrossings, watchPair } from "./crossings";
import { CAPACITY } from "./grid";
import { Form, Hull, spare } from "./hull";
import { Manifold, MANIFOLD_BYTES, Manifolds } from "./manifold";
import { merge } from "./merging";
import { collide, margin, startGap } from "./narrow";
import { carryRiders, noteRiders } from "./riders";
import { collideWithShape } from "./world";

const MOST_TOUCHES = 1024;
/** Props that are all in one place would take quadratic time. Past this many pairs the rest meet only the world. */
const PAIRS_PER_TICK = 1 << 19;
/** A manifold against the world is compared with this many before it. */
const MERGE_SPAN = 8;
const MOST_SPIN_REACH = ONE;
const HURRY = ONE / 8;

/** What `findTouches` found last. */
export const touches = changetype<Manifolds>(reserve(HAS_RIGID ? <u64>MOST_TOUCHES * MANIFOLD_BYTES : 0));
let count = 0;

const expected = scratch<i32>(CAPACITY);
let expectedCount = 0;
let round = 0;
let pairsLeft = 0;
const moved = spare();
const end = spare();

export function beginTouches(): void {
  round++;
  pairsLeft = PAIRS_PER_TICK;
  updateHulls();
  noteRiders();
}

/** The move that a body would make if it met nothing, and how much further its spin would take any point of it. */
export function expectMove(slot: i32, x: i32, y: i32, z: i32, spinReach: i32): void {
  const hull = hullOf(slot);
  if (hull.movesIn != round) expected[expectedCount++] = slot;
  hull.movesIn = round;
  hull.move.set(limited(x), limited(y), limited(z));
  hull.spinReach = hull.form == Form.Sphere ? 0 : clamp(spinReach, 0, MOST_SPIN_REACH);
  if (max(abs(x), max(abs(y), abs(z))) > HURRY) hull.hurriesIn = round;
  fileHull(slot);
}

function limited(distance: i64): i64 {
  return clamp(distance, -LONGEST_MOVE, LONGEST_MOVE);
}

/**
 * Lists in `touches` what a body touches or may meet: the world by key, and then entities by slot. A pair of props is
 * given once in a round, to the one that is asked about first.
 */
export function findTouches(slot: i32): i32 {
  fileCharacters();
  const hull = hullOf(slot);
  const location = Entities.location[slot];
  const bounds = boundsOf(hull, MARGIN);
  const shapeCount = findShapes(location, bounds, Layer.Static | Layer.Footprint);
  const propCount = pairsLeft > 0 ? findProps(location, bounds) : 0;
  hull.askedIn = round;
  pairsLeft -= propCount;
  count = 0;
  for (let index = 0; index < shapeCount && count < MOST_TOUCHES; index++) {
    if (collideWithShape(hull, index, shapeCount, touches[count])) keepOfWorld(shapes[index].key);
    notePressure(hull);
  }
  for (let index = 0; index < propCount && count < MOST_TOUCHES; index++) meet(slot, nearProps[index]);
  return count;
}

function meet(slot: i32, other: i32): void {
  const hull = hullOf(slot);
  const otherHull = hullOf(other);
  if (otherHull.askedIn == round || doomed[other] || areWelded(slot, other)) return;
  if (otherHull.form == Form.Character) {
    if (collideWithCharacter(slot, other, touches[count])) keep(other, 0, true);
    return;
  }
  // The same one goes first whichever is asked about, so that features keep their names.
  const leads = hull.form == otherHull.form ? slot > other : hull.form == Form.Sphere;
  if (leads ? collide(hull, otherHull, touches[count]) : collideReversed(hull, otherHull, touches[count])) {
    keep(other, 0, false);
  }
  notePressure(hull);
  notePressure(otherHull);
  watchPair(slot, other, margin - MARGIN);
}

function collideReversed(hull: Hull, other: Hull, into: Manifold): bool {
  if (!collide(other, hull, into)) return false;
  into.reverse();
  return true;
}

function keepOfWorld(key: i32): void {
  for (let index = max(0, count - MERGE_SPAN); index < count; index++) {
    if (merge(touches[index], touches[count], key)) return;
  }
  keep(NONE, key, false);
}

function keep(other: i32, key: i32, isCharacter: bool): void {
  const manifold = touches[count++];
  manifold.other = other;
  manifold.key = key;
  manifold.isCharacter = isCharacter;
}

function notePressure(hull: Hull): void {
  if (-startGap > coreOf(hull) / 2) hull.pressedIn = round;
}

/** Call when a body's new pose is in its columns. Gives whether it had to be pulled back out of something. */
export function finishMove(slot: i32): bool {
  const hull = hullOf(slot);
  readCentre(slot, moved).subtract(hull.centre);
  const longest = max(abs(moved.x), max(abs(moved.y), abs(moved.z)));
  let isCut = false;
  if (longest > coreOf(hull) / 2 || hull.pressedIn == round) {
    const share = freeShare(slot, moved.limit(2 * LONGEST_MOVE), round, NONE);
    isCut = share < NORMAL;
    writeCentre(slot, end.copy(hull.centre).addScaled(moved, share));
  }
  hull.movesIn = 0;
  makeHull(slot);
  return isCut;
}

export function endTouches(): void {
  while (expectedCount > 0) {
    const slot = expected[--expectedCount];
    if (hullOf(slot).movesIn == round) makeHull(slot);
  }
  unfileCharacters();
  undoCrossings();
  carryRiders();
}
