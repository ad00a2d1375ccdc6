// A working record for each entity in this tick's movement, frozen before anybody moves. The records are in the
// neighbour grid's order, so those of neighbours lie close together.
import { capsuleOf, HAS_CAPSULES, isCrouched } from "../direct/body";
import { mayStep } from "../direct/steered";
import { angleOf } from "../maths/angle";
import { lengthSquared, ONE, square } from "../maths/fixed";
import { along, lengthOf, unitOf, xOf, yOf } from "../maths/vector";
import { records } from "../memory/scratch";
import { toGrid } from "../navigation/cells";
import { bodySizeOf, COST_MASK, Grid, NEAR_WALL } from "../navigation/grid";
import { gridOf } from "../navigation/grids";
import { advanceField, advanceLeg, isWalking } from "../navigation/routes";
import { Settings, Types } from "../pack/tables";
import { placeOfSlot } from "../space/neighbour-grid";
import { awake, awakeCount } from "../state/awake";
import { slotOf } from "../state/handles";
import { scramble } from "../state/hash";
import { Animation, Entities, Players, Room, Route, Stat } from "../state/tables";
import { isPlaying } from "./animation";
import { mayBeChanged, raisedBy } from "./stats";

const IMPASSE_REVIEWS: u8 = 24;
const LONG_IMPASSE_REVIEWS: u8 = 60;

export enum Stance {
  Walking,
  Standing,
  /** Standing at the end of a walk. */
  Arrived,
  /** Nothing moves it. */
  Fixed,
}

/** What a mover has met in this tick. */
export enum Met {
  Somebody = 1,
  Oncoming = 2,
  /** One who is at rest with the same goal. */
  Arrived = 4,
  Fixed = 8,
  NearWall = 16,
  Wall = 32,
  Shortened = 64,
  /** It has long been stuck at a wall, and this is its turn to do one or the other. */
  PressesOn = 128,
  BacksOff = 256,
  /** It is itself a capsule. */
  Capsule = 512,
}

@final
@unmanaged
export class Mover {
  x: i32;
  y: i32;
  radius: i32;
  /** The furthest it can go in this tick. */
  step: i32;
  /** Its offset: first the sum of its neighbours' pushes, and in the end its move. */
  dx: i32;
  dy: i32;
  /** How hard it turns to the right, and how much it slows. Both are fractions. */
  veer: i32;
  brake: i32;
  /** The distance to its waypoint. */
  left: i32;
  /** The index of a mover that is coming towards it. */
  oncoming: i32;
  /** Towards its waypoint, or zero if it has none. */
  headingX: i16;
  headingY: i16;
  /** Zero if it is not solid. */
  mass: u8;
  stance: u8;
  met: u16;

  /** `dx`, `dy`, `veer` and `brake`. */
  @inline get reaction(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Mover>("dx"));
  }

  @inline set reaction(value: v128) {
    v128.store(changetype<usize>(this), value, offsetof<Mover>("dx"));
  }

  @inline get heading(): i32 {
    return load<i32>(changetype<usize>(this), offsetof<Mover>("headingX"));
  }

  /** `mass`, `stance` and `met`. */
  @inline get flags(): i32 {
    return load<i32>(changetype<usize>(this), offsetof<Mover>("mass"));
  }
}

export const STANCE_SHIFT = 8;
export const MET_SHIFT = 16;

export const movers = records<Mover>(Entities.table.capacity);

/**
 * Passes in slot order work on a batch of records that stays in the nearest cache. Reaching into `movers` in that order
 * misses it, and a loop that only copies has many misses under way at once, where a long one waits for each.
 */
export const BATCH = 64;
export const batch = records<Mover>(BATCH);

function copyMover(from: Mover, to: Mover): void {
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from)));
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from), 16), 16);
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from), 32), 32);
}

/** Fills the batch with the movers of the awake entities from `first` on, and gives their number. */
export function fetchBatch(first: i32): i32 {
  const count = min(BATCH, awakeCount - first);
  for (let index = 0; index < count; index++) copyMover(movers[placeOfSlot[awake[first + index]]], batch[index]);
  return count;
}

export function freezeMovers(): void {
  for (let first = 0; first < awakeCount; first += BATCH) {
    const count = min(BATCH, awakeCount - first);
    freezeBatch(first, count);
    for (let index = 0; index < count; index++) copyMover(batch[index], movers[placeOfSlot[awake[first + index]]]);
  }
  if (HAS_CAPSULES) for (let player = 0; player < Players.table.rows; player++) markCapsule(player);
}

function freezeBatch(first: i32, count: i32): void {
  memory.fill(batch.address, 0, count * offsetof<Mover>());
  let gridKey = -1;
  let grid = changetype<Grid>(0);
  for (let index = 0; index < count; index++) {
    const slot = awake[first + index];
    const mover = batch[index];
    const type = Entities.type[slot];
    const x = Entities.x[slot];
    const y = Entities.y[slot];
    const radius = Types.radius[type];
    const step = Types.step[type];
    mover.x = x;
    mover.y = y;
    mover.radius = radius;
    mover.stance = <u8>Stance.Fixed;
    if (isPlaying(slot, Animation.Death) || Types.projectile[type] != 0) continue;
    mover.mass = Types.mass[type];
    if (step == 0) continue;
    // Entities of one location and size tend to be in consecutive slots.
    const key = ((<i32>Entities.location[slot]) << 2) | bodySizeOf(radius);
    if (key != gridKey) grid = gridOf(key >> 2, key & 3);
    gridKey = key;
    const cell = <i32>grid.cells[toGrid(y) * grid.width + toGrid(x)];
    readGround(mover, cell, mayBeChanged(slot, Stat.Speed) ? raisedBy(slot, Stat.Speed, step) : step);
    const route = <Route>Entities.route[slot];
    if (isWalking(route)) inline.always(aim(mover, slot, grid));
    else mover.stance = <u8>(route == Route.Arrived ? Stance.Arrived : Stance.Standing);
  }
}

/** A capsule that waits for an input takes no step along its route. */
function markCapsule(player: i32): void {
  const slot = slotOf(Players.body[player]);
  if (capsuleOf(slot) != player || placeOfSlot[slot] < 0) return;
  const mover = movers[placeOfSlot[slot]];
  mover.met |= <u16>Met.Capsule;
  Entities.driftX[slot] = Entities.driftY[slot] = 0;
  if (mover.stance != <u8>Stance.Walking) {
    // It can be pushed back by as much as two inputs have just brought it on.
    mover.step += 2 * lengthOf(Players.velocityX[player], Players.velocityY[player]);
  } else if (!mayStep(player)) {
    mover.stance = <u8>Stance.Fixed;
  } else if (isCrouched(slot)) {
    mover.step = min(mover.step, Types.crouchStep[Entities.type[slot]]);
  }
}

function readGround(mover: Mover, cell: i32, step: i32): void {
  mover.step = (cell & COST_MASK) > 1 ? step / (cell & COST_MASK) : step;
  // With no wall in the cells around it, a move of less than half a cell cannot reach one.
  mover.met = <u16>select(Met.NearWall, 0, ((cell & NEAR_WALL) | i32(step >= ONE / 2)) != 0);
}

function aim(mover: Mover, slot: i32, grid: Grid): void {
  const reached = lengthSquared(Entities.waypointX[slot] - mover.x, Entities.waypointY[slot] - mover.y);
  if (reached <= square(mover.step + ONE)) passWaypoint(slot, grid, reached <= square(mover.step));
  const dx = Entities.waypointX[slot] - mover.x;
  const dy = Entities.waypointY[slot] - mover.y;
  const heading = unitOf(dx, dy);
  mover.stance = <u8>Stance.Walking;
  mover.headingX = <i16>xOf(heading);
  mover.headingY = <i16>yOf(heading);
  mover.left = along(dx, dy, heading);
  if (heading != 0) Entities.facing[slot] = angleOf(heading);
  if (Entities.held[slot] >= IMPASSE_REVIEWS && mover.met & Met.NearWall) mover.met |= <u16>turnInImpasse(slot, mover);
}

/**
 * Right of way goes by the compass, so that a whole stream has it or lacks it together. It is undecided only along a
 * diagonal, where no bridge can lie.
 */
function precedenceOf(mover: Mover): i32 {
  return <i32>mover.headingX + mover.headingY;
}

/**
 * Bodies can wedge each other in a gap, with every push in balance. Taking turns to press on and back off upsets that.
 * The turns keep to the right of way for as long as this may only be a stand-off on a bridge.
 */
function turnInImpasse(slot: i32, mover: Mover): i32 {
  const halfSeconds = Room.tick[0] / (<i32>Settings.ticksPerSecond[0] / 2);
  const turn = (<i32>scramble(((<u64>halfSeconds) << 32) | slot)) & 3;
  const leads = precedenceOf(mover) > 0;
  if (turn == 1 && (!leads || Entities.held[slot] >= LONG_IMPASSE_REVIEWS)) return Met.BacksOff;
  return turn == 0 && leads ? Met.PressesOn : 0;
}

/** A corner has to be reached, but a cell away is near enough to ask for the rest of a path. */
function passWaypoint(slot: i32, grid: Grid, reached: bool): void {
  const route = <Route>Entities.route[slot];
  if (route == Route.PartOfPath && Entities.leg[slot] == 0) Entities.route[slot] = <u8>Route.Wanted;
  else if (reached && Entities.leg[slot] != 0) advanceLeg(slot, grid);
  else if (reached && route == Route.Field) advanceField(slot, grid);
}
