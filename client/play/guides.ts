import { BoxGeometry, CircleGeometry, Group, Mesh, MeshBasicMaterial, RingGeometry, type BufferGeometry } from "three";
import type { Frame } from "../../host/game/game.ts";
import { idsOf } from "../../host/pack/compiled.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Role } from "../crowd/cast.ts";
import { Motion } from "../crowd/motion.ts";
import type { Viewer } from "../crowd/viewer.ts";
import type { Aiming, Preview } from "../input/aiming.ts";
import { FRIEND_COLOR, linear, NEUTRAL_COLOR } from "../scene/colors.ts";
import type { Stage } from "../scene/stage.ts";

/** Just above the ground, so that the two do not fight. */
const LIFT = 0.03;
/** A footprint is a block, which shows round a ghost that covers all of its ground. */
const PLINTH_HEIGHT = 0.8;
/** Stronger than the usual colours, which are lost on grass. */
const VERDICTS = { allowed: "#14ff6e", refused: "#ff1a1a" };

/** What a stage shows of the player's intentions: the selection, ranges, and the preview of a placement. */
export class Guides {
  private readonly footprint = flat(
    new BoxGeometry(1.02, 1.02, PLINTH_HEIGHT).translate(0, 0, PLINTH_HEIGHT / 2),
    0.55,
  );
  private readonly attackRange = range();
  private readonly actionRange = range();

  constructor(private readonly stage: Stage) {
    stage.scene.add(this.footprint, this.attackRange, this.actionRange);
  }

  /** Call it before the stage draws. */
  draw(frame: Frame, viewer: Viewer, selected: readonly EntityId[], aiming: Aiming | undefined): void {
    this.footprint.visible = this.attackRange.visible = this.actionRange.visible = false;
    if (selected.length > 0) this.drawSelection(frame, selected);
    if (!aiming) return;
    const { action, choice } = aiming.button;
    const body = action.range > 0 ? frame.current.entity(viewer.body) : undefined;
    if (body) this.show(this.actionRange, body, action.range);
    if (aiming.preview.value && action.aim !== "entity") this.drawPreview(aiming.preview.value, choice.type);
  }

  private drawSelection(frame: Frame, selected: readonly EntityId[]): void {
    const { cast, corrections, land } = this.stage.staging;
    const motion = new Motion(frame, land.location);
    const pose = { x: 0, y: 0, z: 0, facing: 0 };
    for (const id of selected) {
      const row = frame.current.rowOf(id);
      if (row === undefined) continue;
      const role = cast[motion.now.type[row]];
      motion.place(row, role, pose);
      corrections.shift(row, id, pose);
      this.stage.glows.ring(pose, role.radius * 1.3 + 0.12, linear(FRIEND_COLOR), 1);
      if (selected.length === 1 && role.stepPerTick === 0) this.drawReach(pose, role);
    }
  }

  private drawPreview({ aim, cells, refusal }: Preview, type: string | undefined): void {
    const { cast, pack } = this.stage.staging;
    const color = refusal === undefined ? VERDICTS.allowed : VERDICTS.refused;
    if (type !== undefined) {
      const row = idsOf(pack, "types").indexOf(type);
      this.stage.crowd.ghost(row, aim.x, aim.y, linear(color), this.stage.floorAt(aim.x, aim.y));
      this.drawReach(aim, cast[row]);
    }
    if (!cells) return this.stage.glows.ring(aim, 0.6, linear(color), 0.9);
    this.show(this.footprint, aim, cells.width, cells.height);
    this.footprint.material.color.set(color);
  }

  private drawReach(at: Point, { moves, reach }: Role): void {
    if (moves.length > 0) this.show(this.attackRange, at, reach);
  }

  private show(shape: Mesh | Group, { x, y }: Point, width: number, depth = width): void {
    shape.visible = true;
    shape.position.set(x, this.stage.floorAt(x, y) + LIFT, y);
    shape.scale.set(width, 1, depth);
  }
}

function flat(shape: BufferGeometry, opacity: number): Mesh<BufferGeometry, MeshBasicMaterial> {
  const material = new MeshBasicMaterial({ color: NEUTRAL_COLOR, transparent: true, opacity, depthWrite: false });
  return new Mesh(shape.rotateX(-Math.PI / 2), material);
}

function range(): Group {
  return new Group().add(flat(new CircleGeometry(1, 64), 0.12), flat(new RingGeometry(0.975, 1, 64), 0.8));
}
