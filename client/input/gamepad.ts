import type { Point } from "../../host/simulation/queries.ts";

/** In the order of the standard mapping, with the names that an Xbox pad prints. */
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");
export type PadButton = "A" | "B" | "X" | "Y" | `${"L" | "R"}${"B" | "T" | "S"}` | "Back" | "Start" | PadArrow;
type PadArrow = "Up" | "Down" | "Left" | "Right";

/** A screen is offered each press as an event of this name, and cancels it if it has a use for it. */
export const PAD_EVENT = "padpress";

/** A worn stick rests this far off its centre, and may not reach the last of its travel. */
const DEAD_ZONE = { inner: 0.18, outer: 0.95 };
const CENTRED: Point = { x: 0, y: 0 };

export type PadState = Pick<Gamepad, "mapping" | "axes" | "connected"> & {
  readonly buttons: readonly Pick<GamepadButton, "pressed">[];
};

/** Keeps a stick's direction, and spreads its length from zero to one over the travel between the dead zones. */
export function pastDeadZone(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE.inner)) return CENTRED;
  const scale = Math.min(1, (length - DEAD_ZONE.inner) / (DEAD_ZONE.outer - DEAD_ZONE.inner)) / length;
  return { x: x * scale, y: y * scale };
}

/** An insecure page has none, and a frame may be forbidden to ask. */
function browserPads(): readonly (PadState | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** Every gamepad with the standard mapping, as one. It is polled, so pads may come and go at any time. */
export class Pad {
  connected = false;
  /** Rightwards and downwards, no longer than one. */
  left = CENTRED;
  right = CENTRED;
  /** Those that went down since the poll before. */
  pressed: readonly PadButton[] = [];
  private down: readonly PadButton[] = [];
  private spent: readonly PadButton[] = [];

  poll(all = browserPads()): void {
    const pads = all.filter((pad): pad is PadState => pad?.connected === true && pad.mapping === "standard");
    const stick = (axis: number): Point =>
      pads.map(({ axes }) => pastDeadZone(axes[axis], axes[axis + 1])).find((way) => way !== CENTRED) ?? CENTRED;
    const down = BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed)) as PadButton[];
    this.connected = pads.length > 0;
    [this.left, this.right] = [stick(0), stick(2)];
    this.pressed = down.filter((button) => !this.down.includes(button));
    this.spent = this.spent.filter((button) => down.includes(button));
    this.down = down;
  }

  holds(button: PadButton): boolean {
    return this.down.includes(button) && !this.spent.includes(button);
  }

  /** Buttons that are down count for nothing until they are pressed again, as after they have closed a menu. */
  spend(): void {
    this.spent = this.down;
  }
}
