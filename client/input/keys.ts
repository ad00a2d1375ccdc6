import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { settings } from "../settings/settings.ts";
import { digitOf, keysOf, shortcutName, type Binding } from "./bindings.ts";

const RADIANS_A_SECOND = 1.9;

/** Calls `pressed` with a key's name as packs write it. It returns whether the key had a use. */
export function onShortcut(pressed: (key: string) => boolean, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.repeat || (event.key !== "Escape" && belongsElsewhere(event))) return;
    const names = new Set([shortcutName(event), digitOf(event)]);
    if ([...names].some((name) => name !== undefined && pressed(name))) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/** Whether a key is for the browser, an open menu, a text field or the button that has the focus. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  const presses = event.target instanceof HTMLButtonElement && (event.key === " " || event.key === "Enter");
  return presses || event.ctrlKey || event.metaKey || event.altKey || isInForm(event);
}

/** It goes by the event's path, because a form that took the key may have left the page by now. */
export function isInForm(event: KeyboardEvent): boolean {
  return event
    .composedPath()
    .some((node) => node instanceof Element && node.matches("dialog, input, select, textarea"));
}

/** The keys that move something for as long as they are down. */
export class HeldKeys {
  /** By `code`. A key that a shortcut took has its default prevented, and moves nothing. */
  private readonly down = new Map<string, KeyboardEvent>();

  constructor(
    private readonly bindings: readonly Binding[],
    signal: AbortSignal,
  ) {
    const press = (event: KeyboardEvent): unknown =>
      event.repeat || belongsElsewhere(event) || this.down.set(event.code, event);
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", (event) => this.down.delete(event.code), { signal });
    addEventListener("blur", () => this.down.clear(), { signal });
  }

  /** Keys that are down count for nothing until they are pressed again. */
  forget(): void {
    this.down.clear();
  }

  steer(camera: OrbitCamera, elapsedSeconds: number): void {
    const turn = this.axis("turnRight", "turnLeft") * RADIANS_A_SECOND;
    camera.orbit(turn * elapsedSeconds, this.axis("tiltUp", "tiltDown") * elapsedSeconds);
  }

  /** Rightwards and downwards on the screen, each -1, 0 or 1. */
  get heading(): Point {
    return { x: this.axis("right", "left"), y: this.axis("down", "up") };
  }

  private axis(more: string, less: string): number {
    return Number(this.isHeld(more)) - Number(this.isHeld(less));
  }

  private isHeld(id: string): boolean {
    const codes = keysOf(
      this.bindings.find((binding) => binding.id === id)!,
      settings.value.keys,
    );
    return codes.some((code) => this.down.get(code)?.defaultPrevented === false);
  }
}
