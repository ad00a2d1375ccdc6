// The static shapes near a box: the floor, the map's edges, blocked cells and the pack's solids.
import { CELL_BITS, ONE } from "../maths/fixed";
import { records } from "../memory/scratch";
import { COST_MASK, Grid, UNDER_SOLID } from "../navigation/grid";
import { gridOf, sightGridOf } from "../navigation/grids";
import { Solids } from "../pack/space-tables";
import { Locations } from "../pack/tables";
import { HAS_RIGID } from "../physics/pack-tables";
import { NONE } from "../state/pool";
import { Box } from "./box";
import { nextSolid, solidAt } from "./solid-tree";

export enum Layer {
  Static = 1,
  Prop = 2,
  /** The bodies of characters. */
  Player = 4,
  /** The cells under footprints, which stop bodies but not shots. */
  Footprint = 8,
}

/** The widest box that may be asked about, in cells. */
const MOST_CELLS = HAS_RIGID ? 40 : 24;
/** Stands for no end. */
const FAR = 1 << 30;
const FLOOR_AND_EDGES = 5;
/** Keys rise in the order that shapes are listed in: the floor and the edges, then solids, then cells. */
export const FIRST_SOLID_KEY = FLOOR_AND_EDGES + 1;
const FIRST_CELL_KEY = 1 << 18;

/** What `findShapes` found last. */
export const shapes = records<Box>(FLOOR_AND_EDGES + MOST_CELLS * MOST_CELLS + Solids.table.capacity);
let count = 0;

/** Lists the shapes whose bounds meet a box, in an order that depends only on the pack. Gives their number. */
export function findShapes(location: i32, near: Box, layers: i32): i32 {
  count = 0;
  if (layers & Layer.Static) {
    addFloorAndEdges(location, near);
    for (let node = nextSolid(location, near, NONE); node != NONE; node = nextSolid(location, near, node)) {
      memory.copy(changetype<usize>(shapes[count]), changetype<usize>(solidAt(node)), offsetof<Box>());
      shapes[count++].key += FIRST_SOLID_KEY;
    }
  }
  if (layers & (Layer.Static | Layer.Footprint)) addCells(location, near, layers);
  return count;
}

function add(key: i32): Box {
  shapes[count].key = key;
  return shapes[count++];
}

function addFloorAndEdges(location: i32, near: Box): void {
  const right = <i32>Locations.width[location] * ONE;
  const bottom = <i32>Locations.height[location] * ONE;
  if (near.minZ <= 0) add(1).set(-FAR, -FAR, -FAR, FAR, FAR, 0);
  if (near.minX <= 0) add(2).set(-FAR, -FAR, -FAR, 0, FAR, FAR);
  if (near.minY <= 0) add(3).set(-FAR, -FAR, -FAR, FAR, 0, FAR);
  if (near.maxX >= right) add(4).set(right, -FAR, -FAR, FAR, FAR, FAR);
  if (near.maxY >= bottom) add(5).set(-FAR, bottom, -FAR, FAR, FAR, FAR);
}

function addCells(location: i32, near: Box, layers: i32): void {
  const height = Locations.wallHeight[location] == 0 ? FAR : Locations.wallHeight[location];
  if (near.minZ > height) return;
  const left = max(0, (near.minX - 1) >> CELL_BITS);
  const top = max(0, (near.minY - 1) >> CELL_BITS);
  const right = min(<i32>Locations.width[location] - 1, near.maxX >> CELL_BITS);
  const bottom = min(<i32>Locations.height[location] - 1, near.maxY >> CELL_BITS);
  assert(right - left < MOST_CELLS && bottom - top < MOST_CELLS, "too wide a box was asked about");
  const grid = gridOf(location, 0);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (!isBlocked(grid, x, y)) continue;
      const layer = isBlocked(sightGridOf(location), x, y) ? Layer.Static : Layer.Footprint;
      if (!(layers & layer)) continue;
      add(FIRST_CELL_KEY + (y << 11) + x).set(x * ONE, y * ONE, -FAR, (x + 1) * ONE, (y + 1) * ONE, height);
    }
  }
}

/** A cell that walkers shun only for a solid's sake is open here, since the solid has its own shape. */
function isBlocked(grid: Grid, x: i32, y: i32): bool {
  return (grid.cells[(y + 1) * grid.width + x + 1] & (COST_MASK | UNDER_SOLID)) == 0;
}
