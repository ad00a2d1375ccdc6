import type { Point } from "../../host/simulation/queries.ts";

/** A finger waits this long for a second one before it counts as a press. */
const SECOND_FINGER_MS = 90;
const RADIANS_A_PIXEL = 0.006;

export interface GestureListener {
  press(at: Point): void;
  orbit(yaw: number, pitch: number): void;
  zoom(factor: number): void;
}

/** Tells presses from camera moves. The main button or one finger presses; other buttons or two fingers orbit. */
export class Gestures {
  /** Where the mouse is, or the finger that presses. */
  pointer?: Point;
  held = false;
  private readonly fingers = new Map<number, Point>();
  private waiting?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly surface: HTMLElement,
    private readonly listener: GestureListener,
    signal: AbortSignal,
  ) {
    surface.addEventListener("pointerdown", (event) => this.down(event), { signal });
    surface.addEventListener("pointermove", (event) => this.move(event), { signal });
    surface.addEventListener("pointerup", (event) => this.up(event), { signal });
    surface.addEventListener("pointercancel", () => this.release(), { signal });
    surface.addEventListener("pointerleave", () => (this.pointer = undefined), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    surface.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    addEventListener("blur", () => this.release(), { signal });
    signal.addEventListener("abort", () => this.release());
  }

  private down(event: PointerEvent): void {
    this.surface.setPointerCapture(event.pointerId);
    this.pointer = this.positionOf(event);
    if (event.pointerType !== "touch") return event.button === 0 ? this.press() : undefined;
    this.fingers.set(event.pointerId, this.pointer);
    this.stopPressing();
    if (this.fingers.size === 1) this.waiting = setTimeout(() => this.press(), SECOND_FINGER_MS);
  }

  private move(event: PointerEvent): void {
    const [from, to] = [this.fingers.get(event.pointerId) ?? this.pointer, this.positionOf(event)];
    this.pointer = to;
    if (this.fingers.has(event.pointerId)) this.fingers.set(event.pointerId, to);
    const anchor = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (from && anchor) this.pinch(anchor, from, to);
    else if (from && event.buttons > 1) {
      this.listener.orbit((from.x - to.x) * RADIANS_A_PIXEL, (to.y - from.y) * RADIANS_A_PIXEL);
    }
    // While another button is down, letting go of the main one is reported as a move.
    if ((event.buttons & 1) === 0) this.held = false;
  }

  private up(event: PointerEvent): void {
    if (this.waiting !== undefined) this.press();
    this.fingers.delete(event.pointerId);
    this.stopPressing();
  }

  private pinch(anchor: Point, from: Point, to: Point): void {
    const span = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - anchor.x, y - anchor.y));
    const angle = ({ x, y }: Point): number => Math.atan2(y - anchor.y, x - anchor.x);
    this.listener.zoom(span(from) / span(to));
    this.listener.orbit(angle(to) - angle(from), ((to.y - from.y) * RADIANS_A_PIXEL) / 2);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.listener.zoom(Math.exp(pixels * 0.0012));
  }

  private press(): void {
    this.stopPressing();
    this.held = true;
    if (this.pointer) this.listener.press(this.pointer);
  }

  private stopPressing(): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
    this.held = false;
  }

  private release(): void {
    this.fingers.clear();
    this.stopPressing();
  }

  private positionOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
