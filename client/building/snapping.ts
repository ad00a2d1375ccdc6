// Lines a new prop up with those that stand near it. All of it is in the scene's axes, where y is up.
import { Vector3 } from "three";
import { reachAlong, turnOf, UP, type Box } from "./box.ts";

/** Where something upright would stand: the middle of its bottom, and its facing. */
export interface Site {
  readonly foot: Vector3;
  readonly yaw: number;
}

type Span = readonly [least: number, most: number];
/** A box in the axes of the neighbour that sets the grid. */
interface Block {
  readonly along: Span;
  readonly across: Span;
  readonly up: Span;
}

const QUARTER = Math.PI / 2;
/** An edge is drawn to another from this far, or from this share of the prop's length if that is less. */
const PULL = { cells: 0.7, share: 0.45 };
/** Faces this near count as touching, and no deeper as overlapping. */
const TOUCH_CELLS = 0.03;
/** A snapped prop is left this far from its neighbours, so that rounding never has them overlap. */
export const GAP_CELLS = 0.004;
/** The sine of the most that a neighbour may lean, or be turned from the grid. */
const ASKEW = 0.04;
const MOST_NEIGHBOURS = 8;

/** Whether it is a roof or a floor, by its shape. */
export function isSlab({ x, y, z }: Vector3): boolean {
  return y * 3 < Math.min(x, z);
}

/** The facing of a box that lies on any of its faces, up to a quarter turn. One that leans has none. */
export function gridOf({ turn, round }: Box): number | undefined {
  const axes = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), UP.clone()].map((axis) => axis.applyQuaternion(turn));
  const level = axes.filter(({ y }) => Math.abs(y) < ASKEW);
  return round || level.length < 2 ? undefined : Math.atan2(level[0].z, level[0].x);
}

/** The nearest site at which it is square with a neighbour and touches it, and overlaps none. */
export function snap(site: Site, half: Vector3, props: readonly Box[]): Site | undefined {
  const gap = (box: Box): number => box.centre.distanceTo(site.foot) - box.half.length();
  const near = props
    .filter((box) => gap(box) < half.length() + PULL.cells && gridOf(box) !== undefined)
    .sort((one, other) => gap(one) - gap(other))
    .slice(0, MOST_NEIGHBOURS);
  for (const anchor of near) {
    const grid = gridOf(anchor)!;
    const yaw = grid + Math.round((site.yaw - grid) / QUARTER) * QUARTER;
    const square = near.filter((box) => Math.abs(Math.sin(2 * (gridOf(box)! - grid))) < 2 * ASKEW);
    const foot = snapOnGrid({ foot: site.foot, yaw }, half, square);
    if (foot) return { foot, yaw };
  }
  return undefined;
}

function snapOnGrid({ foot, yaw }: Site, half: Vector3, boxes: readonly Box[]): Vector3 | undefined {
  const [forward, right] = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)].map((way) => way.applyQuaternion(turnOf(yaw)));
  const blocks = boxes.map((box) => {
    const span = (way: Vector3): Span => around(box.centre.clone().sub(foot).dot(way), reachAlong(box, way));
    return { along: span(forward), across: span(right), up: span(UP) };
  });
  const [along, across] = capOf(half, blocks) ?? nearestFit(half, blocks) ?? [];
  if (along === undefined || across === undefined) return undefined;
  return foot.clone().addScaledVector(forward, along).addScaledVector(right, across);
}

/** A slab goes over the middle of all that would hold it up, if it is wide enough to cover them. */
function capOf(half: Vector3, blocks: readonly Block[]): [number, number] | undefined {
  const posts = blocks.filter(({ up }) => Math.abs(up[1]) < TOUCH_CELLS);
  if (!isSlab(half) || posts.length === 0) return undefined;
  const [along, across] = (["along", "across"] as const).map((axis): Span => {
    const ends = posts.flatMap((post) => post[axis]);
    return [Math.min(...ends), Math.max(...ends)];
  });
  if (along[1] - along[0] > 2 * (half.x + PULL.cells / 4) || across[1] - across[0] > 2 * (half.z + PULL.cells / 4))
    return undefined;
  return fits(blockAt(half, middle(along), middle(across)), blocks) ? [middle(along), middle(across)] : undefined;
}

function nearestFit(half: Vector3, blocks: readonly Block[]): [number, number] | undefined {
  const pull = Math.min(PULL.cells, 2 * Math.max(half.x, half.z) * PULL.share);
  // Staying put costs as much as the longest pull, so any edge within that wins.
  const cost = (shift: number): number => (shift === 0 ? pull : Math.abs(shift));
  const shifts = (axis: "along" | "across", reach: number): number[] => [
    0,
    ...blocks.flatMap((block) => alignments(block[axis], reach)).filter((shift) => Math.abs(shift) < pull),
  ];
  const sideways = shifts("across", half.z);
  return shifts("along", half.x)
    .flatMap((along) => sideways.map((across): [number, number] => [along, across]))
    .sort((one, other) => cost(one[0]) + cost(one[1]) - cost(other[0]) - cost(other[1]))
    .find(([along, across]) => fits(blockAt(half, along, across), blocks));
}

/** Where its middle goes to be against either end of a span, flush with either, or centred on it. */
function alignments(span: Span, reach: number): number[] {
  const [least, most] = span;
  const places = [least - reach - GAP_CELLS, most + reach + GAP_CELLS, least + reach, most - reach, middle(span)];
  return places.map((place) => place || Number.EPSILON);
}

/** Whether it overlaps none, and meets one face to face. */
function fits(block: Block, others: readonly Block[]): boolean {
  const depths = others.map((other) =>
    (["along", "across", "up"] as const)
      .map((axis) => Math.min(block[axis][1], other[axis][1]) - Math.max(block[axis][0], other[axis][0]))
      .sort((one, two) => one - two),
  );
  const meets = ([least, next]: number[]): boolean => least > -TOUCH_CELLS && next > TOUCH_CELLS;
  return depths.every(([least]) => least < TOUCH_CELLS / 2) && depths.some(meets);
}

function blockAt(half: Vector3, along: number, across: number): Block {
  return { along: around(along, half.x), across: around(across, half.z), up: [0, 2 * half.y] };
}

function around(centre: number, reach: number): Span {
  return [centre - reach, centre + reach];
}

function middle([least, most]: Span): number {
  return (least + most) / 2;
}
