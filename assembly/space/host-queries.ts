// The questions that the host can ask between ticks. None of them changes the state.
import { faultOfRequest } from "../building/commands";
import { faultOfAction } from "../commands/actions";
import { Command } from "../commands/bundle";
import { clamp, MAX_COORDINATE } from "../maths/fixed";
import { along, stretch, unitOf, Vector, vector, xOf, yOf } from "../maths/vector";
import { scratch, shared } from "../memory/scratch";
import { packCell } from "../navigation/cells";
import { bodySizeOf } from "../navigation/grid";
import { gridOf, isBodySizeUsed, LARGEST_GRID_CELLS } from "../navigation/grids";
import { corners, findPath } from "../navigation/path";
import { refillPlacingBudget } from "../navigation/placing";
import { regionOf } from "../navigation/regions";
import { setWorkDone, workDone } from "../navigation/work";
import { Locations } from "../pack/tables";
import { refillRuleBudget } from "../rules/machine";
import { Reasons } from "../state/events";
import { idOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Entities, Players, Room } from "../state/tables";
import { onMap } from "./bounds";
import { sortNeighbours } from "./neighbour-grid";
import { ANYTHING, distanceToWall, dropFound, findEverything, firstOnRay, found, foundCount } from "./queries";
import { refillSearchBudget } from "./queries";

enum Query {
  Radius,
  Ray,
  Path,
  PlainPath,
  Action,
  Building,
}

/** Room for the words of direct/seam.ts, even in the smallest game. */
const LEAST_RESULTS = 16;
const results = scratch<i32>(max(LEAST_RESULTS, max(LARGEST_GRID_CELLS, Entities.table.capacity)));
shared().results = results.address;

/** Gives the number of results, which go in the results buffer. */
export function answer(kind: Query, location: i32, a: i32, b: i32, c: i32, d: i32, e: i32): i32 {
  if (<u32>location >= <u32>Locations.table.rows) return 0;
  refillSearchBudget();
  if (kind == Query.Action) return tryAction(a, b, vector(nearMap(c), nearMap(d)), e);
  if (kind == Query.Building) return tryBuilding();
  if (kind == Query.Radius) return entitiesWithin(location, nearMap(a), nearMap(b), max(0, nearMap(c)));
  if (kind == Query.Ray) return castRay(location, onMap(location, a, b), nearMap(c), nearMap(d));
  if (!isCell(location, a, b) || !isCell(location, c, d) || !isBodySizeUsed(bodySizeOf(max(0, nearMap(e))))) return 0;
  const bodySize = bodySizeOf(max(0, e));
  return pathBetween(location, bodySize, packCell(a + 1, b + 1), packCell(c + 1, d + 1), kind == Query.PlainPath);
}

export function nearMap(coordinate: i32): i32 {
  return clamp(coordinate, -2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
}

function isCell(location: i32, x: i32, y: i32): bool {
  return <u32>x < <u32>Locations.width[location] && <u32>y < <u32>Locations.height[location];
}

/** The reason for refusing it. `choice` has the action in its low byte, and above that a type plus one. */
function tryAction(player: u32, choice: u32, point: Vector, target: i32): i32 {
  const low = Room.randomLow[0];
  const high = Room.randomHigh[0];
  refillRuleBudget();
  refillPlacingBudget();
  const isPlayer = player <= <u32>Players.table.capacity;
  results[0] = isPlayer ? faultOfAction(player, choice & 0xff, choice >> 8, point, target) : Reasons.malformed;
  Room.randomLow[0] = low;
  Room.randomHigh[0] = high;
  return 1;
}

/** The reason for refusing the request that is in the results buffer. */
function tryBuilding(): i32 {
  refillPlacingBudget();
  results[0] = faultOfRequest(changetype<Command>(results.address));
  return 1;
}

/** Their ids. */
function entitiesWithin(location: i32, x: i32, y: i32, radius: i32): i32 {
  sortNeighbours(true);
  findEverything(location, x, y, radius);
  const count = foundCount;
  for (let index = 0; index < count; index++) results[index] = Entities.id[found[index]];
  dropFound(0);
  return count;
}

/** The x and y of what it hits, and its id or zero for a wall. */
function castRay(location: i32, from: Vector, toX: i32, toY: i32): i32 {
  sortNeighbours(true);
  const direction = unitOf(toX - xOf(from), toY - yOf(from));
  const length = along(toX - xOf(from), toY - yOf(from), direction);
  const open = distanceToWall(location, xOf(from), yOf(from), direction, length);
  const hit = firstOnRay(location, from, direction, open, 0, ANYTHING, NONE);
  if (xOf(hit) == NONE && open == length) return 0;
  const offset = stretch(direction, yOf(hit));
  results[0] = xOf(from) + xOf(offset);
  results[1] = yOf(from) + yOf(offset);
  results[2] = idOf(xOf(hit));
  return 3;
}

/** Its corners, as packed cells. */
function pathBetween(location: i32, bodySize: i32, start: i32, goal: i32, plain: bool): i32 {
  const grid = gridOf(location, bodySize);
  const region = regionOf(grid, start);
  if (region == NONE || region != regionOf(grid, goal)) return 0;
  const work = workDone();
  const count = findPath(grid, start, goal, plain);
  setWorkDone(work);
  for (let index = 0; index < count; index++) results[index] = corners[count - 1 - index];
  return count;
}
