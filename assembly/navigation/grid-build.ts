// Derives a grid from the pack's terrain and solids, and the state's edits.
import { CELL_BITS } from "../maths/fixed";
import { Solids } from "../pack/space-tables";
import { Grounds, Locations, Terrain } from "../pack/tables";
import { Edits } from "../state/tables";
import { flipBit } from "./board";
import { COST_MASK, Grid, Lines, NEAR_WALL, UNDER_SOLID } from "./grid";
import { findRegions } from "./regions";

export function buildGrid(grid: Grid): void {
  copyTerrain(grid);
  applyEdits(grid);
  if (!grid.seesOver) coverSolids(grid);
  for (let size = 0; size < grid.bodySize; size++) {
    markNearWalls(grid);
    growWalls(grid);
  }
  markNearWalls(grid);
  fillBoards(grid);
  findStops(grid.rows);
  findStops(grid.columns);
  findRegions(grid);
  grid.built = true;
}

function copyTerrain(grid: Grid): void {
  const mapWidth = grid.width - 2;
  grid.cells.clear(grid.width * grid.height);
  for (let y = 1; y < grid.height - 1; y++) {
    const from = Terrain.cost.addressOf(Grounds.firstCell[grid.ground] + (y - 1) * mapWidth);
    memory.copy(grid.cells.addressOf(y * grid.width + 1), from, mapWidth);
  }
}

function applyEdits(grid: Grid): void {
  for (let row = 0; row < Edits.table.rows; row++) {
    if (Edits.strip[row] == 0 || <i32>Edits.ground[row] != grid.ground) continue;
    const first = grid.indexOf(Edits.strip[row]);
    for (let bits = Edits.blocked[row]; bits != 0; bits &= bits - 1) grid.cells[first + ctz(bits)] = 0;
    for (let bits = Edits.opened[row]; bits != 0; bits &= bits - 1) grid.cells[first + ctz(bits)] = 1;
    if (grid.seesOver) continue;
    for (let bits = Edits.covered[row]; bits != 0; bits &= bits - 1) grid.cells[first + ctz(bits)] = 0;
  }
}

function coverSolids(grid: Grid): void {
  const location = Grounds.location[grid.ground];
  const first = <i32>Locations.firstSolid[location];
  for (let solid = first; solid < first + <i32>Locations.solidCount[location]; solid++) {
    if (!Solids.obstructs[solid]) continue;
    for (let y = Solids.minY[solid] >> CELL_BITS; y <= (Solids.maxY[solid] - 1) >> CELL_BITS; y++) {
      for (let x = Solids.minX[solid] >> CELL_BITS; x <= (Solids.maxX[solid] - 1) >> CELL_BITS; x++) {
        if (grid.costAt(x + 1, y + 1) != 0) grid.cells[(y + 1) * grid.width + x + 1] = <u8>UNDER_SOLID;
      }
    }
  }
}

/** The least cost among three cells side by side, for sixteen such threes. */
function leastOfThree(address: usize): v128 {
  const mask = i8x16.splat(<i8>COST_MASK);
  const sides = i8x16.min_u(v128.and(v128.load(address - 1), mask), v128.and(v128.load(address + 1), mask));
  return i8x16.min_u(sides, v128.and(v128.load(address), mask));
}

/** The last vector runs into the bottom border and the scratch margin, where the mark does no harm. */
function markNearWalls(grid: Grid): void {
  const width = <usize>grid.width;
  const end = grid.cells.address + width * <usize>(grid.height - 1);
  for (let at = grid.cells.address + width; at < end; at += 16) {
    const least = i8x16.min_u(i8x16.min_u(leastOfThree(at - width), leastOfThree(at + width)), leastOfThree(at));
    const marks = v128.and(i8x16.eq(least, i8x16.splat(0)), i8x16.splat(<i8>NEAR_WALL));
    v128.store(at, v128.or(v128.load(at), marks));
  }
}

function growWalls(grid: Grid): void {
  const cells = grid.cells;
  for (let index = grid.width * grid.height - 1; index >= 0; index--) if (cells[index] & NEAR_WALL) cells[index] = 0;
}

function clearBoards(lines: Lines): void {
  memory.fill(lines.walls.line(0, 0), 0, lines.bytes * lines.count);
  memory.fill(lines.rough.line(0, 0), 0, lines.bytes * lines.count);
}

function markCell(lines: Lines, line: i32, at: i32, wall: bool): void {
  flipBit(lines.rough.line(lines.bytes, line), at);
  if (wall) flipBit(lines.walls.line(lines.bytes, line), at);
}

function fillBoards(grid: Grid): void {
  clearBoards(grid.rows);
  clearBoards(grid.columns);
  grid.weighted = false;
  for (let y = 0; y < grid.height; y++) {
    for (let first = 0; first < grid.width; first += 16) {
      for (let bits = roughCells(grid, first, y); bits != 0; bits &= bits - 1) {
        const x = first + ctz(bits);
        const cost = grid.costAt(x, y);
        markCell(grid.rows, y, x, cost == 0);
        markCell(grid.columns, x, y, cost == 0);
        if (cost != 0) grid.weighted = true;
      }
    }
  }
}

/** A bit for each of sixteen cells of a row that is not plain ground. Every edit builds a grid, so open ground is skipped. */
function roughCells(grid: Grid, first: i32, y: i32): i32 {
  const costs = v128.and(v128.load(grid.cells.addressOf(y * grid.width + first)), i8x16.splat(<i8>COST_MASK));
  return i8x16.bitmask(i8x16.ne(costs, i8x16.splat(1))) & ((1 << min(16, grid.width - first)) - 1);
}

/** The cells of a word that are open while the cell before them is a wall. */
function opensGoingUp(word: usize): u64 {
  return ~load<u64>(word) & ((load<u64>(word) << 1) | (load<u64>(word - 8) >> 63));
}

function opensGoingDown(word: usize): u64 {
  return ~load<u64>(word) & ((load<u64>(word) >> 1) | (load<u64>(word + 8) << 63));
}

function findStops(lines: Lines): void {
  const bytes = <usize>lines.bytes;
  for (let at = bytes; at < bytes * <usize>(lines.count - 1); at += 8) {
    const word = lines.walls.line(0, 0) + at;
    const walls = load<u64>(word);
    store<u64>(lines.stopsUp.line(0, 0) + at, walls | opensGoingUp(word - bytes) | opensGoingUp(word + bytes));
    store<u64>(lines.stopsDown.line(0, 0) + at, walls | opensGoingDown(word - bytes) | opensGoingDown(word + bytes));
  }
}
