import type { JSX } from "preact";
import { ToolHud } from "../building/hud.tsx";
import { playerValue } from "../input/scheme.ts";
import type { Session } from "../play/session.ts";
import type { DirectControls } from "./controls.ts";
import { STICK_PIXELS, type ThumbButton, type Thumbs } from "./thumbs.ts";

const MOUSE_HINTS = {
  free: "Click to look round with the mouse",
  refused: "The browser will not capture the mouse. Drag with the right button to look round.",
};

interface Holder {
  readonly session: Session;
  readonly direct: DirectControls;
}

/** What the HUD has in the first and the third person: a word on the mouse, or the controls for thumbs. */
export function DirectHud({ session, direct }: Holder): JSX.Element {
  const [{ thumbs, builder }, mouse] = [direct, direct.mouse.state.value];
  const device = thumbs.used.value ? "touch" : session.pad.connected ? "pad" : "mouse";
  const asks = mouse !== "captured" && device !== "touch" && !session.menu.value && !session.typing.value;
  return (
    <>
      {device === "touch" && <ThumbControls session={session} direct={direct} pulse={session.pulse.value} />}
      {asks && <p class={`capture panel ${mouse}`}>{MOUSE_HINTS[mouse]}</p>}
      {builder && <ToolHud builder={builder} device={device} pulse={session.pulse.value} />}
    </>
  );
}

/** A component that reads a signal is redrawn only when a prop changes, which `pulse` does. */
function ThumbControls({ session, direct: { thumbs, builder, chores } }: Holder & { pulse: number }): JSX.Element {
  const armed = playerValue(session.pack, "strikeCount") > 0 || chores !== undefined;
  const main =
    builder?.prompts.find(({ control }) => control === "primary")?.label ?? (armed && (chores ? "Use" : "Fire"));
  const held = (button: ThumbButton, label: string): JSX.Element => (
    <button class={button} onPointerDown={(event) => thumbs.land(event, button)}>
      {label}
    </button>
  );
  // A browser makes no click of a tap while another finger is down.
  const toggle = (): void => void (thumbs.crouching.value = !thumbs.crouching.value);
  return (
    <div class="thumbs" onContextMenu={(event) => event.preventDefault()}>
      <Stick thumbs={thumbs} />
      {main && held("fire", main)}
      {held("jump", "Jump")}
      <button class="crouch" aria-pressed={thumbs.crouching.value} onPointerDown={toggle}>
        Crouch
      </button>
      <button class="perspective" onPointerDown={() => session.eyeLevel?.viewpoint.swap()}>
        View
      </button>
    </div>
  );
}

function Stick({ thumbs }: { thumbs: Thumbs }): JSX.Element {
  const { from, push = { x: 0, y: 0 } } = thumbs.stick.value ?? {};
  return (
    <div class="stick" aria-hidden="true" style={from && { left: `${from.x}px`, top: `${from.y}px` }}>
      <i style={{ translate: `${push.x * STICK_PIXELS}px ${push.y * STICK_PIXELS}px` }} />
    </div>
  );
}
