// How entities come, change and go.
import { beginBody, enterType, landBody, leaveType, liftBody, standAsPlaced, standAt } from "../building/bodies";
import { forgetPast } from "../combat/past";
import { capsuleOf } from "../direct/body";
import { placeCapsule, resetCapsule } from "../direct/placing";
import { noteContainer } from "../inventory/containers";
import { forgetGathering } from "../inventory/gathering";
import { Vector, vector, xOf, yOf } from "../maths/vector";
import { Kind, What } from "../memory/manifest";
import { scratch } from "../memory/scratch";
import { noteFootprint } from "../navigation/edits";
import { entityVariables, Placements, Spots, timers, Types } from "../pack/tables";
import { endBody } from "../physics/bodies";
import { trigger } from "../rules/triggers";
import { nearestFit, onMap } from "../space/bounds";
import { hasFootprint, snap } from "../space/footprints";
import { pointNear, randomSpot } from "../space/markers";
import { noteMoved } from "../space/props";
import { nextAwakeWith } from "../state/awake";
import { emit, Events, Reasons, reportFull } from "../state/events";
import { clockOf, doomed, exists, makeHandle, rememberId } from "../state/handles";
import { isPassive, isPassiveType } from "../state/passive";
import { entityPool, NONE } from "../state/pool";
import { Animation, Entities, LocationStates, Players, Room } from "../state/tables";
import { notePresence } from "../story/presence";
import { isPlaying, startAnimation } from "./animation";
import { stop } from "./orders";
import { factionOf, homeOf } from "./sides";
import { clearBoosts } from "./stats";

const removals = scratch<i32>(Entities.table.capacity);
let removalCount = 0;

/** `NONE` if there is no room. A type that walks is moved clear of walls. */
export function spawn(type: i32, location: i32, point: Vector, player: i32): i32 {
  const slot = Room.lastId[0] == i32.MAX_VALUE ? NONE : entityPool.take();
  if (slot == NONE) {
    reportFull(Reasons.entities);
    return NONE;
  }
  const id = Room.lastId[0] + 1;
  Room.lastId[0] = id;
  Entities.id[slot] = id;
  Entities.handle[slot] = makeHandle(slot, id);
  Entities.type[slot] = <u16>type;
  Entities.location[slot] = <u16>location;
  Entities.player[slot] = <u16>player;
  Entities.mod[slot] = Types.mod[type];
  rememberId(slot);
  place(slot, point);
  beginBody(slot);
  for (let index = 0, count = entityVariables.rows; index < count; index++) {
    Entities.variables[slot * count + index] = Types.variables[type * count + index];
  }
  beginLife(slot, Events.spawned);
  return slot;
}

export function spawnPlacement(row: i32): void {
  const slot = spawn(Placements.type[row], Placements.location[row], vector(Placements.x[row], Placements.y[row]), 0);
  if (slot == NONE) return;
  Entities.placement[slot] = row + 1;
  standAt(slot, Placements.z[row], Placements.facing[row]);
  if (Placements.mod[row] != 0) Entities.mod[slot] = Placements.mod[row];
  Entities.hidden[slot] = Placements.hidden[row];
  notePresence();
}

/** It keeps its id, place, player and variables, and is otherwise new, even if it was dead. */
export function become(slot: i32, type: i32): void {
  noteContainer(slot);
  noteFootprint(slot, false);
  leaveType(slot, type);
  if (!Types.direct[type]) groundCapsule(slot);
  if (isPassive(slot) || isPassiveType(type)) forgetPast(slot);
  Entities.type[slot] = <u16>type;
  place(slot, vector(Entities.x[slot], Entities.y[slot]));
  enterType(slot);
  beginLife(slot, Events.became);
}

/** A player's body comes back at their marker, an authored entity at its placement, and any other where it is. */
export function respawn(slot: i32): void {
  const placement = <i32>Entities.placement[slot] - 1;
  if (isBody(slot) && homeOf(Entities.player[slot] - 1) != NONE) {
    const spot = randomSpot(homeOf(Entities.player[slot] - 1));
    teleport(slot, Spots.location[spot], pointNear(spot));
  } else if (placement != NONE) {
    teleport(slot, Placements.location[placement], vector(Placements.x[placement], Placements.y[placement]));
    standAsPlaced(slot, placement);
  }
  clearBoosts(slot);
  forgetPast(slot);
  beginLife(slot, Events.respawned);
}

export function teleport(slot: i32, location: i32, point: Vector): void {
  stop(slot);
  noteFootprint(slot, false);
  Entities.marchTo[slot] = 0;
  const wasFrozen = liftBody(slot);
  shiftDeadlines(slot, LocationStates.clock[location] - clockOf(slot));
  Entities.location[slot] = <u16>location;
  Entities.pushX[slot] = 0;
  Entities.pushY[slot] = 0;
  forgetPast(slot);
  groundCapsule(slot);
  place(slot, point);
  landBody(slot, wasFrozen);
  noteFootprint(slot, true);
  if (isBody(slot)) movePlayer(Entities.player[slot] - 1, location);
}

function groundCapsule(slot: i32): void {
  if (capsuleOf(slot) != NONE) resetCapsule(capsuleOf(slot), slot);
}

function movePlayer(player: i32, location: i32): void {
  if (<i32>Players.location[player] != location) Players.watching[player] = 0;
  Players.location[player] = <u16>location;
}

/** The entity is gone at once, but its slot is not freed until `sweepRemoved`. */
export function remove(slot: i32): void {
  if (doomed[slot]) return;
  noteContainer(slot);
  stop(slot);
  noteFootprint(slot, false);
  endBody(slot);
  doomed[slot] = 1;
  removals[removalCount++] = slot;
  emit(Events.removed, slot).name = Entities.type[slot];
  groundCapsule(slot);
  if (isBody(slot)) Players.body[Entities.player[slot] - 1] = 0;
}

export function sweepRemoved(): void {
  while (removalCount > 0) {
    const slot = removals[--removalCount];
    doomed[slot] = 0;
    entityPool.release(slot);
    noteMoved(slot);
  }
}

export function expireEntities(): void {
  for (
    let slot = nextAwakeWith(Entities.expiresAt, 0);
    slot != NONE;
    slot = nextAwakeWith(Entities.expiresAt, slot + 1)
  ) {
    if (Entities.expiresAt[slot] > clockOf(slot) || !exists(slot)) continue;
    if (isPlaying(slot, Animation.Death) && Types.respawns[Entities.type[slot]]) respawn(slot);
    else remove(slot);
  }
}

/** Puts an entity on its map, and out of any wall if it is of a type that walks. */
export function place(slot: i32, point: Vector): void {
  const type = Entities.type[slot];
  const location = Entities.location[slot];
  let end = onMap(location, xOf(point), yOf(point));
  const player = capsuleOf(slot);
  const walks = Types.step[type] != 0 && !Types.projectile[type];
  if (walks && player == NONE) end = nearestFit(location, end, Types.radius[type]);
  if (hasFootprint(type)) end = snap(type, location, end);
  Entities.x[slot] = xOf(end);
  Entities.y[slot] = yOf(end);
  noteMoved(slot);
  if (player != NONE) placeCapsule(player, slot);
}

function isBody(slot: i32): bool {
  return Entities.player[slot] != 0 && Players.body[Entities.player[slot] - 1] == Entities.handle[slot];
}

function beginLife(slot: i32, event: i32): void {
  const type = <i32>Entities.type[slot];
  const clock = clockOf(slot);
  stop(slot);
  startAnimation(slot, Animation.Idle);
  Entities.health[slot] = Types.health[type];
  Entities.faction[slot] = factionOf(slot);
  noteFootprint(slot, true);
  Entities.expiresAt[slot] = Types.lifeTicks[type] == 0 ? 0 : clock + Types.lifeTicks[type];
  Entities.pose[slot] = Types.pose[type];
  Entities.poseStart[slot] = 0;
  forgetGathering(slot);
  if (Types.modes[type] != 0 || event != Events.spawned) notePresence();
  Entities.strike[slot] = 0;
  Entities.readyAt[slot] = 0;
  for (let timer = 0, count = timers.rows; timer < count; timer++) {
    const period = Types.timerPeriod[type * count + timer];
    Entities.timers[slot * count + timer] = period == 0 ? 0 : clock + period;
  }
  emit(event, slot).name = type;
  trigger(Types.onSpawn[type], slot, NONE);
}

/** Carries every deadline over to another location's clock. */
function shiftDeadlines(slot: i32, ticks: i32): void {
  for (let column = Entities.table.firstColumn; column.what == What.Column; column = column.next) {
    if (column.kind != Kind.Deadline) continue;
    for (let offset = 0; offset < column.size; offset += 4) {
      const address = column.address + <usize>(slot * column.size + offset);
      const deadline = load<i32>(address);
      // Zero means that there is none, so one that lands on it moves a tick earlier.
      if (deadline != 0) store<i32>(address, deadline + ticks == 0 ? -1 : deadline + ticks);
    }
  }
}
