import { signal } from "@preact/signals";
import type { Point } from "../../host/simulation/queries.ts";

/** Some browsers report a leap as the lock begins, or as a hidden cursor meets the window's edge. */
const LONGEST_MOVE_PIXELS = 600;
/** For about this long after Escape has ended a lock, a browser refuses another. */
const COOLDOWN_MS = 1500;

/** The mouse, captured by a click. Where the browser refuses that, a drag looks round. */
export class Mouse {
  /** `refused` is a mouse that the browser would not let a click capture. */
  readonly state = signal<"free" | "captured" | "refused">("free");
  /** When the player last took the mouse back, with Escape or by leaving the window. */
  escapedAtMs = -Infinity;
  private moved = { x: 0, y: 0 };
  /** As `MouseEvent.buttons`: those that are down for the game, and those that have been since they were last read. */
  private down = 0;
  private latched = 0;
  private dragging = false;
  private lent = false;
  private owed = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly escaped: () => void,
    signal: AbortSignal,
  ) {
    // With the pointer locked, a second button comes as a mouse event and not as a pointer event.
    surface.addEventListener("mousedown", (event) => this.press(event), { signal });
    addEventListener("mouseup", ({ buttons }) => this.release(buttons), { signal });
    addEventListener("mousemove", (event) => this.move(event), { signal });
    addEventListener("blur", () => this.release(0), { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    document.addEventListener("pointerlockchange", () => this.changed(), { signal });
    if (this.locked) this.state.value = "captured";
  }

  /** Pixels rightwards and downwards since the last call. */
  takeMovement(): Point {
    const { moved } = this;
    this.moved = { x: 0, y: 0 };
    return moved;
  }

  /** The buttons that have been down since the last call, however briefly. */
  takeButtons(): { readonly main: boolean; readonly secondary: boolean } {
    const buttons = this.down | this.latched;
    this.latched = 0;
    return { main: (buttons & 1) !== 0, secondary: (buttons & 2) !== 0 };
  }

  /** Lets a menu have the mouse, and takes it back afterwards if the game had it. */
  lend(lent: boolean): void {
    if (lent && this.locked) {
      this.owed = true;
      document.exitPointerLock();
    }
    if (!lent && this.lent && this.owed) void this.capture();
    if (!lent) this.owed = false;
    this.lent = lent;
  }

  /** Lets go of the mouse until the game is clicked again. */
  free(): void {
    if (!this.locked) return;
    this.state.value = "free";
    document.exitPointerLock();
  }

  private get locked(): boolean {
    return document.pointerLockElement === this.surface;
  }

  /** Returns whether the browser agreed. */
  private async capture(): Promise<boolean> {
    try {
      await this.surface.requestPointerLock();
      return true;
    } catch {
      return false;
    }
  }

  /** The click that captures the mouse is no shot. */
  private press({ buttons }: MouseEvent): void {
    if (this.lent) return;
    this.dragging = true;
    if (this.state.value !== "free") this.latched |= this.down = buttons;
    if (this.locked) return;
    void this.capture().then((agreed) => {
      if (!agreed && performance.now() - this.escapedAtMs > COOLDOWN_MS) this.state.value = "refused";
    });
  }

  private release(stillDown: number): void {
    this.down &= stillDown;
    this.dragging &&= stillDown !== 0;
  }

  private move({ movementX, movementY }: MouseEvent): void {
    if (!(this.locked || this.dragging) || Math.hypot(movementX, movementY) > LONGEST_MOVE_PIXELS) return;
    this.moved.x += movementX;
    this.moved.y += movementY;
  }

  private changed(): void {
    const lost = this.state.value === "captured" && !this.locked;
    this.state.value = this.locked ? "captured" : "free";
    if (!lost) return;
    this.release(0);
    if (this.lent) return;
    this.owed = this.lent = true;
    this.escapedAtMs = performance.now();
    this.escaped();
  }
}
