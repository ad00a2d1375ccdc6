import { clamp, HALF, ONE } from "../maths/fixed";
import { Column } from "../memory/column";
import { scratch } from "../memory/scratch";
import { Board, bytesForLine } from "./board";
import { cellX, cellY } from "./cells";

export const BODY_SIZES = 4;
export const COST_MASK = 15;
/** Set in a cell's byte if a wall is in it or next to it. */
export const NEAR_WALL = 16;
/** Set in the byte of a cell that is blocked only by a solid, which capsules and rays meet in its true shape. */
export const UNDER_SOLID = 32;

/**
 * A body of size n walks on a grid whose walls have grown by n cells. On that grid it is a square that fits in a cell,
 * with the rest of its radius as its clearance. Search, smoothing and movement all use that square.
 */
export function bodySizeOf(radius: i32): i32 {
  return (radius + HALF - 1) >> 16;
}

export function clearanceOf(radius: i32): i32 {
  return clamp(radius - bodySizeOf(radius) * ONE, ONE / 16, HALF - ONE / 256);
}

/** The boards of a grid along one axis: its rows, or its columns. */
@final
@unmanaged
export class Lines {
  count: i32;
  bytes: i32;
  walls: Board;
  /** Walls and costly ground, which a smoothed path keeps off. */
  rough: Board;
  /** Where a jump ends going up the line, or down it: at a wall, or where a way opens to one side. */
  stopsUp: Board;
  stopsDown: Board;

  layOut(count: i32, cells: i32): void {
    this.count = count;
    this.bytes = bytesForLine(cells);
    this.walls = Board.reserve(this.bytes, count);
    this.rough = Board.reserve(this.bytes, count);
    this.stopsUp = Board.reserve(this.bytes, count);
    this.stopsDown = Board.reserve(this.bytes, count);
  }
}

/** A cache of one ground for one body size. Its width and height count the border. */
@final
@unmanaged
export class Grid {
  width: i32;
  height: i32;
  ground: i32;
  bodySize: i32;
  /** Whether it leaves footprints and solids out, for sight and rays. */
  seesOver: bool;
  built: bool;
  weighted: bool;
  /** A hash of the edits that it was built with. */
  key: u64;
  openCells: i32;
  /** Each cell's cost, which is zero for a wall, and `NEAR_WALL`. */
  cells: Column<u8>;
  rows: Lines;
  columns: Lines;
  /** The open stretches of each row, in order, and the connected region that each is in. */
  firstRun: Column<i32>;
  runStart: Column<u16>;
  runEnd: Column<u16>;
  runRegion: Column<i32>;
  /** A region is named by its first run. These hold, for that run, the region's first and last rows. */
  regionTop: Column<u16>;
  regionBottom: Column<u16>;

  layOut(mapWidth: i32, mapHeight: i32): void {
    this.width = mapWidth + 2;
    this.height = mapHeight + 2;
    this.cells = scratch<u8>(this.width * this.height);
    this.rows.layOut(this.height, this.width);
    this.columns.layOut(this.width, this.height);
    const runs = ((mapWidth + 1) / 2) * mapHeight;
    this.firstRun = scratch<i32>(this.height + 1);
    this.runStart = scratch<u16>(runs);
    this.runEnd = scratch<u16>(runs);
    this.runRegion = scratch<i32>(runs);
    this.regionTop = scratch<u16>(runs);
    this.regionBottom = scratch<u16>(runs);
  }

  @inline indexOf(cell: i32): i32 {
    return cellY(cell) * this.width + cellX(cell);
  }

  @inline costAt(x: i32, y: i32): i32 {
    return this.cells[y * this.width + x] & COST_MASK;
  }

  @inline isOpen(cell: i32): bool {
    return this.costAt(cellX(cell), cellY(cell)) != 0;
  }
}
