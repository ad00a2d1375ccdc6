// A body's mass, centre, inertia and motion, from those of its entities.
import { CELL_BITS } from "../maths/fixed";
import { NORMAL, NORMAL_BITS } from "../maths/triple";
import { Entities } from "../state/tables";
import { Body, FINE_BITS, INERTIA_BITS } from "./body";
import { welded } from "./links";
import { Rigids, Shape } from "./pack-tables";
import { readCentre, readSpin, readTurn, readVelocity } from "./pose";
import { quaternion } from "./quaternion";
import { rootOf, rounded, Vec, vec } from "./vec";
import { product, quotient } from "./wide";

/** Of a squared length. */
const AREA_BITS = 2 * CELL_BITS;
/** A needle would spin too easily to be solved, so no inertia is less than the squared radius over this. */
const MOST_SLENDER = 96;

const turn = quaternion();
const moments = vec();
const axis = vec();
const arm = vec();
const part = vec();

function squaredRadiusOf(type: i32): i64 {
  const x = <i64>Rigids.halfX[type];
  const y = <i64>Rigids.halfY[type];
  const z = <i64>Rigids.halfZ[type];
  return Rigids.shape[type] == <u8>Shape.Sphere ? x * x : x * x + y * y + z * z;
}

/** From its centre to its furthest corner. */
export function radiusOf(type: i32): i64 {
  return rootOf(squaredRadiusOf(type));
}

/** About its own axes, for each unit of mass. */
function readMoments(type: i32, into: Vec): Vec {
  const whole = squaredRadiusOf(type);
  if (Rigids.shape[type] == <u8>Shape.Sphere) return into.set((whole * 2) / 5, (whole * 2) / 5, (whole * 2) / 5);
  const least = whole / MOST_SLENDER;
  return into.set(
    max(least, (whole - <i64>Rigids.halfX[type] * Rigids.halfX[type]) / 3),
    max(least, (whole - <i64>Rigids.halfY[type] * Rigids.halfY[type]) / 3),
    max(least, (whole - <i64>Rigids.halfZ[type] * Rigids.halfZ[type]) / 3),
  );
}

export function weighOne(body: Body, slot: i32): void {
  const type = Entities.type[slot];
  body.grams = Rigids.grams[type];
  body.radius = radiusOf(type);
  readCentre(slot, body.centre);
  body.velocity.set(0, 0, 0).addScaled(readVelocity(slot, part), (<i64>NORMAL) << FINE_BITS);
  body.spin.set(0, 0, 0).addScaled(readSpin(slot, part), (<i64>NORMAL) << FINE_BITS);
  const one = (<i64>1) << (AREA_BITS + INERTIA_BITS);
  readMoments(type, moments);
  setDiagonal(body, 0);
  if (moments.x == moments.y && moments.y == moments.z) setDiagonal(body, one / moments.x);
  else addTurned(body, slot, moments.set(one / moments.x, one / moments.y, one / moments.z));
}

/** For the group that `findWelded` has just listed. Parts that moved apart before they were welded meet halfway. */
export function weighGroup(body: Body, count: i32): void {
  body.grams = 0;
  for (let index = 0; index < count; index++) body.grams += Rigids.grams[Entities.type[welded[index]]];
  readCentre(welded[0], arm);
  body.centre.copy(arm);
  body.velocity.set(0, 0, 0);
  body.spin.set(0, 0, 0);
  for (let index = 0; index < count; index++) {
    const slot = welded[index];
    const share = shareIn(body, slot);
    body.centre.addScaled(readCentre(slot, part).subtract(arm), share);
    body.velocity.addScaled(readVelocity(slot, part), share << FINE_BITS);
    body.spin.addScaled(readSpin(slot, part), share << FINE_BITS);
  }
  body.radius = 0;
  setDiagonal(body, 0);
  for (let index = 0; index < count; index++) addInertia(body, welded[index]);
  addDiagonal(body, (body.radius * body.radius) / (2 * MOST_SLENDER));
  invertInertia(body);
}

function shareIn(body: Body, slot: i32): i64 {
  return (<i64>Rigids.grams[Entities.type[slot]] * NORMAL + body.grams / 2) / body.grams;
}

function addInertia(body: Body, slot: i32): void {
  const type = Entities.type[slot];
  const share = shareIn(body, slot);
  readMoments(type, moments);
  moments.set(weighted(moments.x, share), weighted(moments.y, share), weighted(moments.z, share));
  addTurned(body, slot, moments);
  const distance = readCentre(slot, arm).subtract(body.centre).length();
  const offCentre = weighted(distance * distance, share);
  addDiagonal(body, offCentre);
  addAlong(body, arm.normalise(), -offCentre);
  body.radius = max(body.radius, distance + radiusOf(type));
}

function weighted(value: i64, fraction: i64): i64 {
  return product(value, fraction, NORMAL_BITS);
}

function setDiagonal(body: Body, value: i64): void {
  body.xx = body.yy = body.zz = value;
  body.xy = body.xz = body.yz = 0;
}

function addDiagonal(body: Body, value: i64): void {
  body.xx += value;
  body.yy += value;
  body.zz += value;
}

/** Adds a matrix that is diagonal along an entity's own axes. */
function addTurned(body: Body, slot: i32, diagonal: Vec): void {
  readTurn(slot, turn);
  addDiagonal(body, diagonal.z);
  if (diagonal.x != diagonal.z) addAlong(body, turn.rotate(axis.set(NORMAL, 0, 0)), diagonal.x - diagonal.z);
  if (diagonal.y != diagonal.z) addAlong(body, turn.rotate(axis.set(0, NORMAL, 0)), diagonal.y - diagonal.z);
}

function addAlong(body: Body, direction: Vec, value: i64): void {
  body.xx += weighted(value, rounded(direction.x * direction.x));
  body.xy += weighted(value, rounded(direction.x * direction.y));
  body.xz += weighted(value, rounded(direction.x * direction.z));
  body.yy += weighted(value, rounded(direction.y * direction.y));
  body.yz += weighted(value, rounded(direction.y * direction.z));
  body.zz += weighted(value, rounded(direction.z * direction.z));
}

/** By cofactors, after scaling the matrix to 20 bits so that its determinant fits. */
function invertInertia(body: Body): void {
  const shift = max<i64>(0, 44 - clz(body.xx | body.yy | body.zz));
  const xx = body.xx >> shift;
  const xy = body.xy >> shift;
  const xz = body.xz >> shift;
  const yy = body.yy >> shift;
  const yz = body.yz >> shift;
  const zz = body.zz >> shift;
  const determinant = xx * (yy * zz - yz * yz) + xy * (xz * yz - xy * zz) + xz * (xy * yz - xz * yy);
  const bits = AREA_BITS + INERTIA_BITS - shift;
  body.xx = quotient(yy * zz - yz * yz, determinant, bits);
  body.xy = quotient(xz * yz - xy * zz, determinant, bits);
  body.xz = quotient(xy * yz - xz * yy, determinant, bits);
  body.yy = quotient(xx * zz - xz * xz, determinant, bits);
  body.yz = quotient(xy * xz - xx * yz, determinant, bits);
  body.zz = quotient(xx * yy - xy * xy, determinant, bits);
}
