import type { ButtonHTMLAttributes, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { ELSEWHERE, type SlotView } from "../../host/inventory/views.ts";
import type { Intent } from "../../host/simulation/commands.ts";
import { digitOf, shortcutName } from "../input/bindings.ts";
import { isShortcut } from "../input/shortcuts.ts";
import { usePad } from "../story/pad.ts";
import type { Props } from "../story/screens.tsx";
import { useDrag, type Drag } from "./drag.ts";
import { move, pick, press, pressOther, stillPicked, type Outcome, type Picked } from "./moves.ts";

export interface Handling {
  readonly picked: Picked | undefined;
  /** What is dragged or picked, or else what the pointer or the focus was last on. */
  readonly shown: SlotView | undefined;
  readonly drag: Drag | undefined;
  readonly settle: (outcome: Outcome) => void;
  readonly propsOf: (view: SlotView) => ButtonHTMLAttributes<HTMLButtonElement>;
  /** For the element round all the slots. */
  readonly area: RefObject<HTMLDivElement | null>;
}

/** Moves stacks among `slots` by mouse, finger, keyboard and gamepad. */
export function useHandling({ story, now }: Props, slots: readonly SlotView[]): Handling {
  const [taken, setPicked] = useState<Picked>();
  const [looked, look] = useState<number>();
  const area = useRef<HTMLDivElement>(null);
  const finger = useRef(false);
  const picked = stillPicked(taken, slots);
  const viewOf = (wanted: number | undefined): SlotView | undefined => slots.find(({ slot }) => slot === wanted);
  const settle = ({ picked, intent }: Outcome): void => {
    setPicked(picked);
    if (intent) story.requests.repeat(intent);
  };
  /** It goes by what is picked in that slot, or else by the whole stack. */
  const act = (view: SlotView | undefined, intentOf: (picked: Picked) => Intent): void => {
    const subject = view && (picked?.slot === view.slot ? picked : pick(view));
    if (subject) settle({ intent: intentOf(subject) });
  };
  const send = (view: SlotView | undefined, to: number): void => act(view, (subject) => move(subject, to));
  const drop = (view?: SlotView): void => act(view, ({ slot, count }) => ({ kind: "drop", slot, count }));
  const { drag, begin } = useDrag(({ from, over }) => {
    if (over === "outside") drop(viewOf(from));
    else if (over !== undefined && over !== from) {
      send(viewOf(from), over);
      look(over);
    }
  });
  const takeKey = (event: KeyboardEvent): void => {
    const view = viewOf(picked?.slot ?? looked);
    const place = now.carried?.hotbar[(Number(digitOf(event)) + 9) % 10];
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Enter" && event.shiftKey) send(view, ELSEWHERE);
    else if (event.key === "Delete" || isShortcut(now.pack, "drop", shortcutName(event))) drop(view);
    else if (place && place.slot !== view?.slot) send(view, place.slot);
    else return;
    event.preventDefault();
  };
  usePad(area, (button) => {
    const view = viewOf(looked);
    if (button === "X") send(view, ELSEWHERE);
    else if (button === "Y" && view) settle(pressOther(picked, view));
    else if (button === "B" && picked) settle({});
    else return false;
    return true;
  });
  const propsOf: Handling["propsOf"] = (view) => ({
    class: `slot ${drag?.from === view.slot ? "lifted" : ""} ${drag?.over === view.slot ? "target" : ""}`,
    "aria-current": picked?.slot === view.slot,
    onFocus: () => look(view.slot),
    onKeyDown: takeKey,
    onPointerMove: () => look(view.slot),
    onPointerDown: (event) => {
      finger.current = event.pointerType === "touch";
      if (view.stack) begin(event, view.slot);
    },
    onClick: ({ shiftKey, detail }) => {
      if (shiftKey) send(view, ELSEWHERE);
      else settle(press(picked, view, finger.current && detail > 0));
    },
    onContextMenu: (event) => {
      event.preventDefault();
      if (!finger.current) settle(pressOther(picked, view));
    },
  });
  return { picked, shown: viewOf(drag?.from ?? picked?.slot ?? looked), drag, settle, propsOf, area };
}
