import { buildingRules } from "../../host/building/views.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Binding } from "../input/bindings.ts";
import type { PadButton } from "../input/gamepad.ts";

/** Each one's label, key and gamepad button. */
const CONTROLS = {
  rotate: ["Turn a prop", "KeyR", "RB"],
  throw: ["Throw a prop", "KeyT", "LB"],
  push: ["Push a prop away", "KeyB", "Up"],
  pull: ["Pull a prop closer", "KeyZ", "Down"],
  packUp: ["Pack up a prop", "KeyG", "Down"],
  secondary: ["Freeze, detach or snap", "KeyY", "LT"],
} as const satisfies Record<string, readonly [string, string, PadButton]>;

export type ToolKey = keyof typeof CONTROLS;
/** `primary` is what fires when no tool is in the hand. */
export type Control = ToolKey | "primary";
export const TOOL_KEYS = Object.keys(CONTROLS) as ToolKey[];

export function bindingOf(id: ToolKey): Binding {
  return { id, label: CONTROLS[id][0], by: "code", defaults: [CONTROLS[id][1]] };
}

export function padButtonOf(control: Control): PadButton {
  return control === "primary" ? "RT" : CONTROLS[control][2];
}

/** None for a game without props. */
export function buildingBindings(pack: CompiledPack): Binding[] {
  return buildingRules(pack) ? TOOL_KEYS.map(bindingOf) : [];
}
