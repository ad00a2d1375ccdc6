import type { JSX } from "preact";
import { Help } from "../menu/help.tsx";
import type { Session } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { Actions } from "./actions.tsx";
import { Minimap } from "./minimap.tsx";
import { Overlay } from "./overlay.tsx";
import { read } from "./reading.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Announcement, LOW_HEALTH, Objectives, Vitals } from "./status.tsx";

const HELP_SECONDS = 12;

/** Shows the game as it is now. Whoever renders it decides how often. */
export function Hud({ session, onMenu }: { session: Session; onMenu: () => void }): JSX.Element {
  const { game, notices, stage } = session;
  const reading = read(game);
  const { body } = reading;
  const banner = notices.banner(reading.variables, performance.now());
  const hurt = body !== undefined && body.health < body.maxHealth * LOW_HEALTH;
  return (
    // A button that kept the focus after a click would take the space bar from the game.
    <div class={hurt ? "hud hurt" : "hud"} onMouseDown={(event) => event.preventDefault()}>
      <div class="corner left">
        <button class="panel" onClick={onMenu}>
          Menu{game.pace && game.pace.speed !== 1 && ` · ${game.pace.speed}×`}
        </button>
        <div class="panel players">
          <Scoreboard reading={reading} rows={5} />
        </div>
        {settings.value.overlay && <Overlay session={session} />}
      </div>
      <Objectives reading={reading} />
      <div class="corner right">
        <Minimap session={session} viewer={session.viewer} />
        <div class="lines" role="log">
          {notices.recent(performance.now()).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {stage.contextLost && <p>Waiting for the graphics to come back…</p>}
        </div>
      </div>
      {banner && <Announcement key={banner.title} banner={banner} reading={reading} />}
      <div class="dock">
        {stage.staging.clock.seconds < HELP_SECONDS && <Help hud={game.pack.look.hud} brief />}
        <p class="prompt" aria-live="polite">
          {session.controls.aiming ? "Choose a target" : notices.refusal(performance.now())}
        </p>
        <Vitals reading={reading} />
        <Actions reading={reading} controls={session.controls} />
      </div>
    </div>
  );
}
