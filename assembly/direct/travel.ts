// Taking the capsule across the map: over the ground with its steps and slopes, or through the air.
import { lengthSquared, ONE } from "../maths/fixed";
import { triple } from "../maths/triple";
import { MAX_STEP, Types } from "../pack/tables";
import { capsule, isWalkable, lift, normal } from "./capsule";
import { glide } from "./glide";

/** A walk is made in strides no longer than this, so that stairs are the same at any speed and tick rate. */
const STRIDE = ONE / 4;
/** Even a body that takes no steps gets over what rounding leaves between two ramps. */
const LEAST_STEP = ONE / 1024;
/** How far it tries to slip, to find whether steep slopes are holding it up. */
const SLIP = ONE / 16;

const start = triple();
const startVelocity = triple();
const low = triple();
const lowVelocity = triple();
const mark = triple();
const markVelocity = triple();

/** One tick at its velocity. In the air it moves by the mean of its old fall and its new, which gives a true arc. */
export function travel(): void {
  const velocity = capsule.velocity;
  if (capsule.grounded) return walk(velocity.x, velocity.y);
  const before = velocity.z;
  velocity.z = max(-MAX_STEP, before - Types.gravity[capsule.type]);
  fly(velocity.x, velocity.y, (before + velocity.z) / 2);
}

/** Moves it sideways by a force that is not its own, and leaves its velocity as it was. */
export function shove(x: i32, y: i32): void {
  const velocityX = capsule.velocity.x;
  const velocityY = capsule.velocity.y;
  if (capsule.grounded) walk(x, y);
  else fly(x, y, 0);
  capsule.velocity.x = velocityX;
  capsule.velocity.y = velocityY;
}

function fly(x: i32, y: i32, z: i32): void {
  const blocked = glide(x, y, z);
  // Slopes too steep to stand on can still wedge it, and it must then be able to jump out.
  if (blocked && z < 0 && !capsule.grounded && isWedged()) capsule.grounded = true;
  if (blocked && (x | y) != 0) capsule.touchedWall = true;
  if (!capsule.grounded) return;
  capsule.velocity.z = 0;
  keepFooting(0);
}

function walk(x: i32, y: i32): void {
  let leftX = x;
  let leftY = y;
  capsule.velocity.z = 0;
  for (let strides = max(abs(x), abs(y)) / STRIDE + 1; strides > 0 && capsule.grounded; strides--) {
    const strideX = leftX / strides;
    const strideY = leftY / strides;
    if ((strideX | strideY) != 0) stride(strideX, strideY);
    keepFooting(abs(strideX) + abs(strideY));
    leftX -= strideX;
    leftY -= strideY;
  }
  if ((leftX | leftY) != 0) fly(leftX, leftY, 0);
}

function stepHeight(): i32 {
  return max(LEAST_STEP, Types.stepHeight[capsule.type]);
}

/** If something is in the way, it also tries the stride a step higher, and keeps whichever gets further. */
function stride(x: i32, y: i32): void {
  start.copy(capsule.at);
  startVelocity.copy(capsule.velocity);
  if (!glide(x, y, 0)) return;
  low.copy(capsule.at);
  lowVelocity.copy(capsule.velocity);
  capsule.at.copy(start);
  capsule.velocity.copy(startVelocity);
  lift(stepHeight());
  const raised = capsule.at.z - start.z;
  const blocked = glide(x, y, 0);
  const stands = !lift(-raised) || isWalkable(normal);
  if (stands && shortfall(x, y, capsule.at.x, capsule.at.y) < shortfall(x, y, low.x, low.y)) {
    if (blocked) capsule.touchedWall = true;
    return;
  }
  capsule.at.copy(low);
  capsule.velocity.copy(lowVelocity);
  capsule.touchedWall = true;
}

function shortfall(x: i32, y: i32, endX: i32, endY: i32): i64 {
  return lengthSquared(start.x + x - endX, start.y + y - endY);
}

/** Puts it down on ground a step below, or on a slope that has fallen away over `distance`. Or else it falls. */
function keepFooting(distance: i32): void {
  const from = capsule.at.z;
  if (from == 0) return;
  const met = lift(-stepHeight() - distance - (distance >> 5));
  const sloped = (normal.x | normal.y) != 0;
  if (met && isWalkable(normal) && (sloped || from - capsule.at.z <= max(stepHeight(), distance))) return;
  capsule.at.z = from;
  capsule.grounded = met && isWedged();
}

function isWedged(): bool {
  const grounded = capsule.grounded;
  mark.copy(capsule.at);
  markVelocity.copy(capsule.velocity);
  capsule.grounded = false;
  glide(0, 0, -SLIP);
  const wedged = mark.z - capsule.at.z < SLIP / 16;
  capsule.at.copy(mark);
  capsule.velocity.copy(markVelocity);
  capsule.grounded = grounded;
  return wedged;
}
