// Blocking and opening cells during play. Edits wait in a queue and are applied together, so that between those points
// every grid, warm or cold, is built from the same state.
import { place } from "../characters/lifecycle";
import { records, scratch } from "../memory/scratch";
import { Grounds, Locations, Types } from "../pack/tables";
import { wakeLocation, wakeOver, wakeOverFootprint } from "../physics/ground";
import { hasFootprint } from "../space/footprints";
import { emit, Events, Reasons, reportFull } from "../state/events";
import { exists } from "../state/handles";
import { fieldPool, NONE } from "../state/pool";
import { Edits, Entities, Fields, LocationStates, Route } from "../state/tables";
import { notePresence } from "../story/presence";
import { cellAt, cellX, cellY, packCell } from "./cells";
import { gridFor, groundOf, refreshGrids } from "./grids";
import { goalCellOf, isOnLastLeg, isPathClear, isWalking, positionOf, setRoute } from "./routes";
import { cellsOf, coverGround, findStrip, indexStrips, releaseBlankStrips, STRIP_CELLS } from "./strips";
import { takeStrip, wallsOf } from "./strips";

const QUEUE_CAPACITY = 4096;
/** The most strips that one tick can change. It is enough for the largest map, once. */
const MOST_STRIPS_QUEUED = 1 << 17;
const BLOCKED = 1;
const OPENED = 2;
const FOOTPRINTS = 4;

@final
@unmanaged
class Edit {
  ground: i32;
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;
  blocked: bool;
}

const queue = records<Edit>(QUEUE_CAPACITY);
let queued = 0;
let stripsQueued = 0;
/** For each location, whether cells were `BLOCKED` or `OPENED`, and whether its `FOOTPRINTS` have changed. */
const changes = scratch<u8>(Locations.table.capacity);
let changed = false;

/** Blocks or opens a rectangle of the map's cells, in the location's present mode. What is off the map is ignored. */
export function setCells(location: i32, x: i32, y: i32, width: i32, height: i32, blocked: bool): void {
  setCellsOf(groundOf(location), x, y, width, height, blocked);
}

export function setCellsOf(ground: i32, x: i32, y: i32, width: i32, height: i32, blocked: bool): void {
  const location = Grounds.location[ground];
  const left = max(x, 0);
  const top = max(y, 0);
  const right = min(x + width, <i32>Locations.width[location]) - 1;
  const bottom = min(y + height, <i32>Locations.height[location]) - 1;
  if (left > right || top > bottom) return;
  const strips = (right / STRIP_CELLS - left / STRIP_CELLS + 1) * (bottom - top + 1);
  if (queued == QUEUE_CAPACITY || stripsQueued + strips > MOST_STRIPS_QUEUED) return reportFull(Reasons.edits);
  stripsQueued += strips;
  const edit = queue[queued++];
  edit.ground = ground;
  edit.left = left;
  edit.top = top;
  edit.right = right;
  edit.bottom = bottom;
  edit.blocked = blocked;
}

export function setMode(location: i32, mode: i32): void {
  if (<i32>LocationStates.mode[location] == mode) return;
  LocationStates.mode[location] = <u8>mode;
  noteChange(location, BLOCKED | OPENED);
  wakeLocation(location);
  notePresence();
  const event = emit(Events.modeChanged, NONE);
  event.location = location;
  event.name = groundOf(location);
}

/** Call it when an entity comes to stand on its cells, and before it ceases to. */
export function noteFootprint(slot: i32, stands: bool): void {
  if (!hasFootprint(Entities.type[slot])) return;
  noteChange(Entities.location[slot], FOOTPRINTS | (stands ? BLOCKED : OPENED));
  wakeOverFootprint(slot);
}

/** After the terrain has changed: forgets the edits that it now agrees with. */
export function refitEdits(): void {
  for (let row = 0; row < Edits.table.rows; row++) {
    const strip = Edits.strip[row];
    if (strip == 0) continue;
    const walls = wallsOf(Edits.ground[row], cellX(strip) - 1, cellY(strip) - 1);
    Edits.blocked[row] &= ~walls;
    Edits.opened[row] &= walls;
  }
  releaseBlankStrips();
  refreshGrids();
}

export function applyEdits(): void {
  if (queued == 0 && !changed) return;
  for (let index = 0; index < queued; index++) {
    if (index == 0 || queue[index].ground != queue[index - 1].ground) indexStrips(queue[index].ground, stripsQueued);
    applyEdit(queue[index]);
  }
  for (let ground = 0; ground < Grounds.table.rows; ground++) {
    if (changes[Grounds.location[ground]] & FOOTPRINTS) coverGround(ground);
  }
  releaseBlankStrips();
  queued = stripsQueued = 0;
  if (!changed) return;
  refreshGrids();
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    if (exists(slot) && changes[Entities.location[slot]] != 0) react(slot, changes[Entities.location[slot]]);
  }
  // A field of the old ground has to be requested, and paid for, again.
  for (let field = 0; field < Fields.table.rows; field++) if (changes[Fields.location[field]]) fieldPool.release(field);
  changes.clear(Locations.table.rows);
  changed = false;
}

function noteChange(location: i32, change: i32): void {
  changes[location] |= <u8>change;
  changed = true;
}

function applyEdit(edit: Edit): void {
  for (let y = edit.top; y <= edit.bottom; y++) {
    for (let first = edit.left & ~(STRIP_CELLS - 1); first <= edit.right; first += STRIP_CELLS)
      editStrip(edit, first, y);
  }
}

/** A row holds only the cells that differ from the pack's terrain, so undoing an edit undoes its state too. */
function editStrip(edit: Edit, first: i32, y: i32): void {
  const cells = cellsOf(first, edit.left, edit.right);
  const walls = cells & wallsOf(edit.ground, first, y);
  const strip = packCell(first + 1, y + 1);
  let row = findStrip(strip);
  const wasBlocked = row == NONE ? 0 : Edits.blocked[row];
  const wasOpened = row == NONE ? 0 : Edits.opened[row];
  const blocked = edit.blocked ? wasBlocked | (cells & ~walls) : wasBlocked & ~cells;
  const opened = edit.blocked ? wasOpened & ~cells : wasOpened | walls;
  if (blocked == wasBlocked && opened == wasOpened) return;
  row = takeStrip(edit.ground, strip);
  if (row == NONE) return;
  Edits.blocked[row] = blocked;
  Edits.opened[row] = opened;
  wakeOver(Grounds.location[edit.ground], first + <i32>ctz(cells), y, <i32>popcnt(cells), 1);
  noteChange(Grounds.location[edit.ground], edit.blocked ? BLOCKED : OPENED);
}

/** A walker replans if its way is now shut, or if it is going round something or falling short and a way has opened. */
function react(slot: i32, change: i32): void {
  const type = Entities.type[slot];
  if (Types.step[type] == 0 || Types.projectile[type]) return;
  place(slot, positionOf(slot));
  const route = <Route>Entities.route[slot];
  Entities.field[slot] = 0;
  if (route == Route.Arrived && change & OPENED && cellAt(Entities.x[slot], Entities.y[slot]) != goalCellOf(slot)) {
    setRoute(slot, Route.None);
  }
  if (!isWalking(route)) return;
  const direct = isOnLastLeg(slot) && cellAt(Entities.waypointX[slot], Entities.waypointY[slot]) == goalCellOf(slot);
  if (route == Route.Field || (change & OPENED && !direct) || (change & BLOCKED && !isPathClear(slot, gridFor(slot)))) {
    Entities.route[slot] = <u8>Route.Wanted;
  }
}
