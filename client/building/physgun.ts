import { MathUtils, Quaternion, Vector3 } from "three";
import { HOLD_CLEARANCE, holdOf } from "../../host/building/views.ts";
import type { EntityId, PlayerId } from "../../host/simulation/commands.ts";
import type { Prop } from "../crowd/props.ts";
import { bearingOf, type Bearing } from "../scene/eye-camera.ts";
import { supportAt } from "../terrain/obstacles.ts";
import { reachAlong, turnOf, UP, type Placing } from "./box.ts";
import { COLORS } from "./rigging.ts";
import { Tether } from "./tether.ts";
import { OUTLINE_CELLS, REFUSED, type Handling, type Prompt, type Sight, type Tool, type Workplace } from "./tool.ts";

const STEP_RADIANS = MathUtils.degToRad(15);
const PUSH = { cellsANotch: 0.4, cellsASecond: 3.5 };
/** A prop turns further than the view would have. */
const TURN_GAIN = 1.6;
const SEND_EVERY_SECONDS = 0.06;
/** Beyond the delay, the room has this long to show a prop as held. */
const PATIENCE_SECONDS = 0.5;
/** The sine of the roll beyond which a prop is stood up, as the kernel has it. */
const ON_ITS_SIDE = 0.75;
const RIGHT = new Vector3(0, 0, 1);

interface Stance {
  distance: number;
  /** From the player's. */
  yaw: number;
  pitch: number;
}

interface Grasp {
  readonly id: EntityId;
  readonly nearest: number;
  readonly stance: Stance;
  /** The yaw and pitch that the hand has turned it to, before they are rounded to steps. */
  loose?: Omit<Stance, "distance">;
  sent?: Stance;
  sinceSent: number;
  sinceSeen: number;
}

/** Lifts, turns, throws and freezes props. */
export class Physgun implements Tool {
  refusal?: string;
  turning = false;
  private grasp?: Grasp;
  private sight?: Sight;
  /** It outlasts the grasp, to ease the prop back to where it is. */
  private drawn?: { readonly id: EntityId; readonly tether: Tether };
  /** A press takes the first thing that it passes over, and no more. */
  private seeking = false;

  constructor(
    private readonly place: Workplace,
    private readonly player: () => PlayerId,
  ) {}

  get holding(): boolean {
    return this.grasp !== undefined;
  }

  get prompts(): Prompt[] {
    if (!this.grasp) {
      const thaw: Prompt = { control: "secondary", text: "Unfreeze", label: "Unfreeze" };
      return [{ control: "primary", text: "Hold to lift", label: "Lift" }, ...(this.sight?.prop?.frozen ? [thaw] : [])];
    }
    return [
      { control: "primary", text: "Let go to drop", label: "Drop" },
      { control: "secondary", text: "Freeze", label: "Freeze" },
      { control: "rotate", text: "Hold and look to turn", label: "Turn", on: this.turning },
      { control: "throw", text: "Throw", label: "Throw" },
      { control: "push", text: "Push", label: "Push" },
      { control: "pull", text: "Pull", label: "Pull" },
    ];
  }

  handle(handling: Handling): void {
    const { held, pressed, taps } = handling;
    const { grasp } = this;
    if (!grasp) return this.seek(handling);
    this.turning = taps ? this.turning !== pressed.has("rotate") : held.has("rotate");
    this.move(grasp, handling);
    if (pressed.has("throw")) this.letGo("throw");
    else if (pressed.has("secondary")) this.letGo("freeze");
    else if (taps ? pressed.has("primary") : !held.has("primary")) this.letGo("release");
  }

  see(sight: Sight): void {
    const { all, rigging, prop, seconds } = (this.sight = sight);
    const { grasp } = this;
    if (grasp) {
      grasp.sinceSeen = holdOf(all.frame.current, this.player())?.target === grasp.id ? 0 : grasp.sinceSeen + seconds;
      if (grasp.sinceSeen > this.place.delaySeconds + PATIENCE_SECONDS) this.letGo("release");
    }
    const held = this.drag(sight);
    this.refusal = prop && !this.grasp ? this.place.refusal({ kind: "grab", target: prop.id }) : undefined;
    rigging.steered = this.player();
    if (this.grasp && held) {
      const { from, way } = rigging.toolOf(all, sight.body);
      rigging.beam(from, way, held);
    } else if (prop) {
      const color = this.refusal ? REFUSED : prop.frozen ? COLORS.frozen : COLORS.beam;
      rigging.strokes.outline(all.at(prop.row)!, { color, width: OUTLINE_CELLS, opacity: 0.9 });
    }
  }

  /** The room has taken it from the hand. */
  lose(id: EntityId): void {
    if (this.grasp?.id === id) [this.grasp, this.turning] = [undefined, false];
  }

  cancel(): boolean {
    const was = this.holding;
    if (was) this.letGo("release");
    return was;
  }

  private seek({ held, pressed }: Handling): void {
    const { sight } = this;
    this.seeking = pressed.has("primary") || (this.seeking && held.has("primary"));
    if (!sight?.prop) return;
    const { prop, ray, yaw } = sight;
    if (pressed.has("secondary") && prop.frozen) this.place.send({ kind: "unfreeze", target: prop.id });
    if (!this.seeking || this.refusal) return;
    const facing = unrolled(prop.turn);
    const stance = { distance: prop.centre.distanceTo(ray.origin), yaw: facing.yaw - yaw, pitch: facing.pitch };
    const nearest = HOLD_CLEARANCE + (prop.round ? prop.half.x : prop.half.length());
    this.grasp = { id: prop.id, nearest, stance, sinceSent: Infinity, sinceSeen: 0 };
    if (this.drawn?.id !== prop.id) this.drawn = { id: prop.id, tether: new Tether() };
    this.seeking = false;
    this.place.send({ kind: "grab", target: prop.id });
  }

  /** Turns go by steps from the map's axes, so that what is turned by hand comes out square and upright. */
  private move(grasp: Grasp, { held, wheel, right, up, seconds }: Handling): void {
    const { stance, sent, nearest } = grasp;
    const push = (Number(held.has("push")) - Number(held.has("pull"))) * PUSH.cellsASecond * seconds;
    stance.distance = MathUtils.clamp(stance.distance + push + wheel * PUSH.cellsANotch, nearest, this.place.reach);
    const loose = (grasp.loose = this.turning ? (grasp.loose ?? { ...stance }) : undefined);
    if (loose) {
      const { yaw } = this.sight!;
      [loose.yaw, loose.pitch] = [loose.yaw - right * TURN_GAIN, loose.pitch - up * TURN_GAIN];
      [stance.yaw, stance.pitch] = [stepped(loose.yaw + yaw) - yaw, stepped(loose.pitch)];
    }
    grasp.sinceSent += seconds;
    const same = sent?.distance === stance.distance && sent.yaw === stance.yaw && sent.pitch === stance.pitch;
    if (same || grasp.sinceSent < SEND_EVERY_SECONDS) return;
    [grasp.sent, grasp.sinceSent] = [{ ...stance }, 0];
    this.place.send({ kind: "hold", ...stance });
  }

  private letGo(kind: "release" | "throw" | "freeze"): void {
    [this.grasp, this.turning] = [undefined, false];
    this.place.send({ kind });
  }

  /** Returns the prop that is or was held, as it is to be drawn. */
  private drag(sight: Sight): Prop | undefined {
    const { drawn, grasp } = this;
    const prop = drawn && sight.all.find(drawn.id);
    if (prop)
      drawn.tether.pull(prop, grasp && wanted(grasp.stance, prop, sight), this.place.delaySeconds, sight.seconds);
    if (!grasp && (!prop || drawn.tether.slack)) this.drawn = undefined;
    return (sight.all.held = prop);
  }
}

/** The yaw and the pitch, which may be upside down, that are nearest to a turn. What lies on its side is stood up. */
function unrolled(turn: Quaternion): Bearing {
  const [forward, up, right] = [new Vector3(1, 0, 0), UP, RIGHT].map((axis) => axis.clone().applyQuaternion(turn));
  if (Math.abs(right.y) > ON_ITS_SIDE) return { yaw: bearingOf(forward).yaw, pitch: 0 };
  return { yaw: Math.atan2(-right.x, right.z), pitch: Math.atan2(forward.y, up.y) };
}

function stepped(radians: number): number {
  return Math.round(radians / STEP_RADIANS) * STEP_RADIANS;
}

/** Where the kernel is being asked to put it, but not in the ground. */
function wanted({ distance, yaw, pitch }: Stance, prop: Prop, sight: Sight): Placing {
  const turn = turnOf(sight.yaw + yaw).multiply(new Quaternion().setFromAxisAngle(RIGHT, pitch));
  const centre = sight.ray.at(distance, new Vector3());
  const floor = supportAt(sight.land, centre.x, centre.z, Math.max(centre.y, prop.centre.y));
  return { centre: centre.setY(Math.max(centre.y, floor + reachAlong({ ...prop, turn }, UP))), turn };
}
