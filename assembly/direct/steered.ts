// A capsule in the crowd. The crowd's steering says where an order takes it and how it is jostled, and the
// capsule's own sweeps carry that out.
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { scratch } from "../memory/scratch";
import { cellAt, centreOf } from "../navigation/cells";
import { gridFor } from "../navigation/grids";
import { ANY_REGION, nearestCell } from "../navigation/regions";
import { positionOf, setRoute, setWaypoint } from "../navigation/routes";
import { Types } from "../pack/tables";
import { trigger } from "../rules/triggers";
import { isAlive } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Route } from "../state/tables";
import { HAS_CAPSULES } from "./body";
import { capsule, storeCapsule } from "./capsule";
import { Input } from "./input";
import { beginMove, isFrozen, takePosture } from "./motion";
import { shove, travel } from "./travel";

/** Whether each player has a tick of movement to spend on an order. */
const steps = scratch<u8>(HAS_CAPSULES ? Players.table.capacity : 0);

export function clearSteps(): void {
  steps.clear(Players.table.rows);
}

export function mayStep(player: i32): bool {
  return steps[player] != 0;
}

/** In place of moving by an input, while it has a route to walk. */
export function allowStep(player: i32, slot: i32, input: Input): void {
  steps[player] = 1;
  if (beginMove(player, slot) && !isFrozen(player, slot)) takePosture(player, slot, input);
  storeCapsule(player, slot);
}

/** No path starts on a solid or close beside one, so from there it first makes for the nearest open cell. */
export function headForGrid(slot: i32): void {
  const grid = gridFor(slot);
  const cell = cellAt(Entities.x[slot], Entities.y[slot]);
  const open = grid.isOpen(cell) ? 0 : nearestCell(grid, cell, ANY_REGION);
  if (open == 0) return;
  setRoute(slot, Route.PartOfPath);
  setWaypoint(slot, centreOf(open));
}

/** A step along its route, which leaves it no speed to coast past the end with. Gives how far it went. */
export function stepCapsule(player: i32, slot: i32, x: i32, y: i32): Vector {
  if (!beginMove(player, slot)) return 0;
  capsule.velocity.set(x, y, capsule.velocity.z);
  travel();
  capsule.velocity.set(0, 0, capsule.velocity.z);
  return finish(player, slot);
}

/** A jostle or a knockback. Gives how far it went. */
export function shoveCapsule(player: i32, slot: i32, x: i32, y: i32): Vector {
  if ((x | y) == 0 || !beginMove(player, slot)) return 0;
  shove(x, y);
  return finish(player, slot);
}

function finish(player: i32, slot: i32): Vector {
  const from = positionOf(slot);
  storeCapsule(player, slot);
  feelWall(slot);
  return vector(capsule.at.x - xOf(from), capsule.at.y - yOf(from));
}

export function feelWall(slot: i32): void {
  if (capsule.touchedWall && isAlive(slot)) trigger(Types.onTouchWorld[Entities.type[slot]], slot, NONE);
}
