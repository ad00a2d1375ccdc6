import type { JSX } from "preact";
import type { Target } from "../input/picker.ts";
import { shortcutIn } from "../input/shortcuts.ts";
import { usageOf } from "../inventory/usage.ts";
import type { Session } from "../play/session.ts";
import { Key } from "./key.tsx";

/** Names the usable thing under the mouse. */
export function PointedAt({ session }: { session: Session }): JSX.Element | null {
  const { controls } = session;
  const at = controls.pointedAt?.value;
  if (!at) return null;
  return (
    <p class="pointed" role="tooltip" style={{ left: `${at.x}px`, top: `${at.y}px` }}>
      <Usage session={session} type={at.type} id={controls.hovered?.id} />
    </p>
  );
}

/** Shows what the key for using would use, and is that key for a finger. */
export function Nearby({ session, target }: { session: Session; target: Target | undefined }): JSX.Element | null {
  if (!target) return null;
  return (
    <div class="nearby">
      <button class="panel" onClick={() => session.controls.engageNearest("use")}>
        <Key binding={shortcutIn(session.pack, "use")} />
        <Usage session={session} type={target.type} id={target.id} />
      </button>
    </div>
  );
}

function Usage({ session, type, id }: { session: Session; type: number; id?: number }): JSX.Element {
  const { pack, game, watched } = session;
  const { verb, name, note } = usageOf({ pack, snapshot: game.snapshot(), player: watched }, type, id);
  return (
    <>
      <b dir="auto">{verb}</b> · <bdi>{name}</bdi>
      {note && <small dir="auto">{note}</small>}
    </>
  );
}
