import type { Frame } from "../../host/game/game.ts";
import { ONE, ticksPerSecond } from "../../host/pack/compiled.ts";
import { ANIMATIONS, type Snapshot } from "../../host/simulation/snapshot.ts";
import type { Pose } from "../models/batch.ts";
import type { Move, Role } from "./cast.ts";

const NAMES = [
  ...(["id", "type", "location", "x", "y", "z", "facing", "health", "faction", "player"] as const),
  ...(["animation", "animationStart", "strike", "expiresAt", "handle", "pose"] as const),
];
export type Columns = Readonly<Record<(typeof NAMES)[number], ArrayLike<number>>>;
export type Place = Pick<Pose, "x" | "y" | "z" | "facing">;

const ATTACK = ANIMATIONS.indexOf("attack");
export const WALK = ANIMATIONS.indexOf("walk");
export const DEATH = ANIMATIONS.indexOf("death");
/** More than a walk and a knockback can add up to in a tick. */
const TELEPORT_CELLS = 4;
const FALL_SECONDS = 0.35;
const SINK_SECONDS = 0.7;
const RADIANS_A_STEP = (2 * Math.PI) / 65536;

export function entityColumns(snapshot: Snapshot): Columns {
  return Object.fromEntries(NAMES.map((name) => [name, snapshot.column("entities", name)])) as Columns;
}

/** The entities of one location at the moment that a frame shows, read straight from two snapshots' columns. */
export class Motion {
  readonly now: Columns;
  private readonly before: Columns;
  private readonly blend: number;
  /** Events are shown as their tick begins to be, so animations run that far ahead to meet them. */
  private readonly clock: number;
  private readonly ticksPerSecond: number;

  constructor({ previous, current, blend }: Frame, location: number) {
    this.now = entityColumns(current);
    this.before = entityColumns(previous);
    this.blend = blend;
    this.clock = current.column("locationStates", "clock")[location] + blend;
    this.ticksPerSecond = ticksPerSecond(current.pack);
  }

  /** Sets the position and the facing. */
  place(row: number, role: Role, pose: Place): void {
    const { now, before } = this;
    const from = this.continues(row, role) ? before : now;
    const left = 1 - this.blend;
    pose.x = (now.x[row] + (from.x[row] - now.x[row]) * left) / ONE;
    pose.y = (now.y[row] + (from.y[row] - now.y[row]) * left) / ONE;
    pose.z = (now.z[row] + (from.z[row] - now.z[row]) * left) / ONE;
    const shorterTurn = ((from.facing[row] - now.facing[row]) << 16) >> 16;
    pose.facing = (now.facing[row] + shorterTurn * left) * RADIANS_A_STEP;
  }

  /** Sets the strike and the fall, and lowers a corpse that is about to go. */
  act(row: number, role: Role, pose: Pose): void {
    const { now } = this;
    const ticks = this.clock - now.animationStart[row];
    const move = now.animation[row] === ATTACK ? role.moves[now.strike[row]] : undefined;
    pose.strike = move?.strike ?? 0;
    pose.strikeProgress = move ? strikeProgress(move, ticks) : 0;
    pose.combo = now.strike[row];
    pose.fallen = 0;
    pose.deadSeconds = -1;
    if (now.animation[row] !== DEATH) return;
    pose.deadSeconds = Math.max(0, ticks / this.ticksPerSecond);
    pose.fallen = Math.min(1, ticks / this.ticksPerSecond / FALL_SECONDS) ** 2;
    if (role.respawns || now.expiresAt[row] === 0) return;
    const secondsLeft = (now.expiresAt[row] - this.clock) / this.ticksPerSecond;
    pose.z -= Math.max(0, 1 - secondsLeft / SINK_SECONDS) * pose.fallen * role.radius * 1.5;
  }

  /** Whether the row held this entity a tick ago, near enough to have walked here. */
  continues(row: number, role: Role): boolean {
    const { now, before } = this;
    if (before.id[row] !== now.id[row] || before.location[row] !== now.location[row]) return false;
    if (before.animation[row] === DEATH && now.animation[row] !== DEATH) return false;
    const most = (TELEPORT_CELLS + role.stepPerTick) * ONE;
    return Math.abs(now.x[row] - before.x[row]) < most && Math.abs(now.y[row] - before.y[row]) < most;
  }
}

/** 0 as the swing starts, 1 at its impact and 2 when it is over. */
function strikeProgress({ impactTicks, recoveryTicks }: Move, ticks: number): number {
  return ticks < impactTicks ? ticks / impactTicks : Math.min(2, 1 + (ticks - impactTicks) / recoveryTicks);
}
