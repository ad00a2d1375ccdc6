// Characters as props feel them: each is an upright box that turns to face the prop, and that nothing can move. They
// are in the grid only for the length of a physics step.
import { push } from "../characters/knockback";
import { capsuleOf, heightOf } from "../direct/body";
import { clamp, ONE } from "../maths/fixed";
import { NORMAL } from "../maths/triple";
import { vector } from "../maths/vector";
import { scratch } from "../memory/scratch";
import { Settings, Types } from "../pack/tables";
import { Rigids } from "../physics/pack-tables";
import { isRigid } from "../physics/pose";
import { rounded } from "../physics/vec";
import { wake } from "../physics/waking";
import { awake, awakeCount } from "../state/awake";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities } from "../state/tables";
import { fileHull, hullOf } from "./broad";
import { heldByBody } from "./held";
import { CAPACITY, unfile } from "./grid";
import { along, Form, Hull, spare } from "./hull";
import { Manifold } from "./manifold";
import { collide } from "./narrow";

/** Those who walk the grid pass over whatever is lower than this. */
const STRIDE_HEIGHT = ONE / 4;
/** Props stop this far from a character, so that one at rest against them is not inside them. */
const SKIN = ONE / 64;
const STEEP = (NORMAL / 10) * 7;
/** A prop that is slower than this, in cells a second, knocks nobody back. */
const KNOCK_SPEED = 3 * ONE;
const CHARACTER_GRAMS = 70_000;
/** A knockback goes as far as its first speed would in this part of a second. */
const KNOCK_RATE = 5;

const filed = scratch<i32>(CAPACITY);
let filedCount = -1;
const way = spare();

export function isSolidCharacter(slot: i32): bool {
  const type = Entities.type[slot];
  return Types.mass[type] != 0 && !Types.projectile[type] && isAlive(slot) && !isRigid(slot);
}

/** A type that states no height still stands in the way. */
export function statureOf(slot: i32): i32 {
  return heightOf(slot) == 0 ? ONE : heightOf(slot);
}

/** How far above its feet props begin to matter to it. */
export function clearanceUnder(slot: i32): i32 {
  return capsuleOf(slot) == NONE ? min(STRIDE_HEIGHT, statureOf(slot) / 2) : 0;
}

export function shapeCharacter(slot: i32, skin: i32, into: Hull): void {
  const radius = Types.radius[Entities.type[slot]] + skin;
  const bottom = Entities.z[slot] + clearanceUnder(slot);
  const half = (statureOf(slot) - clearanceUnder(slot) + skin) / 2;
  into.form = Form.Character;
  into.centre.set(Entities.x[slot], Entities.y[slot], bottom + half);
  into.halves.set(radius, radius, half);
  into.move.set(0, 0, 0);
  into.spinReach = 0;
  into.face(NORMAL, 0);
}

/** Turns a character's hull so that a side of it faces the nearest point of another hull. */
export function faceTowards(character: Hull, other: Hull): void {
  const local = other.inward(way.copy(character.centre).subtract(other.centre));
  const halves = other.halves;
  if (other.form != Form.Sphere) {
    local.x -= clamp(local.x, -halves.x, halves.x);
    local.y -= clamp(local.y, -halves.y, halves.y);
    local.z -= clamp(local.z, -halves.z, halves.z);
  }
  other.outward(way).z = 0;
  if ((way.x | way.y) == 0) way.x = 1;
  way.normalise();
  character.face(way.x, way.y);
}

/** It does nothing if they are filed already, so a step in which nothing is awake never pays for it. */
export function fileCharacters(): void {
  if (filedCount >= 0) return;
  filedCount = 0;
  for (let index = 0; index < awakeCount; index++) {
    const slot = awake[index];
    if (!isSolidCharacter(slot)) continue;
    shapeCharacter(slot, SKIN, hullOf(slot));
    fileHull(slot);
    filed[filedCount++] = slot;
  }
}

export function unfileCharacters(): void {
  for (let index = 0; index < filedCount; index++) unfile(filed[index]);
  filedCount = -1;
}

/** Gives whether the prop's manifold has any point. */
export function collideWithCharacter(slot: i32, character: i32, into: Manifold): bool {
  if (heldByBody(character) == slot) return false;
  faceTowards(hullOf(character), hullOf(slot));
  // One who stands on a prop must not pin it down.
  if (!collide(hullOf(slot), hullOf(character), into) || into.normalZ < -STEEP) return false;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < into.count; index++) {
    const point = into.point(index);
    // Nobody moves a heavy prop by standing close to it.
    if (into.normalZ < STEEP) point.gap = max(0, point.gap);
    least = min(least, point.gap);
  }
  // Asleep, it would stay in the air when they left.
  if (least <= SKIN && into.normalZ > NORMAL / 16) wake(slot);
  knock(slot, character, into, least);
  return true;
}

/** The two share the prop's speed as if they stuck together. */
function knock(slot: i32, character: i32, manifold: Manifold, gap: i32): void {
  const closing = -along(hullOf(slot).move, manifold.readNormal(way));
  const speed = closing * <i64>Settings.ticksPerSecond[0];
  if (closing <= gap || speed < KNOCK_SPEED || Types.step[Entities.type[character]] == 0) return;
  const grams = <i64>Rigids.grams[Entities.type[slot]];
  const distance = (speed * grams) / (grams + CHARACTER_GRAMS) / KNOCK_RATE;
  push(character, vector(<i32>rounded(-way.x * distance), <i32>rounded(-way.y * distance)));
}
