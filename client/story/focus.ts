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
