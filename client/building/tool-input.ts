import type { Grip } from "../direct/grip.ts";
import type { Pad } from "../input/gamepad.ts";
import { HeldKeys } from "../input/keys.ts";
import { Notches } from "../inventory/wheel.ts";
import { bindingOf, padButtonOf, TOOL_KEYS, type Control, type ToolKey } from "./bindings.ts";
import type { Handling } from "./tool.ts";

/** The controls of tools, whichever devices they are on. */
export class ToolInput {
  private readonly keys: HeldKeys;
  /** What each finger holds, and what any has touched since the last frame. */
  private readonly fingers = new Map<number, ToolKey>();
  private readonly touched = new Set<ToolKey>();
  private held: ReadonlySet<Control> = new Set();
  private wheel = 0;

  constructor(wantsWheel: () => boolean, signal: AbortSignal) {
    this.keys = new HeldKeys(TOOL_KEYS.map(bindingOf), signal);
    const notches = new Notches();
    const roll = (event: WheelEvent): void => {
      if (!wantsWheel()) return;
      event.stopPropagation();
      this.wheel -= notches.take(event);
    };
    addEventListener("wheel", roll, { signal, capture: true, passive: true });
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId), { signal });
  }

  touch(event: PointerEvent, control: ToolKey): void {
    event.preventDefault();
    this.fingers.set(event.pointerId, control);
    this.touched.add(control);
  }

  /** While the player is `busy` with a screen, the devices are read and count for nothing. */
  read(grip: Grip, pad: Pad, { taps, busy }: { taps: boolean; busy: boolean }, seconds: number): Handling {
    const fingers = [...this.fingers.values()];
    const isDown = (key: ToolKey): boolean =>
      [this.keys.take(key), this.touched.delete(key), fingers.includes(key), pad.holds(padButtonOf(key))].includes(
        true,
      );
    const held = new Set<Control>(TOOL_KEYS.filter((key) => isDown(key) && !busy));
    if (grip.fire) held.add("primary");
    if (grip.secondary) held.add("secondary");
    const pressed = new Set([...held].filter((control) => !this.held.has(control)));
    const { wheel } = this;
    [this.held, this.wheel] = [held, 0];
    return { held, pressed, wheel, right: grip.right, up: grip.up, taps, seconds };
  }
}
