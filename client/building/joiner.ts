import type { Vector3 } from "three";
import type { AttachIntent, JointKind } from "../../host/building/intents.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import type { Prop } from "../crowd/props.ts";
import { onMap } from "../scene/eye-camera.ts";
import { toLocal, toWorld, UP } from "./box.ts";
import { COLORS } from "./rigging.ts";
import { ACCEPTED, OUTLINE_CELLS, REFUSED } from "./tool.ts";
import type { Handling, Prompt, Sight, Tool, Workplace } from "./tool.ts";

const NO_JOINTS = "that is not joined to anything";
const VERBS = { weld: "Weld", hinge: "Hinge", rope: "Tie" };

/** A point on a prop and the way out of its face, in the prop's own axes. */
interface Pick {
  readonly id: EntityId;
  readonly point: Vector3;
  readonly normal: Vector3;
}

/** Welds, hinges or ties one prop to another, or to the world. */
export class Joiner implements Tool {
  refusal?: string;
  private first?: Pick;
  private sight?: Sight;
  private intent?: AttachIntent;
  /** Whether a hinge's pin goes through the face that was picked, as a wheel's does. Otherwise it is upright. */
  private axle = false;

  constructor(
    private readonly place: Workplace,
    private readonly joint: JointKind,
  ) {}

  get prompts(): Prompt[] {
    const verb = VERBS[this.joint];
    if (!this.first) {
      return [
        { control: "primary", text: `Pick what to ${verb.toLowerCase()}`, label: "Pick" },
        { control: "secondary", text: "Detach", label: "Detach" },
      ];
    }
    const pin: Prompt = { control: "rotate", text: "Turn the pin", label: "Pin" };
    return [
      { control: "primary", text: `${verb} it to ${this.sight?.prop ? "this" : "the ground"}`, label: verb },
      { control: "secondary", text: "Start again", label: "Cancel" },
      ...(this.joint === "hinge" ? [pin] : []),
    ];
  }

  handle({ pressed }: Handling): void {
    const { prop, surface } = this.sight ?? {};
    if (pressed.has("rotate")) this.axle = !this.axle;
    if (pressed.has("secondary") && !this.cancel() && prop) this.place.send({ kind: "detach", target: prop.id });
    if (!pressed.has("primary") || this.refusal) return;
    if (this.intent) {
      this.place.send(this.intent);
      this.cancel();
    } else if (!this.first && prop && surface) {
      const normal = surface.normal.clone().applyQuaternion(prop.turn.clone().conjugate());
      this.first = { id: prop.id, point: toLocal(prop, surface.point), normal };
    }
  }

  see(sight: Sight): void {
    const { all, rigging, prop } = (this.sight = sight);
    const picked = this.first && all.find(this.first.id);
    rigging.marksJoints = true;
    this.intent = this.refusal = undefined;
    if (picked) this.preview(this.first!, picked, sight);
    else {
      this.first = undefined;
      this.refusal = prop && this.faultOf(prop);
    }
    const color = this.refusal ? REFUSED : picked ? ACCEPTED : COLORS[this.joint];
    if (prop && prop.id !== picked?.id) rigging.strokes.outline(prop, { color, width: OUTLINE_CELLS });
  }

  cancel(): boolean {
    const was = this.first !== undefined;
    this.first = this.intent = undefined;
    return was;
  }

  /** Whatever would stop it from being detached, but for having no joints, stops it from being joined. */
  private faultOf({ id }: Prop): string | undefined {
    const refusal = this.place.refusal({ kind: "detach", target: id });
    return refusal === NO_JOINTS ? undefined : refusal;
  }

  private preview(first: Pick, picked: Prop, { rigging, surface, prop }: Sight): void {
    const from = toWorld(picked, first.point);
    const axis = this.axle ? first.normal.clone().applyQuaternion(picked.turn) : UP;
    rigging.strokes.outline(picked, { color: COLORS[this.joint], width: 2 * OUTLINE_CELLS, glows: true });
    rigging.mark(from, COLORS[this.joint], this.joint === "hinge" ? axis : undefined);
    if (!surface || prop?.id === picked.id) return;
    const [to, pin] = [onMap(surface.point), onMap(axis.clone().clampScalar(-1, 1))];
    this.intent = {
      ...{ kind: "attach", joint: this.joint, target: picked.id, other: prop?.id, ...onMap(from) },
      ...{ otherX: to.x, otherY: to.y, otherZ: to.z, axisX: pin.x, axisY: pin.y, axisZ: pin.z },
    };
    this.refusal = this.place.refusal(this.intent);
    rigging.marks.line(from, surface.point, { color: this.refusal ? REFUSED : ACCEPTED, width: 0.014, glows: true });
  }
}
