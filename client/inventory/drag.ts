import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../host/simulation/queries.ts";

/** A press that strays less than this is a click. */
const SLOP_PIXELS = 7;

export interface Drag extends Point {
  readonly from: number;
  /** The slot under the pointer, or `outside` past the edge of the dialog. */
  readonly over: number | "outside" | undefined;
}

export interface Dragging {
  readonly drag: Drag | undefined;
  readonly begin: (event: PointerEvent, from: number) => void;
}

/** Drags a slot with a mouse, a pen or a finger, which the browser's own dragging does not all serve. */
export function useDrag(dropped: (drag: Drag) => void): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef(dropped);
  const listening = useRef<AbortController>(undefined);
  latest.current = dropped;
  useLayoutEffect(() => () => listening.current?.abort(), []);
  const begin = (down: PointerEvent, from: number): void => {
    if (down.button !== 0) return;
    listening.current?.abort();
    const controller = (listening.current = new AbortController());
    const dialog = (down.currentTarget as Element).closest("dialog")!;
    let moved = false;
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const { clientX: x, clientY: y, type } = event;
      moved ||= Math.hypot(x - down.clientX, y - down.clientY) > SLOP_PIXELS;
      const now = moved ? { from, x, y, over: placeAt(dialog, x, y) } : undefined;
      setDrag(type === "pointermove" ? now : undefined);
      if (type !== "pointermove") controller.abort();
      if (type !== "pointerup" || !now) return;
      swallowClick();
      latest.current(now);
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, follow, { signal: controller.signal });
    }
  };
  return { drag, begin };
}

function placeAt(dialog: Element, x: number, y: number): Drag["over"] {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) return "outside";
  const slot = document.elementFromPoint(x, y)?.closest<HTMLElement>("dialog [data-slot]")?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

/** A mouse's drag ends in a click, which would close the dialog. A finger's does not, so a press calls it off. */
function swallowClick(): void {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  addEventListener("click", (event) => (controller.abort(), event.isTrusted && event.stopPropagation()), options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => controller.abort(), options);
}
