import { Vector3 } from "three";
import type { PlaceIntent } from "../../host/building/intents.ts";
import type { Role } from "../crowd/cast.ts";
import { idle } from "../crowd/playheads.ts";
import { restingPose } from "../models/batch.ts";
import { linear } from "../scene/colors.ts";
import { onMap } from "../scene/eye-camera.ts";
import { turnOf, UP, type Bounds } from "./box.ts";
import { siteFor } from "./siting.ts";
import { ACCEPTED, OUTLINE_CELLS, REFUSED } from "./tool.ts";
import type { Handling, Prompt, Sight, Tool, Workplace } from "./tool.ts";

const QUARTER = Math.PI / 2;
const STEP_RADIANS = Math.PI / 12;
/** A look at nothing puts it this share of the reach away, where there is room for it to snap and still be reached. */
const REACH_SHARE = 0.8;

/** Shows where an item would stand, and puts it there. */
export class Placer implements Tool {
  refusal?: string;
  private intent?: PlaceIntent;
  private readonly bounds: Bounds;
  /** From facing the player. */
  private turned = 0;
  private snaps = true;

  constructor(
    private readonly place: Workplace,
    private readonly role: Role,
    private readonly slot: () => number,
  ) {
    const radius = Math.max(role.radius, 0.2);
    this.bounds = role.rigid ?? { half: new Vector3(radius, Math.max(role.height / 2, 0.2), radius), round: false };
  }

  get prompts(): Prompt[] {
    return [
      { control: "primary", text: "Place", label: "Place" },
      { control: "rotate", text: "Turn", label: "Turn" },
      { control: "secondary", text: `Snapping is ${this.snaps ? "on" : "off"}`, label: "Snap", on: this.snaps },
    ];
  }

  handle({ pressed }: Handling): void {
    if (pressed.has("primary") && this.intent && !this.refusal) this.place.send(this.intent);
    if (pressed.has("rotate")) this.turned = (this.turned + (this.snaps ? QUARTER : STEP_RADIANS)) % (2 * Math.PI);
    if (pressed.has("secondary")) this.snaps = !this.snaps;
  }

  see(sight: Sight): void {
    const { bounds, snaps, role } = this;
    const facing = sight.yaw + Math.PI + this.turned;
    const wanted = snaps ? Math.round(facing / STEP_RADIANS) * STEP_RADIANS : facing;
    const { foot, yaw } = siteFor(sight, sight.ray, {
      bounds,
      yaw: wanted,
      range: this.place.reach * REACH_SHARE,
      snaps,
    });
    this.intent = { kind: "place", slot: this.slot(), ...onMap(foot), yaw };
    this.refusal = this.place.refusal(this.intent);
    const color = this.refusal ? REFUSED : ACCEPTED;
    const box = { ...bounds, centre: foot.clone().addScaledVector(UP, bounds.half.y), turn: turnOf(yaw) };
    sight.rigging.strokes.outline(box, { color, width: OUTLINE_CELLS });
    sight.rigging.marks.outline(box, { color, width: 0, opacity: 0.3 });
    if (!role.model) return;
    const [batch, pose] = [sight.rigging.ghosts.of(role.model), { ...restingPose(linear(color)), ...onMap(foot) }];
    idle(batch.rig, 0, pose);
    batch.add({ ...pose, facing: yaw });
  }

  cancel(): boolean {
    return false;
  }
}
