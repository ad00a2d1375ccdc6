import type { JSX } from "preact";
import { explainRefusal } from "../hud/refusals.ts";
import { keyName } from "../input/key-names.ts";
import { bindingOf, padButtonOf, type Control } from "./bindings.ts";
import type { Builder } from "./builder.ts";
import "./building.css";

type Device = "mouse" | "pad" | "touch";

const ON_MOUSE: Partial<Record<Control, string>> = {
  primary: "Left button",
  secondary: "Right button",
  push: "Wheel ↑",
  pull: "Wheel ↓",
};

/** What the tool in the hand can do, and why it will not. For a finger, each of those is a button. */
export function ToolHud({ builder, device }: { builder: Builder; device: Device; pulse: number }): JSX.Element {
  const { prompts, tool, input } = builder;
  return (
    <>
      {tool?.refusal && <p class="tool-refusal">{explainRefusal(tool.refusal)}</p>}
      {device === "touch" ? (
        <div class="tool-buttons" onContextMenu={(event) => event.preventDefault()}>
          {prompts.map(
            ({ control, label, on }) =>
              control !== "primary" && (
                <button key={control} aria-pressed={on} onPointerDown={(event) => input.touch(event, control)}>
                  {label}
                </button>
              ),
          )}
        </div>
      ) : (
        <ul class="tool-prompts" aria-label="Tool controls">
          {prompts.map(({ control, text }) => (
            <li key={control}>
              {text} <kbd>{nameOf(control, device)}</kbd>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function nameOf(control: Control, device: Device): string {
  if (device === "pad") return padButtonOf(control);
  return ON_MOUSE[control] ?? (control === "primary" ? "" : keyName(bindingOf(control)) || "no key");
}
