import type { JSX } from "preact";
import type { Controls } from "../input/controls.ts";
import { offeredActions, type Reading } from "./reading.ts";

export function Actions({ reading, controls }: { reading: Reading; controls: Controls }): JSX.Element {
  return (
    <div class="actions">
      {offeredActions(reading).map(({ id, label, key, secondsLeft, waiting }) => (
        <button
          key={id}
          class={controls.aiming === id ? "action aiming" : "action"}
          style={{ "--waiting": `${waiting}turn` }}
          disabled={waiting > 0}
          onClick={() => controls.act(id)}
        >
          <b>{label}</b>
          {waiting > 0 ? <small>{Math.ceil(secondsLeft)}s</small> : key && <kbd>{key}</kbd>}
        </button>
      ))}
    </div>
  );
}
