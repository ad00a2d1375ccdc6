import type { Point } from "../../host/simulation/queries.ts";
import type { OrbitCamera } from "../scene/camera.ts";

const RADIANS_A_SECOND = 1.9;

/** Calls `pressed` with a key's name as packs write it. It returns whether the key had a use. */
export function onShortcut(pressed: (key: string) => boolean, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.repeat || (event.key !== "Escape" && belongsElsewhere(event))) return;
    if (pressed(event.key === " " ? "space" : event.key.toLowerCase())) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/** Whether a key is for the browser, an open menu or a text field. */
function belongsElsewhere({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.closest("dialog, input, select, textarea") !== null);
}

/** The keys that move the camera for as long as they are down. */
export class CameraKeys {
  /** By `code`, because a key can go up under another name than it went down with. */
  private readonly down = new Map<string, string>();

  constructor(signal: AbortSignal) {
    addEventListener("keydown", (event) => belongsElsewhere(event) || this.down.set(event.code, event.key), { signal });
    addEventListener("keyup", (event) => this.down.delete(event.code), { signal });
    addEventListener("blur", () => this.down.clear(), { signal });
  }

  steer(camera: OrbitCamera, elapsedSeconds: number): void {
    const keys = [...this.down.values()];
    const axis = (more: string, less: string): number =>
      (Number(keys.includes(more)) - Number(keys.includes(less))) * elapsedSeconds;
    camera.orbit(axis("ArrowRight", "ArrowLeft") * RADIANS_A_SECOND, axis("ArrowUp", "ArrowDown"));
    camera.zoom(Math.exp((axis("-", "+") + axis("", "=")) * 1.5));
  }

  /** Which way W, A, S and D point on the map, by where they are on the keyboard. */
  heading({ yaw }: OrbitCamera): Point {
    const axis = (more: string, less: string): number => Number(this.down.has(more)) - Number(this.down.has(less));
    const [right, down] = [axis("KeyD", "KeyA"), axis("KeyS", "KeyW")];
    return { x: right * Math.cos(yaw) + down * Math.sin(yaw), y: down * Math.cos(yaw) - right * Math.sin(yaw) };
  }
}
