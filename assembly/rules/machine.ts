// The rule interpreter: its registers, its table of instructions and its budgets.
import { describe, What } from "../memory/manifest";
import { Code, Markers, Spots } from "../pack/tables";
import { homeOf } from "../characters/sides";
import { emit, Events, Reasons } from "../state/events";
import { exists, isAlive, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players } from "../state/tables";
import { hasTrigger, takeTrigger, Trigger } from "./triggers";

/** Steps for one rule, and for all the rules of a tick. An instruction is a step, and heavy ones `spend` more. */
const RULE_STEPS = 200_000;
const TICK_STEPS = 10_000_000;

/** Entities are slots and the player is a row, each `NONE` for none. They mean nothing between two rules. */
@final
@unmanaged
export class Registers {
  self: i32;
  other: i32;
  /** What operations act on. */
  target: i32;
  player: i32;
  location: i32;
  x: i32;
  y: i32;
  amount: i32;
  chosen: i32;
}

export const registers = changetype<Registers>(memory.data(offsetof<Registers>(), 4));
let ruleSteps = 0;
let tickSteps = 0;
let failure = 0;

const HANDLERS = memory.data(256 * 4, 4);
let instructionCount = 0;

/**
 * `operands` names the kind of each of a, b, c and d: "code", "literal", or a pack table. The host checks them against
 * it. A handler gets the instruction's row.
 */
export function instruction(name: string, operands: string, handler: (row: i32) => i32): void {
  describe(What.Instruction, name, operands);
  store<u32>(HANDLERS + instructionCount++ * 4, handler.index);
}

/** Runs a list of instructions and gives the value of the last. Once a rule has failed, nothing more of it runs. */
export function run(first: i32): i32 {
  let value = 0;
  for (let row = first; row != 0 && spend(1); row = Code.next[row]) {
    value = call_indirect<i32>(load<u32>(HANDLERS + <usize>Code.opcode[row] * 4), row);
  }
  return value;
}

/** Says whether the rule may go on. */
export function spend(steps: i32): bool {
  ruleSteps -= steps;
  if (ruleSteps < 0) fail(Reasons.overBudget);
  return failure == 0;
}

/** An operation asks this after it has worked out its operands, and before it changes anything. */
export function isRunning(): bool {
  return failure == 0;
}

export function fail(reason: i32): i32 {
  if (failure == 0) failure = reason;
  return 0;
}

enum Subject {
  Target,
  Self,
  Other,
  Owner,
  Foe,
  Body,
}

/** A subject from this one up is a placement's entity, by row. */
const FIRST_PLACEMENT = 16;

/** The entity that a literal operand names, or `NONE`. One that this rule has removed can still be read. */
export function subject(which: i32): i32 {
  const self = registers.self;
  if (which == Subject.Target) return registers.target;
  if (which == Subject.Self) return self;
  if (which == Subject.Other) return registers.other;
  if (which == Subject.Owner && self != NONE) return slotOf(Entities.owner[self]);
  if (which == Subject.Foe && self != NONE) return slotOf(Entities.target[self]);
  if (which == Subject.Body && registers.player != NONE) return slotOf(Players.body[registers.player]);
  return which >= FIRST_PLACEMENT ? entityOfPlacement(which - FIRST_PLACEMENT) : NONE;
}

function entityOfPlacement(placement: i32): i32 {
  spend(Entities.table.rows >> 3);
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (<i32>Entities.placement[slot] == placement + 1 && exists(slot)) return slot;
  }
  return NONE;
}

export function playerOf(slot: i32): i32 {
  return slot == NONE ? NONE : <i32>Entities.player[slot] - 1;
}

function placeAt(slot: i32): void {
  registers.location = Entities.location[slot];
  registers.x = Entities.x[slot];
  registers.y = Entities.y[slot];
}

/** A player's rule that has no `self` starts at their body, or else at their marker. */
function placeAtHome(player: i32): void {
  if (slotOf(Players.body[player]) != NONE) return placeAt(slotOf(Players.body[player]));
  const marker = homeOf(player);
  if (marker == NONE || <i32>Spots.location[Markers.firstSpot[marker]] != registers.location) return;
  registers.x = Spots.x[Markers.firstSpot[marker]];
  registers.y = Spots.y[Markers.firstSpot[marker]];
}

export function refillRuleBudget(): void {
  tickSteps = TICK_STEPS;
}

export function runTriggers(): void {
  while (hasTrigger()) {
    const trigger = takeTrigger();
    const self = slotOf(trigger.self);
    const other = slotOf(trigger.other);
    const lapsed = trigger.self != 0 && !exists(self) && trigger.player == 0 && trigger.location == NONE;
    if (!lapsed && (!trigger.needsOther || (isAlive(other) && isAlive(self)))) runRule(trigger, self, other);
  }
}

/** Stands in for a trigger while a condition is worked out. */
const asked = changetype<Trigger>(memory.data(offsetof<Trigger>(), 4));

/** Whether a condition holds for a player, who is a row. Row 0 of the code always does. No rule may be running. */
export function holds(code: i32, player: i32, self: i32, other: i32): bool {
  asked.code = code;
  asked.player = player + 1;
  asked.x = asked.chosen = asked.location = NONE;
  return code == 0 || runRule(asked, self, other) != 0;
}

/** Runs one rule, or works out one expression. It gives zero if that fails, and an event says why. */
export function runRule(trigger: Trigger, self: i32, other: i32): i32 {
  registers.self = registers.target = self;
  registers.other = other;
  registers.amount = trigger.amount;
  registers.chosen = trigger.chosen;
  registers.player = trigger.player != 0 ? trigger.player - 1 : playerOf(playerOf(self) != NONE ? self : other);
  if (self != NONE) {
    placeAt(self);
  } else {
    registers.location = registers.player == NONE ? 0 : Players.location[registers.player];
    registers.x = registers.y = 0;
    if (registers.player != NONE) placeAtHome(registers.player);
  }
  if (trigger.location != NONE && trigger.location != registers.location) {
    registers.location = trigger.location;
    registers.x = registers.y = 0;
  }
  if (trigger.x != NONE) {
    registers.x = trigger.x;
    registers.y = trigger.y;
  }
  const allowed = min(RULE_STEPS, tickSteps);
  ruleSteps = allowed;
  failure = 0;
  const value = run(trigger.code);
  tickSteps = max(0, tickSteps - (allowed - ruleSteps));
  if (failure == 0) return value;
  const event = emit(Events.ruleFailed, self);
  event.name = failure;
  event.value = trigger.code;
  if (trigger.player != 0) event.player = trigger.player;
  return 0;
}
