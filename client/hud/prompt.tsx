import type { JSX } from "preact";
import type { Aiming } from "../input/aiming.ts";
import type { Session } from "../play/session.ts";
import { explainRefusal } from "./refusals.ts";

/** What the player is being asked to aim, or why their last command did nothing. */
export function Prompt({
  session: { controls, notices, eyeLevel },
  nowMs,
}: {
  session: Session;
  nowMs: number;
}): JSX.Element {
  const { aiming, marching, touch } = controls;
  const preview = aiming?.preview.value;
  const refusal = aiming?.snaps && preview?.refusal ? explainRefusal(preview.refusal) : undefined;
  const asked = aiming
    ? eyeLevel
      ? atCrosshair(touch)
      : request(aiming, touch)
    : marching
      ? "Choose where to attack"
      : undefined;
  return (
    <div class="prompt">
      {aiming?.button.hint && <small dir="auto">{aiming.button.hint}</small>}
      <p class={refusal && "refused"} aria-live="polite">
        {refusal ?? asked ?? notices.refusal(nowMs)}
      </p>
      {asked && touch && (
        <div>
          {aiming?.snaps && (
            <button class="primary" disabled={!preview || !!refusal} onClick={() => controls.confirm()}>
              Place
            </button>
          )}
          <button class="panel" onClick={() => controls.cancel()}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}

function atCrosshair(touch: boolean): string {
  return touch ? "Look where it should go" : "Click to place. Right-click to stop.";
}

function request({ snaps, preview }: Aiming, touch: boolean): string {
  if (!snaps) return "Choose a target";
  if (!touch) return "Click to place. Hold Shift for several.";
  return preview.value ? "Tap it again to place it" : "Tap a place";
}
