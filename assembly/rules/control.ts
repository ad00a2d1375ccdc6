// Instructions that choose whether a body runs, how often, and with which registers. Each puts back what it changed.
import { clamp, MAX_COORDINATE } from "../maths/fixed";
import { Vector, xOf, yOf } from "../maths/vector";
import { positionOf } from "../navigation/routes";
import { Code, Spots } from "../pack/tables";
import { onMap } from "../space/bounds";
import { pointNear, randomSpot } from "../space/markers";
import { sortNeighbours } from "../space/neighbour-grid";
import { distanceSquared, dropFound, findEverything, findInLocation, found, foundCount } from "../space/queries";
import { hasRoomToFind } from "../space/queries";
import { Reasons } from "../state/events";
import { exists, slotOf } from "../state/handles";
import { NONE } from "../state/pool";
import { randomBelow } from "../state/random";
import { Entities, Players, Presence } from "../state/tables";
import { fail, instruction, isRunning, playerOf, registers, run, spend, subject } from "./machine";

const CERTAIN = 1_000_000;

/** Works out an operand that is a distance, and keeps it small enough to add to a coordinate. */
export function distanceOperand(code: i32): i32 {
  return clamp(run(code), -MAX_COORDINATE, MAX_COORDINATE);
}

export function withTarget(target: i32, body: i32): i32 {
  const before = registers.target;
  registers.target = target;
  const value = run(body);
  registers.target = before;
  return value;
}

function withPlayer(player: i32, body: i32): i32 {
  const before = registers.player;
  registers.player = player;
  const value = run(body);
  registers.player = before;
  return value;
}

function at(location: i32, point: Vector, body: i32): i32 {
  const locationBefore = registers.location;
  const xBefore = registers.x;
  const yBefore = registers.y;
  registers.location = location;
  registers.x = xOf(point);
  registers.y = yOf(point);
  const value = run(body);
  registers.location = locationBefore;
  registers.x = xBefore;
  registers.y = yBefore;
  return value;
}

function atEntity(slot: i32, body: i32): i32 {
  return slot == NONE ? 0 : at(Entities.location[slot], positionOf(slot), body);
}

function repeat(row: i32): i32 {
  for (let left = run(Code.a[row]); left > 0 && spend(1); left--) run(Code.b[row]);
  return 0;
}

/** Puts the candidates for a radius on the stack of found entities. */
function findCandidates(radius: i32): void {
  if (!hasRoomToFind()) fail(Reasons.overBudget);
  if (!isRunning() || radius < 0) return;
  const first = foundCount;
  if (radius == 0) {
    spend(Entities.table.rows >> 3);
    findInLocation(registers.location);
  } else {
    sortNeighbours(false);
    findEverything(registers.location, registers.x, registers.y, radius);
    spend(8 + (radius >> 16));
  }
  spend(foundCount - first);
}

function isChosen(slot: i32, filter: i32): bool {
  return slot != registers.self && exists(slot) && (filter == 0 || withTarget(slot, filter) != 0);
}

function withEach(row: i32): i32 {
  const first = foundCount;
  findCandidates(distanceOperand(Code.a[row]));
  for (let index = first, end = foundCount; index < end && isRunning(); index++) {
    if (isChosen(found[index], Code.b[row])) withTarget(found[index], Code.c[row]);
  }
  dropFound(first);
  return 0;
}

function withNearest(row: i32): i32 {
  const first = foundCount;
  findCandidates(distanceOperand(Code.a[row]));
  let nearest = NONE;
  let least = i64.MAX_VALUE;
  for (let index = first, end = foundCount; index < end && isRunning(); index++) {
    const slot = found[index];
    const distance = distanceSquared(slot, registers.x, registers.y);
    if (distance > least || (distance == least && slot > nearest) || !isChosen(slot, Code.b[row])) continue;
    nearest = slot;
    least = distance;
  }
  dropFound(first);
  return nearest == NONE ? 0 : withTarget(nearest, Code.c[row]);
}

function asTarget(row: i32): i32 {
  const self = registers.self;
  const other = registers.other;
  registers.other = self;
  registers.self = registers.target;
  const value = atEntity(registers.target, Code.a[row]);
  registers.self = self;
  registers.other = other;
  return value;
}

function withPlayers(row: i32): i32 {
  const target = registers.target;
  for (let player = 0; player < Players.table.rows && spend(1); player++) {
    if (Players.presence[player] != <u8>Presence.Present) continue;
    registers.target = slotOf(Players.body[player]);
    withPlayer(player, Code.a[row]);
  }
  registers.target = target;
  return 0;
}

function atMarker(row: i32): i32 {
  const spot = randomSpot(Code.a[row]);
  return at(Spots.location[spot], pointNear(spot), Code.b[row]);
}

function atOffset(row: i32): i32 {
  const x = registers.x + distanceOperand(Code.a[row]);
  const y = registers.y + distanceOperand(Code.b[row]);
  return at(registers.location, onMap(registers.location, x, y), Code.c[row]);
}

export function declareControl(): void {
  instruction("if", "code code code", (row) => run(run(Code.a[row]) != 0 ? Code.b[row] : Code.c[row]));
  instruction("chance", "code code code", (row) =>
    run(run(Code.a[row]) > <i32>randomBelow(CERTAIN) ? Code.b[row] : Code.c[row]),
  );
  instruction("repeat", "code code", repeat);
  instruction("withSubject", "literal code", (row) => withTarget(subject(Code.a[row]), Code.b[row]));
  instruction("withNearest", "code code code", withNearest);
  instruction("withEach", "code code code", withEach);
  instruction("withPlayers", "code", withPlayers);
  instruction("asTarget", "code", asTarget);
  instruction("asOwningPlayer", "literal code", (row) => withPlayer(playerOf(subject(Code.a[row])), Code.b[row]));
  instruction("atSubject", "literal code", (row) => atEntity(subject(Code.a[row]), Code.b[row]));
  instruction("atMarker", "markers code", atMarker);
  instruction("atOffset", "code code code", atOffset);
}
