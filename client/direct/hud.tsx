import type { JSX } from "preact";
import { playerValue } from "../input/scheme.ts";
import type { Session } from "../play/session.ts";
import type { DirectControls } from "./controls.ts";
import { STICK_PIXELS, type ThumbButton, type Thumbs } from "./thumbs.ts";

const MOUSE_HINTS = {
  free: "Click to look round with the mouse",
  refused: "The browser will not capture the mouse. Drag with the right button to look round.",
};

/** What the HUD has in the first and the third person: a word on the mouse, or the controls for thumbs. */
export function DirectHud({ session, direct }: { session: Session; direct: DirectControls }): JSX.Element | null {
  const [{ thumbs }, mouse] = [direct, direct.mouse.state.value];
  if (thumbs.used.value) return <ThumbControls session={session} thumbs={thumbs} />;
  if (mouse === "captured" || session.menu.value || session.typing.value) return null;
  return <p class={`capture panel ${mouse}`}>{MOUSE_HINTS[mouse]}</p>;
}

function ThumbControls({ session, thumbs }: { session: Session; thumbs: Thumbs }): JSX.Element {
  const armed = playerValue(session.pack, "strikeCount") > 0;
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
      {armed && held("fire", "Fire")}
      {held("jump", "Jump")}
      <button class="crouch" aria-pressed={thumbs.crouching.value} onPointerDown={toggle}>
        Crouch
      </button>
      <button class="person" onPointerDown={() => session.eyeLevel?.viewpoint.swap()}>
        View
      </button>
    </div>
  );
}

function Stick({ thumbs }: { thumbs: Thumbs }): JSX.Element {
  const { from, push = { x: 0, y: 0 } } = thumbs.stick.value ?? {};
  return (
    <div class="stick" aria-hidden="true" style={from && { left: from.x, top: from.y }}>
      <i style={{ translate: `${push.x * STICK_PIXELS}px ${push.y * STICK_PIXELS}px` }} />
    </div>
  );
}
