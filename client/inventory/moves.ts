// What a press on a slot of the pack's screen comes to.
import type { SlotView } from "../../host/inventory/views.ts";
import type { Intent } from "../../host/simulation/commands.ts";

/** Some of a stack, taken up to be put somewhere. Nothing has moved yet. */
export interface Picked {
  readonly slot: number;
  readonly item: string;
  /** All of it, by default, however that changes. */
  readonly count?: number;
}

export interface Outcome {
  readonly picked?: Picked;
  readonly intent?: Intent;
}

export function pick({ slot, stack }: SlotView, half = false): Picked | undefined {
  return stack && { slot, item: stack.item.id, count: half ? Math.ceil(stack.count / 2) : undefined };
}

/** What is left of a pick, now that the slots may have changed under it. */
export function stillPicked(picked: Picked | undefined, slots: readonly SlotView[]): Picked | undefined {
  const stack = slots.find(({ slot }) => slot === picked?.slot)?.stack;
  if (!picked || stack?.item.id !== picked.item) return undefined;
  return (picked.count ?? 0) < stack.count ? picked : { ...picked, count: undefined };
}

export function move({ slot, count }: Picked, to: number): Intent {
  return { kind: "moveStack", from: slot, to, count };
}

/** A finger cannot hover, so its tap on another item looks at that, where a click would swap the two. */
export function press(picked: Picked | undefined, view: SlotView, byFinger: boolean): Outcome {
  if (picked?.slot === view.slot) return {};
  const other = view.stack !== undefined && view.stack.item.id !== picked?.item;
  if (!picked || (other && byFinger)) return { picked: pick(view) };
  return { intent: move(picked, view.slot) };
}

/** The other button takes up half, or puts down one. */
export function pressOther(picked: Picked | undefined, view: SlotView): Outcome {
  const fits = picked && picked.slot !== view.slot && (view.stack?.item.id ?? picked.item) === picked.item;
  if (!fits) return { picked: pick(view, true) };
  const left = picked.count === 1 ? undefined : { ...picked, count: picked.count && picked.count - 1 };
  return { picked: left, intent: move({ ...picked, count: 1 }, view.slot) };
}

/** Parts a stack into the next empty slot among its own. Nothing if it cannot be. */
export function split(picked: Picked, among: readonly SlotView[]): Intent | undefined {
  const at = among.findIndex(({ slot }) => slot === picked.slot);
  const whole = among[at]?.stack?.count ?? 0;
  const empty = [...among.slice(at), ...among].find(({ stack }) => !stack);
  if (!empty || whole < 2) return undefined;
  return move({ ...picked, count: picked.count ?? Math.floor(whole / 2) }, empty.slot);
}
