import type { Point } from "../../host/simulation/queries.ts";

/** A finger waits this long for a second one before it counts as a press. */
const SECOND_FINGER_MS = 90;
const RADIANS_A_PIXEL = 0.006;
/** A press that strays farther than this is a drag. */
const SLOP_PIXELS = { mouse: 5, touch: 12 };

/** The main button or one finger, from going down to coming up. Times are those of the events. */
export interface Press {
  readonly from: Point;
  readonly touch: boolean;
  readonly shift: boolean;
  readonly atMs: number;
  /** How long it stayed still before it became a drag. */
  draggedAfterMs?: number;
}

export interface GestureListener {
  press(press: Press): void;
  drag(press: Press, from: Point, to: Point): void;
  /** Not called if a second finger or another window cuts the press short. */
  release(press: Press, at: Point): void;
  /** The right button. If it has no use here, dragging with it moves the camera. */
  secondary(at: Point): boolean;
  /** Moves the ground from under one position to another, if the camera can pan. */
  slide(from: Point, to: Point): boolean;
  orbit(yaw: number, pitch: number): void;
  zoom(factor: number): void;
}

/** Tells presses from camera moves. The main button or one finger presses; other buttons or two fingers move the camera. */
export class Gestures {
  /** Where the mouse is, or the finger that presses. */
  pointer?: Point;
  held?: Press;
  /** Whether the last pointer to be used was a finger. */
  touch = matchMedia("(pointer: coarse)").matches;
  private readonly fingers = new Map<number, Point>();
  private waiting?: { readonly press: Press; readonly timer: ReturnType<typeof setTimeout> };
  private steering = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly listener: GestureListener,
    signal: AbortSignal,
  ) {
    surface.addEventListener("pointerdown", (event) => this.down(event), { signal });
    surface.addEventListener("pointermove", (event) => this.move(event), { signal });
    surface.addEventListener("pointerup", (event) => this.up(event), { signal });
    surface.addEventListener("pointercancel", () => this.abandon(), { signal });
    surface.addEventListener("pointerleave", () => (this.pointer = undefined), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    surface.addEventListener("wheel", (event) => this.wheel(event), { signal, passive: false });
    addEventListener("blur", () => this.abandon(), { signal });
    signal.addEventListener("abort", () => this.abandon());
  }

  private down(event: PointerEvent): void {
    this.surface.setPointerCapture(event.pointerId);
    const from = (this.pointer = this.positionOf(event));
    const touch = (this.touch = event.pointerType === "touch");
    const press = { from, touch, shift: event.shiftKey, atMs: event.timeStamp };
    if (touch) return this.touchDown(event.pointerId, press);
    if (event.button === 0) this.begin(press);
    this.steering = event.button === 1 || (event.button === 2 && (event.altKey || !this.listener.secondary(from)));
  }

  private touchDown(finger: number, press: Press): void {
    this.fingers.set(finger, press.from);
    this.stopPressing();
    if (this.fingers.size === 1) this.waiting = { press, timer: setTimeout(() => this.begin(press), SECOND_FINGER_MS) };
  }

  private move(event: PointerEvent): void {
    const to = this.positionOf(event);
    const from = this.fingers.get(event.pointerId) ?? this.pointer ?? to;
    this.pointer = to;
    this.touch = event.pointerType === "touch";
    if (this.fingers.has(event.pointerId)) this.fingers.set(event.pointerId, to);
    const anchor = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (anchor) this.pinch(anchor, from, to);
    else if (event.buttons > 1 && (this.steering || this.held)) this.steer(from, to, event.altKey);
    else if (this.held) this.drag(this.held, from, to, event.timeStamp);
    // While another button is down, letting go of the main one is reported as a move.
    if ((event.buttons & 1) === 0 && !this.touch) this.held = undefined;
  }

  private drag(press: Press, from: Point, to: Point, nowMs: number): void {
    if (press.draggedAfterMs !== undefined) return this.listener.drag(press, from, to);
    if (Math.hypot(to.x - press.from.x, to.y - press.from.y) <= SLOP_PIXELS[press.touch ? "touch" : "mouse"]) return;
    press.draggedAfterMs = nowMs - press.atMs;
    this.listener.drag(press, press.from, to);
  }

  private up(event: PointerEvent): void {
    if (this.waiting) this.begin(this.waiting.press);
    const { held, pointer } = this;
    if (held && pointer) this.drag(held, pointer, pointer, event.timeStamp);
    this.fingers.delete(event.pointerId);
    this.stopPressing();
    if (held) this.listener.release(held, this.positionOf(event));
  }

  private steer(from: Point, to: Point, orbits: boolean): void {
    if (!orbits && this.listener.slide(from, to)) return;
    this.listener.orbit((from.x - to.x) * RADIANS_A_PIXEL, (to.y - from.y) * RADIANS_A_PIXEL);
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

  private begin(press: Press): void {
    this.stopPressing();
    this.held = press;
    this.listener.press(press);
  }

  private stopPressing(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting = this.held = undefined;
  }

  private abandon(): void {
    this.fingers.clear();
    this.stopPressing();
  }

  private positionOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
