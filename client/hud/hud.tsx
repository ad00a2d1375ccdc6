import type { JSX } from "preact";
import { SHORTCUTS } from "../input/bindings.ts";
import { Help } from "../menu/help.tsx";
import type { Session } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { Actions } from "./actions.tsx";
import { Chat } from "./chat.tsx";
import { Key } from "./key.tsx";
import { Minimap } from "./minimap.tsx";
import { Overlay } from "./overlay.tsx";
import { Prompt } from "./prompt.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { AttackMove, Groups, Selected, SelectionBox } from "./selected.tsx";
import { Spectating } from "./spectating.tsx";
import { Nearby, PointedAt } from "./usable.tsx";
import { Announcement, LOW_HEALTH, Objectives, Reconnecting, Vitals } from "./status.tsx";
import { ZoneRules } from "./zone-rules.tsx";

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
  const { game, notices, stage, lookout, story } = session;
  const { controls, eyeLevel } = session;
  const reading = session.read();
  const offers = session.offers(reading);
  const { body } = reading;
  const banner = notices.banner(reading.variables, performance.now());
  const busy = controls.aiming !== undefined || controls.marching || session.selection.ids.length > 0;
  const hurt = !lookout && body !== undefined && body.health < body.maxHealth * LOW_HEALTH;
  const direct = eyeLevel?.controls;
  const moods = [hurt && "hurt", direct && "direct", session.pad.connected && "padded"];
  const told = story?.screens();
  const company = session.shared || game.pack.look.hud.scoreboard.length > 0 || game.roster().length > 1;
  return (
    // A button that kept the focus after a click would take the space bar from the game.
    <div
      class={["hud", ...moods.filter(Boolean)].join(" ")}
      data-story={told?.mood}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => session.refreshHud()}
    >
      <SelectionBox session={session} />
      <PointedAt session={session} />
      {told?.under}
      {direct && session.camera.sight !== undefined && <eyeLevel.Hud session={session} direct={direct} />}
      <div class="corner left">
        <Tools session={session} onMenu={onMenu} />
        {told?.left}
        {company && (
          <div class="panel players">
            <Scoreboard session={session} rows={5} />
          </div>
        )}
        {controls.units && <Groups session={session} units={controls.units} />}
        {settings.value.overlay && <Overlay session={session} />}
      </div>
      <Objectives reading={reading} partial={session.partial} />
      <div class="corner right">
        <Minimap session={session} viewer={session.viewer} />
        <ZoneRules reading={reading} />
        {told?.right}
        <div class="lines" role="log">
          {notices.recent(performance.now()).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {stage.contextLost && <p>Waiting for the graphics to come back…</p>}
        </div>
      </div>
      {banner && <Announcement key={banner.title} banner={banner} reading={reading} />}
      <div class="dock">
        {!deck && stage.staging.clock.seconds < HELP_SECONDS && !busy && !game.pack.story?.hints.length && (
          <Help pack={game.pack} watching={game.spectator} padded={session.pad.connected} brief />
        )}
        {told?.dock}
        <Prompt session={session} nowMs={performance.now()} />
        {lookout ? (
          <Spectating session={session} lookout={lookout} />
        ) : (
          <>
            <Nearby session={session} target={controls.nearest("use")} />
            <Vitals reading={reading} />
            <Selected session={session} reading={reading} offers={offers.filter(({ subject }) => subject)} />
            <Actions session={session} offers={offers.filter(({ subject }) => !subject)} />
            {game.pack.look.controls.attackMove && !controls.units && <AttackMove controls={controls} />}
          </>
        )}
        {deck}
      </div>
      {told?.over}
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
          Chat
          <Key binding={SHORTCUTS.chat} />
        </button>
      )}
    </div>
  );
}
