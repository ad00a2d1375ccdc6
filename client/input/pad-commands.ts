// What a gamepad's buttons do as they go down. The controls read its sticks, and the buttons that are held.
import type { Session } from "../play/session.ts";
import { PAD_EVENT, type PadButton } from "./gamepad.ts";
import { escape } from "./shortcuts.ts";

/** The buttons of a game's first actions. */
const ACTION_BUTTONS: readonly PadButton[] = ["RB", "LB", "Up", "Right", "Down", "Left"];

/** What asks for an answer, from the topmost down. */
const SCREENS = ["dialog[open]", ".dialogue", ".fallen", ".film"];
const CHOICES = "button:enabled, summary, input[type=range]";

export function takePad(session: Session): void {
  const { pad } = session;
  pad.poll();
  for (const button of pad.pressed) {
    const screen = SCREENS.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)].slice(-1))[0];
    if (screen) pad.spend();
    if (button === "Start") session.menu.value = !session.menu.value;
    else if (screen) answer(session, screen, button);
    else play(session, button);
    session.refreshHud();
  }
}

function play(session: Session, button: PadButton): void {
  const { controls, story, lookout, game, eyeLevel, hotbar } = session;
  if (!controls.aiming && eyeLevel?.controls?.builder?.claims(button)) return;
  const offer = session.offers()[ACTION_BUTTONS.indexOf(button)];
  if (offer) controls.choose(offer, "pad");
  else if (button === "Y") eyeLevel?.viewpoint.swap();
  else if (lookout && (button === "LB" || button === "RB")) lookout.follow(game.snapshot(), button === "LB" ? -1 : 1);
  else if (button === "Left" || button === "Right") hotbar?.step(button === "Left" ? -1 : 1);
  else if (button === "X") void (controls.engageNearest("use") || hotbar?.use());
  else if (button === "Back") story?.toggle(hotbar ? "inventory" : "journal");
  else if (button === "LT" || (button === "B" && !eyeLevel)) void (controls.cancel() || story?.dismissHint());
  else if ((button === "A" || button === "RT") && !eyeLevel) controls.engageNearest("chase");
}

/** The arrows move the focus or a slider, A presses, and B leaves. */
function answer(session: Session, screen: HTMLElement, button: PadButton): void {
  const choices = [...screen.querySelectorAll<HTMLElement>(CHOICES)].filter((choice) => choice.checkVisibility());
  const at = choices.indexOf(document.activeElement as HTMLElement);
  const focused = choices[at] as HTMLElement | undefined;
  const step = Number(button === "Down" || button === "Right") - Number(button === "Up" || button === "Left");
  const press = new CustomEvent(PAD_EVENT, { detail: button, bubbles: true, cancelable: true });
  if (!(focused ?? screen).dispatchEvent(press)) return;
  if (button === "B") escape(session);
  else if (button === "A") (focused ?? screen.querySelector<HTMLElement>(".onwards, .primary"))?.click();
  else if (focused instanceof HTMLInputElement && (button === "Left" || button === "Right")) slide(focused, step);
  else if (step !== 0) choices.at((Math.max(at, step > 0 ? -1 : 0) + step) % choices.length)?.focus(SHOWN);
}

const SHOWN: FocusOptions & { focusVisible: boolean } = { focusVisible: true };

function slide(slider: HTMLInputElement, step: number): void {
  slider.stepUp(step);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}
