// What the building intents share: who is asking, with which tool, and for which prop.
import { Command } from "../commands/bundle";
import { toolDoes } from "../inventory/tools";
import { CELL_BITS, MAX_COORDINATE } from "../maths/fixed";
import { isRigid } from "../physics/pose";
import { Vec } from "../physics/vec";
import { Reasons } from "../state/events";
import { exists, isAlive, slotOf } from "../state/handles";
import { Entities, Players } from "../state/tables";
import { PropReasons } from "./events";
import { Building, Tool } from "./tables";

/** These commands carry lengths in 4,096ths of a cell. */
const LENGTH_SHIFT = CELL_BITS - 12;

export function bodyOf(player: i32): i32 {
  return slotOf(Players.body[player]);
}

export function faultOfActing(player: i32): i32 {
  if (Players.watching[player]) return Reasons.watching;
  return isAlive(bodyOf(player)) ? Reasons.none : Reasons.dead;
}

export function hasTool(player: i32, tool: Tool): bool {
  return (((<i32>Building.tools[0]) >> tool) & 1) != 0 || toolDoes(player) == <i32>tool;
}

/** Why an entity is not something else that is where a player is. */
export function faultOfTarget(player: i32, slot: i32): i32 {
  if (!exists(slot)) return Reasons.noSuchEntity;
  const isHere = Entities.location[slot] == Players.location[player];
  return isHere && slot != bodyOf(player) ? Reasons.none : Reasons.badTarget;
}

export function faultOfProp(player: i32, slot: i32): i32 {
  const fault = faultOfTarget(player, slot);
  return fault != Reasons.none || isRigid(slot) ? fault : PropReasons.notProp;
}

export function lengthIn(given: Command, index: i32): i32 {
  return min(given.word(index), <u32>(MAX_COORDINATE >> LENGTH_SHIFT)) << LENGTH_SHIFT;
}

export function readPoint(given: Command, index: i32, into: Vec): Vec {
  return into.set(lengthIn(given, index), lengthIn(given, index + 1), lengthIn(given, index + 2));
}
