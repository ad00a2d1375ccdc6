import { Quaternion, type Color } from "three";
import { ONE } from "../../host/pack/compiled.ts";
import { restingPose, type ModelBatch } from "../models/batch.ts";
import { linear } from "../scene/colors.ts";
import { scatter } from "../scene/scatter.ts";
import type { Staging } from "../scene/stage.ts";
import type { Columns } from "./motion.ts";
import type { Props } from "./props.ts";

/** Nearer than this to what the camera looks at, a prop may be pointed at, and is drawn as any entity is. */
const NEAR_CELLS = 16;
/** Whether they are in view is asked once a frame for each square of this side. */
const SQUARE_CELLS = 8;
/** A row's numbers: the place of its model's origin, its turn and its quirk. */
const STRIDE = 8;
const [UNASKED, SEEN, UNSEEN] = [0, 1, 2];

/** Draws far props that lie still, from what was worked out when they came to rest. */
export class Sleepers {
  /** How many were in view in this frame. */
  drawn = 0;
  private readonly poses: Float32Array;
  /** Of the state that each row's numbers were taken from. */
  private readonly stamps: Int32Array;
  private readonly tints: Color[] = [];
  private readonly turn = new Quaternion();
  private readonly pose = restingPose(linear("#ffffff"));
  /** By type: whether it has no clips, light or health to show. */
  private plain: readonly boolean[] = [];
  private squares = new Uint8Array();
  private across = 0;
  private margin = 0;

  constructor(rows: number) {
    [this.poses, this.stamps] = [new Float32Array(rows * STRIDE), new Int32Array(rows)];
  }

  /** Call it in each frame, before `draw`. */
  begin({ cast, camera, land }: Staging, batches: readonly (ModelBatch | undefined)[]): void {
    this.plain = cast.map(({ model, maxHealth, usable }, type) => {
      const clicked = usable && !camera.sight;
      return !batches[type]?.rig && !model?.light && !model?.trail && maxHealth === 0 && !clicked;
    });
    this.margin = SQUARE_CELLS + Math.max(...cast.map(({ rigid }) => rigid?.half.length() ?? 0));
    this.across = Math.ceil(land.width / SQUARE_CELLS);
    this.squares = new Uint8Array(this.across * Math.ceil(land.height / SQUARE_CELLS));
    this.drawn = 0;
  }

  /** Returns whether the prop in a row is one of these. */
  draw(
    row: number,
    now: Columns,
    batch: ModelBatch,
    props: Props,
    staging: Staging,
    tintOf: (row: number) => Color,
  ): boolean {
    const { focus } = staging.camera;
    const x = now.x[row] / ONE;
    const y = now.y[row] / ONE;
    if (!this.plain[now.type[row]] || !props.isStill(row)) return false;
    if ((x - focus.x) * (x - focus.x) + (y - focus.z) * (y - focus.z) < NEAR_CELLS * NEAR_CELLS) return false;
    if (!this.sees(Math.floor(x / SQUARE_CELLS), Math.floor(y / SQUARE_CELLS), staging)) return true;
    const stamp = props.stampOf(row);
    if (stamp !== this.stamps[row] || staging.corrections.shifts(row)) {
      this.keep(row, now, props);
      this.tints[row] = tintOf(row);
      this.stamps[row] = staging.corrections.shifts(row) ? 0 : stamp;
    }
    this.add(row, batch);
    return true;
  }

  private sees(column: number, row: number, { camera }: Staging): boolean {
    const square = row * this.across + column;
    if (this.squares[square] === UNASKED) {
      const seen = camera.sees((column + 0.5) * SQUARE_CELLS, (row + 0.5) * SQUARE_CELLS, this.margin);
      this.squares[square] = seen ? SEEN : UNSEEN;
    }
    return this.squares[square] !== UNSEEN;
  }

  private keep(row: number, now: Columns, props: Props): void {
    const { pose } = this;
    props.pose(row, pose);
    const { x, y, z, w } = pose.turn;
    this.poses.set([pose.x, pose.y, pose.z, x, y, z, w, scatter(now.id[row], 0, 0)], row * STRIDE);
  }

  private add(row: number, batch: ModelBatch): void {
    const { pose, poses } = this;
    const at = row * STRIDE;
    pose.x = poses[at];
    pose.y = poses[at + 1];
    pose.z = poses[at + 2];
    pose.turn = this.turn.set(poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6]);
    pose.quirk = poses[at + 7];
    pose.tint = this.tints[row];
    batch.add(pose);
    this.drawn++;
  }
}
