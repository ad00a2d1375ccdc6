// Connected regions, which answer "unreachable" without a search. No step cuts a corner, so two cells are connected
// exactly when straight steps connect them.
import { clamp } from "../maths/fixed";
import { NONE } from "../state/pool";
import { nextBit } from "./board";
import { cellX, cellY, packCell } from "./cells";
import { Grid } from "./grid";

export const ANY_REGION = -2;
/** A rank that every cell beats. */
const NOTHING_YET: i64 = 0x7fffffff00000000;

export function findRegions(grid: Grid): void {
  let runs = 0;
  grid.openCells = 0;
  grid.firstRun[0] = 0;
  for (let y = 1; y < grid.height - 1; y++) {
    grid.firstRun[y] = runs;
    runs = listRuns(grid, y, runs);
    joinToRowAbove(grid, y, runs);
  }
  grid.firstRun[grid.height - 1] = runs;
  grid.firstRun[grid.height] = runs;
  for (let y = 1; y < grid.height - 1; y++) {
    for (let run = grid.firstRun[y]; run < grid.firstRun[y + 1]; run++) {
      const region = rootOf(grid, run);
      grid.runRegion[run] = region;
      if (region == run) grid.regionTop[region] = <u16>y;
      grid.regionBottom[region] = <u16>y;
    }
  }
}

function listRuns(grid: Grid, y: i32, firstRun: i32): i32 {
  const walls = grid.rows.walls.line(grid.rows.bytes, y);
  let run = firstRun;
  for (let x = 1; x < grid.width - 1; x++) {
    if (grid.costAt(x, y) == 0) continue;
    const wall = nextBit(walls, x);
    grid.runStart[run] = <u16>x;
    grid.runEnd[run] = <u16>(wall - 1);
    grid.runRegion[run] = run;
    grid.openCells += wall - x;
    run++;
    x = wall;
  }
  return run;
}

function joinToRowAbove(grid: Grid, y: i32, endRun: i32): void {
  let above = grid.firstRun[y - 1];
  let run = grid.firstRun[y];
  while (above < grid.firstRun[y] && run < endRun) {
    if (grid.runStart[above] <= grid.runEnd[run] && grid.runStart[run] <= grid.runEnd[above]) {
      const one = rootOf(grid, above);
      const other = rootOf(grid, run);
      grid.runRegion[max(one, other)] = min(one, other);
    }
    if (grid.runEnd[above] < grid.runEnd[run]) above++;
    else run++;
  }
}

function rootOf(grid: Grid, run: i32): i32 {
  const parents = grid.runRegion;
  let root = run;
  while (parents[root] != root) {
    parents[root] = parents[parents[root]];
    root = parents[root];
  }
  return root;
}

/** The first run of a row that ends at or after x. It is the next row's first if there is none. */
function runReaching(grid: Grid, x: i32, y: i32): i32 {
  let low = grid.firstRun[y];
  let high = grid.firstRun[y + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (<i32>grid.runEnd[middle] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `NONE` for a wall. */
export function regionOf(grid: Grid, cell: i32): i32 {
  return grid.isOpen(cell) ? grid.runRegion[runReaching(grid, cellX(cell), cellY(cell))] : NONE;
}

/** The cell of a region, or of any, that is nearest to `cell`. Ties go to the lower index. Zero if there is none. */
export function nearestCell(grid: Grid, cell: i32, region: i32): i32 {
  if (region == ANY_REGION ? grid.isOpen(cell) : regionOf(grid, cell) == region) return cell;
  const top = region == ANY_REGION ? 1 : <i32>grid.regionTop[region];
  const bottom = region == ANY_REGION ? grid.height - 2 : <i32>grid.regionBottom[region];
  const first = clamp(cellY(cell), top, bottom);
  let best = NOTHING_YET;
  for (let y = first; y <= bottom && rank(cell, cellX(cell), y) < best; y++)
    best = bestInRow(grid, cell, region, y, best);
  for (let y = first - 1; y >= top && rank(cell, cellX(cell), y) < best; y--) {
    best = bestInRow(grid, cell, region, y, best);
  }
  return <i32>best;
}

/** The squared distance above the packed cell, so that one comparison also settles ties. */
function rank(from: i32, x: i32, y: i32): i64 {
  const dx = x - cellX(from);
  const dy = y - cellY(from);
  return ((<i64>(dx * dx + dy * dy)) << 32) | packCell(x, y);
}

function bestInRow(grid: Grid, cell: i32, region: i32, y: i32, bestSoFar: i64): i64 {
  const x = cellX(cell);
  const middle = runReaching(grid, x, y);
  let best = bestSoFar;
  for (let run = middle; run < grid.firstRun[y + 1]; run++) {
    const candidate = rank(cell, max(x, <i32>grid.runStart[run]), y);
    if (candidate >= best) break;
    if (region == ANY_REGION || grid.runRegion[run] == region) best = candidate;
  }
  for (let run = middle - 1; run >= grid.firstRun[y]; run--) {
    const candidate = rank(cell, grid.runEnd[run], y);
    if (candidate >= best) break;
    if (region == ANY_REGION || grid.runRegion[run] == region) best = candidate;
  }
  return best;
}
