import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PAD_EVENT, type PadButton } from "../input/gamepad.ts";

/** Offers a gamepad's buttons to an element while the focus is in it. `take` returns whether it had a use for one. */
export function usePad(element: RefObject<HTMLElement | null>, take: (button: PadButton) => boolean): void {
  useLayoutEffect(() => {
    const target = element.current;
    const listener = (event: Event): void => {
      if (!event.defaultPrevented && take((event as CustomEvent<PadButton>).detail)) event.preventDefault();
    };
    target?.addEventListener(PAD_EVENT, listener);
    return () => target?.removeEventListener(PAD_EVENT, listener);
  });
}
