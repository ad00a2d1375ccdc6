// The rows of `Edits`: finding one for a strip of cells, and marking the cells that footprints cover.
import { isPassable } from "../characters/poses";
import { IntMap } from "../memory/int-map";
import { Grounds, Locations, Terrain } from "../pack/tables";
import { cellsAcross, cellsDown, firstCell, hasFootprint } from "../space/footprints";
import { Reasons, reportFull } from "../state/events";
import { isAlive } from "../state/handles";
import { editPool, NONE } from "../state/pool";
import { Edits, Entities } from "../state/tables";
import { packCell } from "./cells";

export const STRIP_CELLS = 32;
const rowsByStrip = IntMap.at(memory.data(offsetof<IntMap>(), 4), Edits.table.capacity);

/** The row of a strip of the indexed ground, or `NONE`. */
export function findStrip(strip: i32): i32 {
  return rowsByStrip.get(strip) - 1;
}

export function releaseBlankStrips(): void {
  for (let row = 0; row < Edits.table.rows; row++) {
    if (Edits.strip[row] != 0 && (Edits.blocked[row] | Edits.opened[row] | Edits.covered[row]) == 0)
      editPool.release(row);
  }
}

export function coverGround(ground: i32): void {
  indexStrips(ground, Edits.table.capacity);
  for (let row = 0; row < Edits.table.rows; row++) if (<i32>Edits.ground[row] == ground) Edits.covered[row] = 0;
  for (let slot = 0; slot < Entities.table.rows; slot++) {
    const here = Entities.location[slot] == Grounds.location[ground];
    if (here && hasFootprint(Entities.type[slot]) && isAlive(slot) && !isPassable(slot)) coverCells(ground, slot);
  }
}

function coverCells(ground: i32, slot: i32): void {
  const type = Entities.type[slot];
  const left = max(0, firstCell(Entities.x[slot], cellsAcross(type)));
  const top = max(0, firstCell(Entities.y[slot], cellsDown(type)));
  const right = min(left + cellsAcross(type), <i32>Locations.width[Entities.location[slot]]) - 1;
  for (let y = top; y < min(top + cellsDown(type), <i32>Locations.height[Entities.location[slot]]); y++) {
    for (let first = left & ~(STRIP_CELLS - 1); first <= right; first += STRIP_CELLS) {
      const row = takeStrip(ground, packCell(first + 1, y + 1));
      if (row != NONE) Edits.covered[row] |= cellsOf(first, left, right);
    }
  }
}

/** The row of a strip of the indexed ground, which is new if it had none. `NONE` if the pool is full. */
export function takeStrip(ground: i32, strip: i32): i32 {
  let row = findStrip(strip);
  if (row == NONE) row = editPool.take();
  if (row == NONE) {
    reportFull(Reasons.edits);
    return NONE;
  }
  rowsByStrip.set(strip, row + 1);
  Edits.strip[row] = strip;
  Edits.ground[row] = <u16>ground;
  return row;
}

/** The bits of a strip from one x to another. */
export function cellsOf(first: i32, left: i32, right: i32): u32 {
  return (u32.MAX_VALUE << max(0, left - first)) & (u32.MAX_VALUE >>> max(0, first + STRIP_CELLS - 1 - right));
}

export function wallsOf(ground: i32, first: i32, y: i32): u32 {
  const width = <i32>Locations.width[Grounds.location[ground]];
  const terrain = Grounds.firstCell[ground] + y * width;
  let walls: u32 = 0;
  for (let x = first; x < min(first + STRIP_CELLS, width); x++)
    if (Terrain.cost[terrain + x] == 0) walls |= 1 << (x - first);
  return walls;
}

export function indexStrips(ground: i32, newStrips: i32): void {
  rowsByStrip.reset(min(Edits.table.capacity, Edits.table.rows + newStrips));
  for (let row = 0; row < Edits.table.rows; row++) {
    if (Edits.strip[row] != 0 && <i32>Edits.ground[row] == ground) rowsByStrip.set(Edits.strip[row], row + 1);
  }
}
