// Operations that change the target, or that turn self towards it. One whose entity is missing does nothing.
import { pushBody } from "../building/bodies";
import { push } from "../characters/knockback";
import { become, remove, respawn, teleport } from "../characters/lifecycle";
import { march } from "../characters/march";
import { canTarget, canWalk, face, flee, follow, goTo, stop } from "../characters/orders";
import { setBoost } from "../characters/stats";
import { damage, heal } from "../combat/health";
import { isWindingUp } from "../combat/strikes";
import { directionOf } from "../maths/angle";
import { clamp } from "../maths/fixed";
import { stretch, unitOf, vector } from "../maths/vector";
import { Code, entityVariables, Markers, MAX_TICKS, Spots, timers, Types } from "../pack/tables";
import { isRigid } from "../physics/pose";
import { nearestSpot, scatter } from "../space/markers";
import { clockOf, exists, isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Order, STAT_COUNT } from "../state/tables";
import { distanceOperand } from "./control";
import { instruction, isRunning, registers, run, spend } from "./machine";

/** What an operation costs if it may have to look for a free cell. */
export const PLACING_STEPS = 10;

/** Applies `operation` to the target with two values, which the caller has worked out already. */
function onTarget(first: i32, second: i32, operation: (slot: i32, first: i32, second: i32) => void): i32 {
  if (isRunning() && exists(registers.target)) operation(registers.target, first, second);
  return 0;
}

/** Applies `operation` to self and the target, if self is alive and can take the other as its target. */
function towardsTarget(value: i32, operation: (slot: i32, target: i32, value: i32) => void): i32 {
  const self = registers.self;
  if (isRunning() && isAlive(self) && canTarget(self, registers.target)) operation(self, registers.target, value);
  return 0;
}

/** A projectile's deeds are its shooter's. */
function culprit(): i32 {
  const self = registers.self;
  return self != NONE && Types.projectile[Entities.type[self]] ? slotOf(Entities.owner[self]) : self;
}

function pushAway(slot: i32, distance: i32, _unused: i32): void {
  const type = Entities.type[slot];
  if (!isRigid(slot) && (Types.step[type] == 0 || Types.projectile[type])) return;
  const dx = Entities.x[slot] - registers.x;
  const dy = Entities.y[slot] - registers.y;
  // One that stands on the very place is pushed the way it faces.
  const offset = stretch((dx | dy) == 0 ? directionOf(Entities.facing[slot]) : unitOf(dx, dy), distance);
  if (isRigid(slot)) pushBody(slot, offset);
  else push(slot, offset);
}

function boost(row: i32): i32 {
  const percent = run(Code.b[row]);
  const ticks = run(Code.c[row]);
  if (isRunning() && exists(registers.target) && <u32>Code.a[row] < <u32>STAT_COUNT) {
    setBoost(registers.target, Code.a[row], percent, ticks);
  }
  return 0;
}

function walkTo(slot: i32, marker: i32, fighting: i32): void {
  if (!canWalk(slot) || !spend(Markers.spotCount[marker] >> 2)) return;
  const spot = nearestSpot(marker, slot);
  if (spot == NONE) return;
  const goal = vector(Spots.x[spot], Spots.y[spot]);
  Entities.marchTo[slot] = 0;
  if (fighting) march(slot, goal);
  else goTo(slot, Order.GoTo, goal, true);
}

function wander(slot: i32, radius: i32, _unused: i32): void {
  if (!canWalk(slot)) return;
  goTo(slot, Order.Wander, scatter(Entities.location[slot], Entities.x[slot], Entities.y[slot], radius), false);
}

function changeType(slot: i32, type: i32, _unused: i32): void {
  if (type != NONE && spend(PLACING_STEPS)) become(slot, type);
}

function halt(slot: i32, _first: i32, _second: i32): void {
  Entities.marchTo[slot] = 0;
  stop(slot);
}

function declareChanges(): void {
  instruction("damage", "code", (row) =>
    onTarget(run(Code.a[row]), 0, (slot, amount) => damage(slot, amount, culprit())),
  );
  instruction("heal", "code", (row) => onTarget(run(Code.a[row]), 0, (slot, amount) => heal(slot, amount, culprit())));
  instruction("become", "types", (row) => onTarget(Code.a[row], 0, changeType));
  instruction("becomeChosen", "", () => onTarget(registers.chosen, 0, changeType));
  instruction("remove", "", () => onTarget(0, 0, (slot) => remove(slot)));
  instruction("revive", "", () =>
    onTarget(0, 0, (slot) => {
      if (spend(PLACING_STEPS)) respawn(slot);
    }),
  );
  instruction("teleport", "", () =>
    onTarget(0, 0, (slot) => {
      if (spend(PLACING_STEPS)) teleport(slot, registers.location, vector(registers.x, registers.y));
    }),
  );
  instruction("push", "code", (row) => onTarget(distanceOperand(Code.a[row]), 0, pushAway));
  instruction("boost", "literal code code", boost);
}

function declareMemory(): void {
  instruction("startTimer", "timers code", (row) =>
    onTarget(Code.a[row], run(Code.b[row]), (slot, timer, ticks) => {
      Entities.timers[slot * timers.rows + timer] = clockOf(slot) + clamp(ticks, 1, MAX_TICKS);
    }),
  );
  instruction("stopTimer", "timers", (row) =>
    onTarget(Code.a[row], 0, (slot, timer) => {
      Entities.timers[slot * timers.rows + timer] = 0;
    }),
  );
  instruction("setEntityVariable", "entityVariables code", (row) =>
    onTarget(Code.a[row], run(Code.b[row]), (slot, index, value) => {
      Entities.variables[slot * entityVariables.rows + index] = value;
    }),
  );
}

function declareOrders(): void {
  instruction("stop", "", () => onTarget(0, 0, halt));
  instruction("wander", "code", (row) => onTarget(distanceOperand(Code.a[row]), 0, wander));
  instruction("walkTo", "markers", (row) => onTarget(Code.a[row], 0, walkTo));
  instruction("marchTo", "markers", (row) => onTarget(Code.a[row], 1, walkTo));
  instruction("chase", "", () =>
    towardsTarget(0, (slot, target) => {
      if (!Types.projectile[Entities.type[slot]]) follow(slot, Order.Chase, target);
    }),
  );
  instruction("attack", "", () => towardsTarget(0, (slot, target) => standAndFight(slot, target)));
  instruction("flee", "code", (row) =>
    towardsTarget(distanceOperand(Code.a[row]), (slot, target, distance) => {
      if (canWalk(slot)) flee(slot, target, distance);
    }),
  );
  instruction("face", "", () => towardsTarget(0, (slot, target) => face(slot, Entities.x[target], Entities.y[target])));
}

function standAndFight(slot: i32, target: i32): void {
  if (Entities.order[slot] != <u8>Order.None || Types.projectile[Entities.type[slot]]) return;
  if (!isWindingUp(slot) || !isAlive(slotOf(Entities.target[slot]))) Entities.target[slot] = Entities.handle[target];
}

export function declareEntityOperations(): void {
  declareChanges();
  declareMemory();
  declareOrders();
}
