import type { JSX } from "preact";
import { Help } from "../menu/help.tsx";
import type { Session } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { Actions } from "./actions.tsx";
import { Chat } from "./chat.tsx";
import { Minimap } from "./minimap.tsx";
import { Overlay } from "./overlay.tsx";
import { read } from "./reading.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Spectating } from "./spectating.tsx";
import { Announcement, LOW_HEALTH, Objectives, Reconnecting, Vitals } from "./status.tsx";

const HELP_SECONDS = 12;

/** Shows the game as it is now. Whoever renders it decides how often. */
export function Hud({
  session,
  deck,
  onMenu,
}: {
  session: Session;
  deck?: JSX.Element;
  onMenu: () => void;
}): JSX.Element {
  const { game, notices, stage, lookout } = session;
  const reading = read(game, session.watched);
  const { body } = reading;
  const banner = notices.banner(reading.variables, performance.now());
  const hurt = !lookout && body !== undefined && body.health < body.maxHealth * LOW_HEALTH;
  return (
    // A button that kept the focus after a click would take the space bar from the game.
    <div class={hurt ? "hud hurt" : "hud"} onMouseDown={(event) => event.preventDefault()}>
      <div class="corner left">
        <Tools session={session} onMenu={onMenu} />
        <div class="panel players">
          <Scoreboard session={session} rows={5} />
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
        {!deck && stage.staging.clock.seconds < HELP_SECONDS && (
          <Help hud={game.pack.look.hud} watching={game.spectator} brief />
        )}
        <p class="prompt" aria-live="polite">
          {session.controls.aiming ? "Choose a target" : notices.refusal(performance.now())}
        </p>
        {lookout ? (
          <Spectating session={session} lookout={lookout} />
        ) : (
          <>
            <Vitals reading={reading} />
            <Actions reading={reading} controls={session.controls} />
          </>
        )}
        {deck}
      </div>
      {session.shared && <Chat session={session} open={session.typing.value} />}
      {game.status.connection === "reconnecting" && <Reconnecting spectator={game.spectator} />}
    </div>
  );
}

function Tools({ session: { game, shared, typing }, onMenu }: { session: Session; onMenu: () => void }): JSX.Element {
  return (
    <div class="tools">
      <button class="panel" onClick={onMenu}>
        Menu{game.pace && game.pace.speed !== 1 && ` · ${game.pace.speed}×`}
      </button>
      {shared && (
        <button class="panel" aria-label="Chat" onClick={() => (typing.value = !typing.value)}>
          Chat<kbd>Enter</kbd>
        </button>
      )}
    </div>
  );
}
