// Sliding: what is left of a move, and the velocity, are turned along each plane that is met, or along a crease.
import { NORMAL, Triple, triple } from "../maths/triple";
import { advance, capsule, isWalkable, normal } from "./capsule";

const MOST_PLANES = 5;
/** What a turned vector gains away from a slanted plane, so that rounding cannot leave it pointing in. */
const BIAS = 2;

const PLANES = memory.data(MOST_PLANES * offsetof<Triple>(), 4);
const rest = triple();
const wanted = triple();
const crease = triple();

function planeAt(index: i32): Triple {
  return changetype<Triple>(PLANES + index * offsetof<Triple>());
}

/** Moves the capsule by an offset. Gives whether it met a plane that it cannot stand on. */
export function glide(x: i32, y: i32, z: i32): bool {
  const walking = capsule.grounded;
  let blocked = false;
  rest.set(x, y, z);
  wanted.set(x, y, z);
  for (let count = 0; count < MOST_PLANES && !rest.isZero && advance(rest); count++) {
    const plane = planeAt(count);
    plane.copy(normal);
    if (!isWalkable(plane)) blocked = true;
    // To one who walks, a steep slope is a wall: it must not be climbed by running at it.
    if (walking && !isWalkable(plane)) plane.z = 0;
    if (walking && plane.z == 0) plane.normalise();
    if (plane.isZero) return blockUnder(count);
    if (!walking && isWalkable(plane)) land();
    turn(rest, count, walking);
    if (!isWalkable(plane)) turn(capsule.velocity, count, walking);
    // Going back the way it came would make it shiver in a corner.
    if (rest.dot(wanted) <= 0) break;
  }
  return blocked;
}

/** A walker's head has met a ceiling, so the ramp under it can take it no higher. */
function blockUnder(count: i32): bool {
  for (let index = 0; index < count; index++) {
    const plane = planeAt(index);
    plane.z = 0;
    plane.normalise();
    turn(capsule.velocity, index, true);
    turn(rest, index, true);
  }
  rest.z = 0;
  advance(rest);
  return true;
}

/** It keeps its pace over the ground, and loses its fall, so that landing on a ramp does not send it downhill. */
function land(): void {
  capsule.grounded = true;
  capsule.velocity.z = 0;
  rest.z = max(0, rest.z);
}

/** Takes from a vector what goes into plane `last`, and does not let that send it into an earlier one. */
function turn(vector: Triple, last: i32, walking: bool): void {
  const plane = planeAt(last);
  if (vector.dot(plane) >= 0) return;
  if (walking && isWalkable(plane)) climb(vector, plane);
  else vector.advance(plane, biasOf(plane) - vector.along(plane));
  const second = firstEntered(vector, last);
  if (second < 0) return;
  const other = planeAt(second);
  if (walking && isWalkable(other)) climb(vector, other);
  else followCrease(vector, plane, other);
  if (firstEntered(vector, last + 1) >= 0) vector.set(0, 0, 0);
  if (walking) capsule.velocity.z = 0;
}

function firstEntered(vector: Triple, count: i32): i32 {
  // A walker's velocity is level, and the ground is no obstacle to it.
  const overGround = vector == capsule.velocity && capsule.grounded;
  for (let index = 0; index < count; index++) {
    if (vector.dot(planeAt(index)) < 0 && !(overGround && isWalkable(planeAt(index)))) return index;
  }
  return -1;
}

/** A walker keeps its course and its pace over the map, and rises as the ground does. */
function climb(vector: Triple, ground: Triple): void {
  vector.z = <i32>(-(<i64>vector.x * ground.x + <i64>vector.y * ground.y) / ground.z) + biasOf(ground);
}

function followCrease(vector: Triple, one: Triple, other: Triple): void {
  crease.cross(one, other);
  const length = vector.along(crease);
  const bias = 2 * max(biasOf(one), biasOf(other));
  vector.set(0, 0, 0);
  vector.advance(crease, length);
  vector.advance(one, bias);
  vector.advance(other, bias);
}

function biasOf(plane: Triple): i32 {
  return max(max(abs(plane.x), abs(plane.y)), abs(plane.z)) == NORMAL ? 0 : BIAS;
}
