// Attack-move: walking to a goal, and fighting whatever comes into view on the way. This file owns `marchTo`.
import { attackRangeOf, strikeCountOf } from "../inventory/tools";
import { ONE } from "../maths/fixed";
import { Vector, xOf, yOf } from "../maths/vector";
import { cellAt, centreOf } from "../navigation/cells";
import { Settings, Types } from "../pack/tables";
import { nearestEnemy } from "../space/queries";
import { nextAwakeWith } from "../state/awake";
import { clockOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Order } from "../state/tables";
import { canWalk, follow, goTo } from "./orders";

/** For a type that has no sight of its own. */
const LOOKOUT = 6 * ONE;
const LOOKS_PER_SECOND = 5;

export function march(slot: i32, point: Vector): void {
  Entities.marchTo[slot] = cellAt(xOf(point), yOf(point));
  goTo(slot, Order.GoTo, centreOf(Entities.marchTo[slot]), false);
}

export function advanceMarches(): void {
  for (let slot = nextAwakeWith(Entities.marchTo, 0); slot != NONE; slot = nextAwakeWith(Entities.marchTo, slot + 1)) {
    if (!canWalk(slot)) Entities.marchTo[slot] = 0;
    else if (Entities.order[slot] == <u8>Order.None || isDueToLook(slot)) pressOn(slot);
  }
}

function isDueToLook(slot: i32): bool {
  return (
    Entities.target[slot] == 0 && <u32>(clockOf(slot) + slot) % (Settings.ticksPerSecond[0] / LOOKS_PER_SECOND) == 0
  );
}

function pressOn(slot: i32): void {
  const type = Entities.type[slot];
  const range = max(Types.sightRange[type] == 0 ? LOOKOUT : Types.sightRange[type], attackRangeOf(slot));
  const enemy = strikeCountOf(slot) == 0 ? NONE : nearestEnemy(slot, range);
  if (enemy != NONE) return follow(slot, Order.Chase, enemy);
  if (Entities.order[slot] != <u8>Order.None) return;
  goTo(slot, Order.GoTo, centreOf(Entities.marchTo[slot]), false);
  // It stands at its goal already.
  if (Entities.order[slot] == <u8>Order.None) Entities.marchTo[slot] = 0;
}
