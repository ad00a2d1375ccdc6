// What takes the whole screen for a while.
import type { JSX } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import type { CutsceneView } from "../../host/story/views.ts";
import { Key } from "../hud/key.tsx";
import { SHORTCUTS } from "../input/bindings.ts";
import { shortcutIn } from "../input/shortcuts.ts";
import { voiceOf } from "./faces.tsx";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

export function Film({ story, now, cutscene: { shot, shotId } }: Props & { cutscene: CutsceneView }): JSX.Element {
  const voice = shot.caption && voiceOf(now, shot.caption.speaker);
  return (
    <section class="film" aria-label="Cutscene">
      <div class="letterbox">
        {!story.session.game.spectator && (
          <button aria-label="Skip" onClick={() => story.leave()}>
            <Key binding={shortcutIn(now.pack, "skip")} /> Skip <Icon name="onwards" />
          </button>
        )}
      </div>
      <div class="letterbox" aria-live="polite">
        {shot.caption && (
          <p key={shotId} class={voice ? "caption" : "caption narrated"} dir="auto">
            {voice && <b style={{ color: voice.color }}>{voice.name} </b>}
            {shot.caption.text}
          </p>
        )}
      </div>
    </section>
  );
}

/** Fades in from black, with the place's name. Its styles run once for each key that it is given. */
export function Arrival({ now: { pack, location } }: Props): JSX.Element | null {
  const places = pack.story?.places ?? [];
  const name = places.length > 1 && places[idsOf(pack, "locations").indexOf(location)];
  return (
    <div class="arrival" role="status">
      {name && <h2 dir="auto">{name}</h2>}
    </div>
  );
}

export function Fallen({ story }: Props): JSX.Element {
  return (
    <section class="fallen" role="alert" aria-label="You have fallen">
      <h2>You have fallen</h2>
      <button class="primary" onClick={() => story.requests.send({ kind: "retry" })}>
        Try again <Key binding={SHORTCUTS.next} />
      </button>
    </section>
  );
}
