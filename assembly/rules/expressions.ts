// Instructions that give a value and change nothing, but for the random generator. Arithmetic stops at the ends of
// 32 bits, and does not wrap.
import { clamp, squareRoot } from "../maths/fixed";
import { Actions, Code, entityVariables, PlayerVariables, Types } from "../pack/tables";
import { distanceSquared, isEnemy } from "../space/queries";
import { isAllowed } from "../space/permissions";
import { hasZone, zonesUnder } from "../space/zones";
import { Reasons } from "../state/events";
import { exists, isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { randomBelow } from "../state/random";
import { Entities, LocationStates, Order, Players, Presence, Room } from "../state/tables";
import { fail, instruction, registers, run, spend, subject } from "./machine";

function left(row: i32): i64 {
  return run(Code.a[row]);
}

function right(row: i32): i64 {
  return run(Code.b[row]);
}

function narrow(value: i64): i32 {
  return <i32>clamp<i64>(value, i32.MIN_VALUE, i32.MAX_VALUE);
}

function divide(dividend: i64, divisor: i64, remainder: bool): i32 {
  if (divisor == 0) return fail(Reasons.dividedByZero);
  return narrow(remainder ? dividend % divisor : dividend / divisor);
}

function randomBetween(one: i64, other: i64): i32 {
  return <i32>(min(one, other) + <i64>randomBelow(abs(other - one) + 1));
}

function declareArithmetic(): void {
  instruction("constant", "literal", (row) => Code.a[row]);
  instruction("add", "code code", (row) => narrow(left(row) + right(row)));
  instruction("subtract", "code code", (row) => narrow(left(row) - right(row)));
  instruction("multiply", "code code", (row) => narrow(left(row) * right(row)));
  instruction("divide", "code code", (row) => divide(left(row), right(row), false));
  instruction("remainder", "code code", (row) => divide(left(row), right(row), true));
  instruction("min", "code code", (row) => <i32>min(left(row), right(row)));
  instruction("max", "code code", (row) => <i32>max(left(row), right(row)));
  instruction("equal", "code code", (row) => i32(left(row) == right(row)));
  instruction("less", "code code", (row) => i32(left(row) < right(row)));
  instruction("lessOrEqual", "code code", (row) => i32(left(row) <= right(row)));
  instruction("and", "code code", (row) => i32(left(row) != 0 && right(row) != 0));
  instruction("or", "code code", (row) => i32(left(row) != 0 || right(row) != 0));
  instruction("not", "code", (row) => i32(left(row) == 0));
  instruction("random", "code code", (row) => randomBetween(left(row), right(row)));
}

/** A scan of a whole table costs a step for this many rows. */
const ROWS_PER_STEP = 8;

function countType(type: i32): i32 {
  if (!spend(Entities.table.rows / ROWS_PER_STEP)) return 0;
  let count = 0;
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (<i32>Entities.type[slot] == type && <i32>Entities.location[slot] == registers.location)
      count += i32(isAlive(slot));
  }
  return count;
}

function countPlayers(): i32 {
  if (!spend(Players.table.rows / ROWS_PER_STEP)) return 0;
  let count = 0;
  for (let row = 0; row < Players.table.rows; row++) count += i32(Players.presence[row] == <u8>Presence.Present);
  return count;
}

function playerVariable(index: i32): i32 {
  return registers.player == NONE ? 0 : Players.variables[registers.player * PlayerVariables.table.rows + index];
}

function cooldown(action: i32): i32 {
  if (registers.player == NONE) return 0;
  return max(0, Players.actionReadyAt[registers.player * Actions.table.rows + action] - Room.tick[0]);
}

function declareRoom(): void {
  instruction("amount", "", () => registers.amount);
  instruction("isChosen", "types", (row) => i32(registers.chosen == Code.a[row]));
  instruction("clock", "", () => LocationStates.clock[registers.location]);
  instruction("playerCount", "", () => countPlayers());
  instruction("countType", "types", (row) => countType(Code.a[row]));
  instruction("roomVariable", "roomVariables", (row) => Room.variables[Code.a[row]]);
  instruction("playerVariable", "playerVariables", (row) => playerVariable(Code.a[row]));
  instruction("cooldown", "actions", (row) => cooldown(Code.a[row]));
}

/** Reads something of the entity that operand a names, which is zero if there is none. `read` also gets operand b. */
function property(row: i32, read: (slot: i32, operand: i32) => i32): i32 {
  const slot = subject(Code.a[row]);
  return slot == NONE ? 0 : read(slot, Code.b[row]);
}

function isIdle(slot: i32): i32 {
  return i32(Entities.order[slot] == <u8>Order.None && Entities.target[slot] == 0);
}

function distanceFromSelf(slot: i32): i32 {
  return registers.self == NONE ? 0 : squareRoot(distanceSquared(registers.self, Entities.x[slot], Entities.y[slot]));
}

function declareEntities(): void {
  instruction("entityVariable", "literal entityVariables", (row) =>
    property(row, (slot, index) => Entities.variables[slot * entityVariables.rows + index]),
  );
  instruction("exists", "literal", (row) => i32(exists(subject(Code.a[row]))));
  instruction("alive", "literal", (row) => i32(isAlive(subject(Code.a[row]))));
  instruction("health", "literal", (row) => property(row, (slot) => Entities.health[slot]));
  instruction("maxHealth", "literal", (row) => property(row, (slot) => Types.health[Entities.type[slot]]));
  instruction("idle", "literal", (row) => property(row, (slot) => isIdle(slot)));
  instruction("isEnemy", "literal", (row) =>
    property(row, (slot) => i32(registers.self != NONE && isEnemy(registers.self, slot))),
  );
  instruction("isPlayer", "literal", (row) => property(row, (slot) => i32(Entities.player[slot] != 0)));
  instruction("isType", "literal types", (row) => property(row, (slot, type) => i32(<i32>Entities.type[slot] == type)));
  instruction("isFaction", "literal factions", (row) =>
    property(row, (slot, faction) => i32(<i32>Entities.faction[slot] == faction)),
  );
  instruction("inZone", "literal zones", (row) => property(row, (slot, zone) => i32(hasZone(zonesUnder(slot), zone))));
  instruction("isAllowed", "literal literal", (row) => property(row, (slot, deed) => i32(isAllowed(deed, slot))));
  instruction("x", "literal", (row) => property(row, (slot) => Entities.x[slot]));
  instruction("y", "literal", (row) => property(row, (slot) => Entities.y[slot]));
  instruction("distance", "literal", (row) => property(row, (slot) => distanceFromSelf(slot)));
}

export function declareExpressions(): void {
  declareArithmetic();
  declareRoom();
  declareEntities();
}
