import { MathUtils } from "three";
import type { Frame, OwnBody } from "../../host/game/game.ts";
import { viewOf, type CompiledPack } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import { DEATH, Motion, WALK } from "../crowd/motion.ts";
import { fullStoop, pitchOf, stoopOf } from "../crowd/stance.ts";
import { inScene, type Bearing, type EyeCamera, type Spot } from "../scene/eye-camera.ts";
import type { Stage } from "../scene/stage.ts";
import { Boom, BOOM_CELLS } from "./boom.ts";

const { clamp, damp, degToRad, euclideanModulo } = MathUtils;
const STEEPEST = degToRad(89);
/** How far one sees where the whole world is known, and the most that is ever drawn. */
const SIGHT_CELLS = { usual: 56, most: 128 };
/** The eyes catch up with a step or a crouch at this rate, from no farther than this. */
const LAG = { rate: 16, mostCells: 0.9 };
/** A camera this near to the eyes is inside the body. */
const INSIDE_CELLS = 0.75;

/** The fog hides the edge of what a replicated room sends. */
export function sightIn(pack: CompiledPack, partial: boolean): number {
  const { radius } = viewOf(pack);
  return Math.min(partial ? radius : Math.max(radius, SIGHT_CELLS.usual), SIGHT_CELLS.most);
}

export interface Outlook {
  /** Whose eyes they are. With zero, the camera looks from above. */
  readonly body: EntityId;
  /** Whether this player turns them. A spectator looks where the body does. */
  readonly steered: boolean;
  readonly sight: number;
  readonly fieldOfView: number;
}

/** Where a player looks, and the camera that goes with it, in the first or the third person. It is local state. */
export class Viewpoint implements Bearing {
  yaw = 0;
  pitch = 0;
  /** Whether to look from above for now, as the tools of a pack's author do. */
  overhead = false;
  /** Absent until there is a body. */
  eyes?: Spot;
  private readonly boom = new Boom();
  private lag = 0;
  private stoop = 0;
  private last?: { readonly life: string; readonly z: number; readonly eyes: number };

  constructor(public person: "first" | "third") {}

  swap(): void {
    this.person = this.person === "first" ? "third" : "first";
  }

  /** Radians rightwards and upwards. */
  turn(right: number, up: number): void {
    this.yaw = euclideanModulo(this.yaw + right, 2 * Math.PI);
    this.pitch = clamp(this.pitch + up, -STEEPEST, STEEPEST);
  }

  /** Call it before the camera follows. */
  place(frame: Frame, stage: Stage, camera: EyeCamera, outlook: Outlook, elapsedSeconds: number): void {
    const row = frame.current.rowOf(outlook.body);
    camera.eye = stage.crowd.own = this.eyes = undefined;
    if (row === undefined) return;
    const { cast, land } = stage.staging;
    const stated = statedBody(frame, row, stage);
    const { x, y, z, ...body } = (outlook.steered && frame.own) || stated;
    const life = [outlook.body, land.location, stated.alive].join();
    if (!outlook.steered) this.copy(stated, elapsedSeconds);
    else if (life !== this.last?.life && stated.alive) [this.yaw, this.pitch] = [stated.yaw, stated.pitch];
    this.settle({ life, z, eyes: body.eyes }, body.grounded, elapsedSeconds);
    const eyes = (this.eyes = { x, y, z: z + body.eyes + this.lag });
    const behind = this.person === "third" || !stated.alive;
    if (!behind) this.boom.length = 0;
    const props =
      behind && stage.rigging ? stage.crowd.propsIn(frame, stage.staging).near(inScene(eyes), BOOM_CELLS) : [];
    const lens = behind ? this.boom.extend(land, eyes, this, elapsedSeconds, props) : eyes;
    const { sight, fieldOfView } = outlook;
    if (!this.overhead) camera.eye = { ...lens, yaw: this.yaw, pitch: this.pitch, sight, fieldOfView };
    else camera.yaw = -this.yaw - Math.PI / 2;
    const role = cast[frame.current.column("entities", "type")[row]];
    this.stoop = damp(this.stoop, body.crouched ? fullStoop(role) : 0, LAG.rate, elapsedSeconds);
    const hidden = camera.sight !== undefined && stated.alive && this.boom.length < INSIDE_CELLS;
    const [facing, pace] = [stated.alive ? this.yaw : stated.yaw, body.grounded ? body.speed : 0];
    stage.crowd.own = { id: outlook.body, x, y, z, facing, hidden, pace, stoop: this.stoop };
  }

  /** A state's pitch changes once a tick, and is not blended as its facing is. */
  private copy({ yaw, pitch }: Bearing, elapsedSeconds: number): void {
    [this.yaw, this.pitch] = [yaw, damp(this.pitch, pitch, LAG.rate, elapsedSeconds)];
  }

  /** Steps and crouches are sudden in the kernel. A jump or a fall is followed exactly. */
  private settle(now: NonNullable<Viewpoint["last"]>, grounded: boolean, elapsedSeconds: number): void {
    const { last } = this;
    const jolt = last?.life === now.life ? now.eyes - last.eyes + (grounded ? now.z - last.z : 0) : Infinity;
    const lag = Math.abs(jolt) > LAG.mostCells ? 0 : clamp(this.lag - jolt, -LAG.mostCells, LAG.mostCells);
    this.lag = damp(lag, 0, LAG.rate, elapsedSeconds);
    this.last = now;
  }
}

/** A body as the frame's states have it, for one that is not predicted. */
function statedBody(frame: Frame, row: number, { staging }: Stage): OwnBody & Bearing & { alive: boolean } {
  const motion = new Motion(frame, staging.land.location);
  const { id, type, animation } = motion.now;
  const [role, place] = [staging.cast[type[row]], { x: 0, y: 0, z: 0, facing: 0 }];
  motion.place(row, role, place);
  staging.corrections.shift(row, id[row], place);
  const stoop = stoopOf(frame.current, row, role);
  return {
    ...place,
    yaw: place.facing,
    pitch: pitchOf(frame.current, row),
    eyes: role.eyes - stoop * role.height,
    crouched: stoop > 0,
    grounded: true,
    speed: animation[row] === WALK ? 5 : 0,
    alive: animation[row] !== DEATH,
  };
}
