// Blocking and opening cells during play. Edits wait in a queue and are applied together, so that between those points
// every grid, warm or cold, is built from the same state.
import { place } from "../characters/lifecycle";
import { IntMap } from "../memory/int-map";
import { records, scratch } from "../memory/scratch";
import { Grounds, Locations, Terrain, Types } from "../pack/tables";
import { Reasons, reportFull } from "../state/events";
import { exists } from "../state/handles";
import { editPool, fieldPool, NONE } from "../state/pool";
import { Edits, Entities, Fields, LocationStates, Route } from "../state/tables";
import { cellAt, packCell } from "./cells";
import { gridFor, groundOf, refreshGrids } from "./grids";
import { goalCellOf, isOnLastLeg, isPathClear, isWalking, positionOf, setRoute } from "./routes";

export const STRIP_CELLS = 32;
const QUEUE_CAPACITY = 4096;
/** The most strips that one tick can change. It is enough for the largest map, once. */
const MOST_STRIPS_QUEUED = 1 << 17;
const BLOCKED = 1;
const OPENED = 2;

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
/** For each location, whether cells were `BLOCKED` or `OPENED`. */
const changes = scratch<u8>(Locations.table.capacity);
let changed = false;
const rowsByStrip = IntMap.at(memory.data(offsetof<IntMap>(), 4), Edits.table.capacity);

/** Blocks or opens a rectangle of the map's cells, in the location's present mode. What is off the map is ignored. */
export function setCells(location: i32, x: i32, y: i32, width: i32, height: i32, blocked: bool): void {
  const left = max(x, 0);
  const top = max(y, 0);
  const right = min(x + width, <i32>Locations.width[location]) - 1;
  const bottom = min(y + height, <i32>Locations.height[location]) - 1;
  if (left > right || top > bottom) return;
  const strips = (right / STRIP_CELLS - left / STRIP_CELLS + 1) * (bottom - top + 1);
  if (queued == QUEUE_CAPACITY || stripsQueued + strips > MOST_STRIPS_QUEUED) return reportFull(Reasons.edits);
  stripsQueued += strips;
  const edit = queue[queued++];
  edit.ground = groundOf(location);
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
}

export function applyEdits(): void {
  for (let index = 0; index < queued; index++) {
    if (index == 0 || queue[index].ground != queue[index - 1].ground) indexStrips(queue[index].ground);
    applyEdit(queue[index]);
  }
  for (let row = 0; queued > 0 && row < Edits.table.rows; row++) {
    if (Edits.strip[row] != 0 && (Edits.blocked[row] | Edits.opened[row]) == 0) editPool.release(row);
  }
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

function indexStrips(ground: i32): void {
  rowsByStrip.reset(min(Edits.table.capacity, Edits.table.rows + stripsQueued));
  for (let row = 0; row < Edits.table.rows; row++) {
    if (Edits.strip[row] != 0 && <i32>Edits.ground[row] == ground) rowsByStrip.set(Edits.strip[row], row + 1);
  }
}

function applyEdit(edit: Edit): void {
  for (let y = edit.top; y <= edit.bottom; y++) {
    for (let first = edit.left & ~(STRIP_CELLS - 1); first <= edit.right; first += STRIP_CELLS)
      editStrip(edit, first, y);
  }
}

/** A row holds only the cells that differ from the pack's terrain, so undoing an edit undoes its state too. */
function editStrip(edit: Edit, first: i32, y: i32): void {
  const location = Grounds.location[edit.ground];
  const terrain = Grounds.firstCell[edit.ground] + y * <i32>Locations.width[location];
  let cells: u32 = 0;
  let walls: u32 = 0;
  for (let x = max(first, edit.left); x <= min(first + STRIP_CELLS - 1, edit.right); x++) {
    cells |= 1 << (x - first);
    if (Terrain.cost[terrain + x] == 0) walls |= 1 << (x - first);
  }
  const strip = packCell(first + 1, y + 1);
  let row = rowsByStrip.get(strip) - 1;
  const wasBlocked = row == NONE ? 0 : Edits.blocked[row];
  const wasOpened = row == NONE ? 0 : Edits.opened[row];
  const blocked = edit.blocked ? wasBlocked | (cells & ~walls) : wasBlocked & ~cells;
  const opened = edit.blocked ? wasOpened & ~cells : wasOpened | walls;
  if (blocked == wasBlocked && opened == wasOpened) return;
  if (row == NONE) row = editPool.take();
  if (row == NONE) return reportFull(Reasons.edits);
  rowsByStrip.set(strip, row + 1);
  Edits.strip[row] = strip;
  Edits.ground[row] = <u16>edit.ground;
  Edits.blocked[row] = blocked;
  Edits.opened[row] = opened;
  noteChange(location, edit.blocked ? BLOCKED : OPENED);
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
