const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Lets the arrows go round the buttons inside the element that it listens on, in place of turning the camera. */
export function roveByArrows(event: KeyboardEvent, selector = "button:enabled"): void {
  const step = STEPS[event.key];
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  if (!step || buttons.length === 0) return;
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
  event.preventDefault();
}

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Each turns a box so that its way is rightwards. */
const WAYS: Readonly<Record<string, ((box: Box) => Box) | undefined>> = {
  Right: (box) => box,
  Left: ({ left, right, top, bottom }) => ({ left: -right, right: -left, top, bottom }),
  Down: ({ left, right, top, bottom }) => ({ left: top, right: bottom, top: left, bottom: right }),
  Up: ({ left, right, top, bottom }) => ({ left: -bottom, right: -top, top: left, bottom: right }),
};
/** How much more a pixel to the side counts than one straight ahead. */
const SIDEWAYS = 4;
const SHOWN: FocusOptions & { focusVisible: boolean } = { focusVisible: true };

/** The index of the nearest box that lies that way, or -1. */
export function nextBox(from: Box, boxes: readonly Box[], way: string): number {
  const turn = WAYS[way];
  if (!turn) return -1;
  const start = turn(from);
  const costs = boxes.map(turn).map(({ left, top, bottom }) => {
    const aside = Math.max(0, top - start.bottom, start.top - bottom);
    const askew = Math.abs(top + bottom - start.top - start.bottom) / 2;
    return left < start.right - 1 ? Infinity : left - start.right + aside * SIDEWAYS + askew / SIDEWAYS;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}

/** Moves the focus `Up`, `Down`, `Left` or `Right` in a dialog's page. Returns whether `way` was one of those. */
export function roveByPlace(dialog: Element, way: string): boolean {
  const { activeElement } = document;
  if (!WAYS[way] || (activeElement instanceof HTMLInputElement && (way === "Left" || way === "Right"))) return false;
  const stops = [...dialog.querySelectorAll<HTMLElement>(".page :is(button, input):enabled")].filter((stop) =>
    stop.checkVisibility(),
  );
  const boxes = stops.map((stop) => stop.getBoundingClientRect());
  const at = stops.indexOf(activeElement as HTMLElement);
  (stops[at < 0 ? 0 : nextBox(boxes[at], boxes, way)] as HTMLElement | undefined)?.focus(SHOWN);
  return true;
}
