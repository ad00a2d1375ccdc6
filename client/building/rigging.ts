import { Group, QuadraticBezierCurve3, Vector3 } from "three";
import { JOINT_KINDS } from "../../host/building/intents.ts";
import { holds, type Hold } from "../../host/building/views.ts";
import { ONE } from "../../host/pack/compiled.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import { HANDLE_ROW_MASK } from "../../host/simulation/snapshot.ts";
import { Motion } from "../crowd/motion.ts";
import type { Props } from "../crowd/props.ts";
import { pitchOf } from "../crowd/stance.ts";
import { Batches } from "../models/batches.ts";
import { linear } from "../scene/colors.ts";
import { directionOf, inScene, onMap } from "../scene/eye-camera.ts";
import type { Stage } from "../scene/stage.ts";
import { toWorld, UP, type Box } from "./box.ts";
import { Strokes } from "./strokes.ts";

export const COLORS = { beam: "#38c8ff", frozen: "#b9a6ff", weld: "#ffab45", hinge: "#7dff9a", rope: "#d9b877" };
const MARK = { cells: 0.09, seenFrom: 16 };
/** Where another player's tool is taken to be: ahead of them, to their right, and as a share of their eyes' height. */
const TOOL = { forward: 0.5, right: 0.33, share: 0.6 };

/** What shows between props: ropes, the beams of physguns, the marks of joints, and the guides of the player's tool. */
export class Rigging {
  readonly group = new Group();
  readonly strokes = new Strokes();
  /** These show through walls. */
  readonly marks = new Strokes(true);
  readonly ghosts: Batches;
  /** For the next frame only: whether to mark joints, and the player whose beam has been drawn already. */
  marksJoints = false;
  steered: PlayerId = 0;

  constructor(private readonly stage: Stage) {
    this.ghosts = new Batches(stage.staging.pack.look, stage.uniforms, "ghosts");
    this.group.add(this.strokes.mesh, this.marks.mesh, this.ghosts.group);
  }

  draw(props: Props): void {
    this.drawJoints(props);
    for (const hold of holds(props.frame.current)) if (hold.player !== this.steered) this.drawHold(props, hold);
    for (const drawn of [this.strokes, this.marks, this.ghosts]) drawn.commit();
    for (const mesh of this.ghosts.group.children) mesh.castShadow = false;
    [this.marksJoints, this.steered] = [false, 0];
  }

  /** It leaves along `way`, and bends to the prop. */
  beam(from: Vector3, way: Vector3, held: Box): void {
    const { glows, staging } = this.stage;
    const { seconds } = staging.clock;
    const bend = from.clone().addScaledVector(way, from.distanceTo(held.centre) * 0.55);
    const path = new QuadraticBezierCurve3(from, bend, held.centre);
    const ink = { color: COLORS.beam, glows: true };
    this.strokes.curve((share) => path.getPoint(share), { ...ink, width: 0.026 + Math.sin(seconds * 30) * 0.004 });
    const wisp = (share: number): Vector3 => {
      const [phase, radius] = [share * 12 - seconds * 14, Math.sin(share * Math.PI) * 0.06];
      const aside = new Vector3(-way.z, 0, way.x).multiplyScalar(Math.cos(phase) * radius);
      return path.getPoint(share).add(aside.addScaledVector(UP, Math.sin(phase) * radius));
    };
    this.strokes.curve(wisp, { ...ink, width: 0.008, opacity: 0.7 });
    this.strokes.outline(held, { ...ink, width: 0.02 });
    glows.halo(onMap(from), from.y, 0.14, linear(COLORS.beam), 0.9);
  }

  /** A slack one hangs in a parabola of about its length, down to the ground. */
  rope(from: Vector3, to: Vector3, length: number): void {
    const span = from.distanceTo(to);
    const slack = Math.max(0, length - span);
    const sag = Math.min(Math.sqrt((3 / 8) * span * slack + slack ** 2 / 4), length / 2);
    const at = (share: number): Vector3 => {
      const point = from.clone().lerp(to, share);
      const floor = Math.min(point.y, this.stage.floorAt(point.x, point.z, point.y) + 0.03);
      return point.setY(Math.max(floor, point.y - sag * 4 * share * (1 - share)));
    };
    this.strokes.curve(at, { color: COLORS.rope, width: 0.022 });
  }

  /** A star, or with an `axis` a pin. */
  mark(point: Vector3, color: string, axis?: Vector3): void {
    const ink = { color, width: 0.016, glows: true };
    const ways = [new Vector3(1, 0, 0), UP, new Vector3(0, 0, 1), ...(axis ? [axis.clone().setLength(4)] : [])];
    const end = (way: Vector3, side: number): Vector3 => point.clone().addScaledVector(way, side * MARK.cells);
    for (const way of ways) this.marks.line(end(way, -1), end(way, 1), ink);
  }

  /** Where the tool of the player whose body is in a row is, and which way it points. */
  toolOf({ frame }: Props, row: number): { readonly from: Vector3; readonly way: Vector3 } {
    const { crowd, hand, staging } = this.stage;
    const motion = new Motion(frame, staging.land.location);
    const [role, place] = [staging.cast[motion.now.type[row]], { x: 0, y: 0, z: 0, facing: 0 }];
    const own = crowd.own?.id === motion.now.id[row] ? crowd.own : undefined;
    motion.place(row, role, place);
    const { x, y, z, facing: yaw } = own ?? place;
    if (own?.hidden) return { from: inScene(hand.muzzle), way: staging.camera.lens.getWorldDirection(new Vector3()) };
    const from = new Vector3(TOOL.forward, role.eyes * TOOL.share, TOOL.right).applyAxisAngle(UP, -yaw);
    return { from: from.add(new Vector3(x, z, y)), way: directionOf({ yaw, pitch: pitchOf(frame.current, row) }) };
  }

  private drawHold(props: Props, { player, target }: Hold): void {
    const { current } = props.frame;
    const [held, body] = [props.find(target), current.column("players", "body")[player - 1]];
    if (!held || current.idOfHandle(body) === 0) return;
    const { from, way } = this.toolOf(props, body & HANDLE_ROW_MASK);
    this.beam(from, way, held);
  }

  private drawJoints(props: Props): void {
    const { current } = props.frame;
    const { camera } = this.stage.staging;
    const [firsts, seconds, kinds, lengths] = ["first", "second", "kind", "length"].map((name) =>
      current.column("joints", name),
    );
    const [x, y] = [current.column("entities", "x"), current.column("entities", "y")];
    const propOf = (handle: number): Box | undefined =>
      current.idOfHandle(handle) ? props.at(handle & HANDLE_ROW_MASK) : undefined;
    for (let joint = 0; joint < firsts.length; joint++) {
      const [kind, row] = [JOINT_KINDS[kinds[joint] - 1], firsts[joint] & HANDLE_ROW_MASK];
      if (firsts[joint] === 0 || (kind !== "rope" && !this.marksJoints)) continue;
      const away = Math.hypot(x[row] / ONE - camera.focus.x, y[row] / ONE - camera.focus.z);
      const seen =
        kind === "rope" ? camera.sees(x[row] / ONE, y[row] / ONE, lengths[joint] / ONE + 8) : away < MARK.seenFrom;
      const [first, second] = seen ? [propOf(firsts[joint]), propOf(seconds[joint])] : [];
      if (!first || (seconds[joint] !== 0 && !second)) continue;
      const read = (name: string): Vector3 => {
        const parts = current.row("joints", name, joint);
        return new Vector3(parts[0], parts[2], parts[1]).divideScalar(ONE);
      };
      const from = toWorld(first, read("firstPoint"));
      if (kind === "rope")
        this.rope(from, second ? toWorld(second, read("secondPoint")) : read("secondPoint"), lengths[joint] / ONE);
      else this.mark(from, COLORS[kind], kind === "hinge" ? read("firstAxis").applyQuaternion(first.turn) : undefined);
    }
  }
}
