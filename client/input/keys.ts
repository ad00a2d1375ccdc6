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
  /** Those that have gone down since they were last taken. */
  private readonly struck = new Map<string, KeyboardEvent>();

  constructor(
    private readonly bindings: readonly Binding[],
    signal: AbortSignal,
  ) {
    const press = (event: KeyboardEvent): void => {
      if (event.repeat || belongsElsewhere(event)) return;
      for (const keys of [this.down, this.struck]) keys.set(event.code, event);
    };
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", (event) => this.down.delete(event.code), { signal });
    addEventListener("blur", () => this.down.clear(), { signal });
  }

  /** Keys that are down count for nothing until they are pressed again. */
  forget(): void {
    this.down.clear();
  }

  /** `stick` is a gamepad's, which adds to the keys. */
  steer(camera: OrbitCamera, elapsedSeconds: number, stick: Point): void {
    const turn = (this.axis("turnRight", "turnLeft") - stick.x) * RADIANS_A_SECOND;
    camera.orbit(turn * elapsedSeconds, (this.axis("tiltUp", "tiltDown") + stick.y) * elapsedSeconds);
  }

  /** Rightwards and downwards on the screen, each -1, 0 or 1. */
  get heading(): Point {
    return { x: this.axis("right", "left"), y: this.axis("down", "up") };
  }

  /** Whether a binding's key has been down since the last call, however briefly. */
  take(id: string): boolean {
    const struck = this.isHeld(id, this.struck);
    for (const code of this.codesOf(id)) this.struck.delete(code);
    return struck || this.isHeld(id);
  }

  axis(more: string, less: string): number {
    return Number(this.isHeld(more)) - Number(this.isHeld(less));
  }

  private isHeld(id: string, keys = this.down): boolean {
    return this.codesOf(id).some((code) => keys.get(code)?.defaultPrevented === false);
  }

  private codesOf(id: string): readonly string[] {
    return keysOf(
      this.bindings.find((binding) => binding.id === id)!,
      settings.value.keys,
    );
  }
}
