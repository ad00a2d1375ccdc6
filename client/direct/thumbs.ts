import { signal } from "@preact/signals";
import type { Point } from "../../host/simulation/queries.ts";
import { pastDeadZone } from "../input/gamepad.ts";

/** How far a thumb moves for a full push of the stick. */
export const STICK_PIXELS = 48;
/** The share of the screen, from its left, where a thumb lands on the stick. */
const STICK_SHARE = 0.42;

export type ThumbButton = "fire" | "jump";

/** Fingers. One that lands on the left is a stick, wherever it lands, and any other looks round. */
export class Thumbs {
  /** Whether the last pointer to be used was a finger. */
  readonly used = signal(matchMedia("(pointer: coarse)").matches);
  /** Where the stick's thumb landed, and how far it has pushed from there, up to one. */
  readonly stick = signal<{ readonly finger: number; readonly from: Point; readonly push: Point } | undefined>(
    undefined,
  );
  /** A thumb cannot be spared to hold a crouch, so its button stays on. */
  readonly crouching = signal(false);
  private readonly lookers = new Map<number, Point & { readonly holds?: ThumbButton }>();
  private readonly latched = new Set<ThumbButton>();
  private moved = { x: 0, y: 0 };

  constructor(surface: HTMLElement, signal: AbortSignal) {
    const note = ({ pointerType }: PointerEvent): void => void (this.used.value = pointerType === "touch");
    addEventListener("pointerdown", note, { signal, capture: true });
    surface.addEventListener("pointerdown", (event) => this.land(event), { signal });
    addEventListener("pointermove", (event) => this.move(event), { signal });
    addEventListener("pointerup", ({ pointerId }) => this.lift(pointerId), { signal });
    addEventListener("pointercancel", ({ pointerId }) => this.lift(pointerId), { signal });
  }

  /** Rightwards and downwards. */
  get heading(): Point {
    const { x, y } = this.stick.value?.push ?? { x: 0, y: 0 };
    return pastDeadZone(x, y);
  }

  /** A finger that lands on a button `holds` it, and looks round as well. */
  land(event: PointerEvent, holds?: ThumbButton): void {
    if (event.pointerType !== "touch") return;
    // A tap would otherwise go on to be a click of the mouse.
    event.preventDefault();
    const from = { x: event.clientX, y: event.clientY };
    if (holds) this.latched.add(holds);
    if (holds || from.x > innerWidth * STICK_SHARE) this.lookers.set(event.pointerId, { ...from, holds });
    else this.stick.value ??= { finger: event.pointerId, from, push: { x: 0, y: 0 } };
  }

  /** Pixels rightwards and downwards since the last call. */
  takeMovement(): Point {
    const { moved } = this;
    this.moved = { x: 0, y: 0 };
    return moved;
  }

  /** Whether a button has been down since the last call, however briefly. */
  take(button: ThumbButton): boolean {
    return this.latched.delete(button) || [...this.lookers.values()].some(({ holds }) => holds === button);
  }

  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const [stick, looker] = [this.stick.value, this.lookers.get(pointerId)];
    if (looker) {
      this.moved = { x: this.moved.x + x - looker.x, y: this.moved.y + y - looker.y };
      this.lookers.set(pointerId, { ...looker, x, y });
    } else if (stick?.finger === pointerId) {
      const [right, down] = [x - stick.from.x, y - stick.from.y];
      const full = Math.max(STICK_PIXELS, Math.hypot(right, down));
      this.stick.value = { ...stick, push: { x: right / full, y: down / full } };
    }
  }

  private lift(finger: number): void {
    this.lookers.delete(finger);
    if (this.stick.value?.finger === finger) this.stick.value = undefined;
  }
}
