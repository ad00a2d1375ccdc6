import type { JSX } from "preact";
import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Target } from "../input/picker.ts";
import { shortcutIn } from "../input/shortcuts.ts";
import type { Session } from "../play/session.ts";
import { Key } from "./key.tsx";

/** Names the usable thing under the mouse. */
export function PointedAt({ session: { controls, pack } }: { session: Session }): JSX.Element | null {
  const at = controls.pointedAt?.value;
  if (!at) return null;
  return (
    <p class="pointed" role="tooltip" style={{ left: at.x, top: at.y }}>
      <Usage pack={pack} type={at.type} />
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
        <Usage pack={session.pack} type={target.type} />
      </button>
    </div>
  );
}

function Usage({ pack, type }: { pack: CompiledPack; type: number }): JSX.Element {
  const { name, verb = "Use" } = pack.types[idsOf(pack, "types")[type]];
  return (
    <>
      <b dir="auto">{verb}</b> · <bdi>{name}</bdi>
    </>
  );
}
