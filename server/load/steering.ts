import type { Controls } from "../../host/game/game.ts";
import { idsOf, packValue } from "../../host/pack/compiled.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import type { EntityView, Snapshot } from "../../host/simulation/snapshot.ts";

export type Errand = Extract<Intent, { kind: "move" | "chase" }>;

const ARRIVED_CELLS = 0.5;
const FIGHTING_CELLS = 3;

export function isErrand(intent: Intent): intent is Errand {
  return intent.kind === "move" || intent.kind === "chase";
}

export function isDirect({ pack }: Snapshot, body: EntityView): boolean {
  return packValue(pack, "types", "direct", idsOf(pack, "types").indexOf(body.type)) > 0;
}

/** The keys that a person would hold to do what the order asks. They go straight, and fire at whom they chase. */
export function controlsFor(errand: Errand, snapshot: Snapshot, body: EntityView): Controls {
  const goal = errand.kind === "move" ? errand : snapshot.entity(errand.target);
  const [dx, dy] = goal ? [goal.x - body.x, goal.y - body.y] : [0, 0];
  const fire = goal !== undefined && errand.kind === "chase";
  const isFar = Math.hypot(dx, dy) > (fire ? FIGHTING_CELLS : ARRIVED_CELLS);
  const yaw = isFar || fire ? Math.atan2(dy, dx) : body.facing;
  return { forward: Number(isFar), strafe: 0, yaw, pitch: 0, jump: false, crouch: false, fire };
}
