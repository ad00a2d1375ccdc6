// What a player's hands are doing, whichever devices they are on.
import type { Point } from "../../host/simulation/queries.ts";
import type { Pad } from "../input/gamepad.ts";
import type { HeldKeys } from "../input/keys.ts";
import type { Settings } from "../settings/stored.ts";
import type { Mouse } from "./mouse.ts";
import type { Thumbs } from "./thumbs.ts";

/** At a sensitivity of one. */
const RADIANS = { aMousePixel: 0.0022, aFingerPixel: 0.0055, aStickSecond: 3.2, aKeySecond: 2 };
/** A stick or a key tilts slower than it turns. */
const TILT_SHARE = 0.7;

export interface Devices {
  readonly keys: Pick<HeldKeys, "heading" | "axis" | "take">;
  readonly mouse: Pick<Mouse, "takeMovement" | "takeButtons">;
  readonly thumbs: Pick<Thumbs, "heading" | "takeMovement" | "take" | "crouching">;
  readonly pad: Pick<Pad, "left" | "right" | "holds">;
}

/** One frame's worth. */
export interface Grip {
  /** Together they are no longer than one. */
  readonly forward: number;
  readonly strafe: number;
  /** Radians to turn by. */
  readonly right: number;
  readonly up: number;
  readonly jump: boolean;
  readonly crouch: boolean;
  /** The main button and the other one. */
  readonly fire: boolean;
  readonly secondary: boolean;
}

export const SLACK: Grip = {
  ...{ forward: 0, strafe: 0, right: 0, up: 0 },
  ...{ jump: false, crouch: false, fire: false, secondary: false },
};

type Feel = Pick<Settings, "sensitivity" | "invertLook">;

/** Every device is read, so that none keeps a press or a movement for later. */
export function readGrip(devices: Devices, feel: Feel, elapsedSeconds: number): Grip {
  const { keys, mouse, thumbs, pad } = devices;
  const heading = sum([keys.heading, 1], [thumbs.heading, 1], [pad.left, 1]);
  const length = Math.max(1, Math.hypot(heading.x, heading.y));
  const { main, secondary } = mouse.takeButtons();
  return {
    forward: -heading.y / length,
    strafe: heading.x / length,
    ...readTurn(devices, feel, elapsedSeconds),
    jump: [keys.take("jump"), thumbs.take("jump"), pad.holds("A")].includes(true),
    crouch: [keys.take("crouch"), thumbs.crouching.value, pad.holds("B"), pad.holds("LS")].includes(true),
    fire: [keys.take("fire"), thumbs.take("fire"), pad.holds("RT"), main].includes(true),
    secondary: secondary || pad.holds("LT"),
  };
}

/** A stick's speed goes by the square of its push, which leaves room for fine aim. Keys are never inverted. */
function readTurn({ keys, mouse, thumbs, pad }: Devices, feel: Feel, seconds: number): Pick<Grip, "right" | "up"> {
  const { x, y } = sum(
    [mouse.takeMovement(), RADIANS.aMousePixel],
    [thumbs.takeMovement(), RADIANS.aFingerPixel],
    [
      { x: pad.right.x, y: pad.right.y * TILT_SHARE },
      Math.hypot(pad.right.x, pad.right.y) * RADIANS.aStickSecond * seconds,
    ],
  );
  const byKey = RADIANS.aKeySecond * seconds;
  return {
    right: x * feel.sensitivity + keys.axis("lookRight", "lookLeft") * byKey,
    up: y * feel.sensitivity * (feel.invertLook ? 1 : -1) + keys.axis("lookUp", "lookDown") * byKey * TILT_SHARE,
  };
}

function sum(...terms: (readonly [Point, number])[]): Point {
  const total = (axis: "x" | "y"): number => terms.reduce((sum, [point, weight]) => sum + point[axis] * weight, 0);
  return { x: total("x"), y: total("y") };
}
