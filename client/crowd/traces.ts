import type { Pose } from "../models/batch.ts";
import type { Clock } from "../play/clock.ts";
import { scatter } from "../scene/scatter.ts";
import type { Role } from "./cast.ts";
import { WALK, type Columns } from "./motion.ts";

const FLASH_SECONDS = 0.16;
/** Buildings and players are hit so often that a full flash would hide them. */
const BESIEGED_FLASH = 0.25;
const RISE_SECONDS = 0.35;
const STEP_SECONDS = 0.06;
const STRIDE_RADIANS_A_CELL = 3.4;
const FASTEST_STRIDE_RADIANS = 15;

/** What animation remembers of each row between frames. It restarts when another entity takes the row. */
export class Traces {
  private readonly ids: Int32Array;
  private readonly healths: Int32Array;
  private readonly strides: Float32Array;
  private readonly walking: Float32Array;
  private readonly flashes: Float32Array;
  private readonly buried: Float32Array;
  private readonly floors: Float32Array;
  private readonly stoops: Float32Array;
  private readonly seenAt: Float64Array;

  constructor(
    rows: number,
    private readonly ticksPerSecond: number,
  ) {
    [this.ids, this.healths] = [new Int32Array(rows), new Int32Array(rows)];
    [this.strides, this.walking] = [new Float32Array(rows), new Float32Array(rows)];
    [this.flashes, this.buried] = [new Float32Array(rows), new Float32Array(rows)];
    [this.floors, this.stoops] = [new Float32Array(rows), new Float32Array(rows)];
    this.seenAt = new Float64Array(rows);
  }

  /**
   * Sets the stride, the flash and the quirk, and raises an entity that has just spawned out of the ground. Tells whether
   * the entity was drawn in the last frame.
   */
  advance(row: number, now: Columns, role: Role, { seconds, elapsed }: Clock, spawned: boolean, pose: Pose): boolean {
    pose.quirk = scatter(now.id[row], 0, 0);
    const watched = this.ids[row] === now.id[row] && seconds - this.seenAt[row] <= elapsed * 1.01;
    if (!watched) this.restart(row, now, pose.quirk, spawned && !role.projectile);
    this.seenAt[row] = seconds;
    const pace = (role.stepPerTick * this.ticksPerSecond * STRIDE_RADIANS_A_CELL) / (role.model?.scale ?? 1);
    this.strides[row] = (this.strides[row] + Math.min(pace, FASTEST_STRIDE_RADIANS) * elapsed) % (2 * Math.PI);
    this.walking[row] += (Number(now.animation[row] === WALK) - this.walking[row]) * Math.min(1, elapsed * 10);
    this.flashes[row] = now.health[row] < this.healths[row] ? 1 : this.flashes[row] - elapsed / FLASH_SECONDS;
    this.healths[row] = now.health[row];
    this.buried[row] = Math.max(0, this.buried[row] - elapsed / RISE_SECONDS);
    pose.stride = this.strides[row];
    pose.walking = this.walking[row];
    pose.flash = Math.max(0, this.flashes[row]) * (role.stepPerTick > 0 && now.player[row] === 0 ? 1 : BESIEGED_FLASH);
    pose.z -= this.buried[row] ** 2 * 1.5;
    return watched;
  }

  /** How high an entity stands. It takes a moment to step up to a floor, or down. */
  climb(row: number, floor: number, watched: boolean, { elapsed }: Clock): number {
    this.floors[row] += (floor - this.floors[row]) * (watched ? Math.min(1, elapsed / STEP_SECONDS) : 1);
    return this.floors[row];
  }

  /** How far it has crouched, which also takes a moment. */
  stoop(row: number, wanted: number, watched: boolean, { elapsed }: Clock): number {
    this.stoops[row] += (wanted - this.stoops[row]) * (watched ? Math.min(1, elapsed / STEP_SECONDS) : 1);
    return this.stoops[row];
  }

  private restart(row: number, now: Columns, quirk: number, buried: boolean): void {
    this.ids[row] = now.id[row];
    this.healths[row] = now.health[row];
    this.strides[row] = quirk * 100;
    this.walking[row] = Number(now.animation[row] === WALK);
    this.flashes[row] = 0;
    this.buried[row] = Number(buried);
  }
}
