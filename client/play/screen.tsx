import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../host/game/game.ts";
import { Hud } from "../hud/hud.tsx";
import { offeredActions, read } from "../hud/reading.ts";
import { onShortcut } from "../input/keys.ts";
import { Dialog, Reason } from "../menu/dialog.tsx";
import { PauseMenu } from "../menu/pause-menu.tsx";
import { changeSettings, settings } from "../settings/settings.ts";
import { Session } from "./session.ts";

declare global {
  /** The game on screen, for the browser's console and for tests. */
  var lockstride: Session | undefined;
}

export function PlayScreen({ game, onLeave }: { game: Game; onLeave: () => void }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  useLayoutEffect(() => {
    const started = (globalThis.lockstride = new Session(game, surface.current!));
    setSession(started);
    return () => {
      started.stop();
      globalThis.lockstride = undefined;
    };
  }, [game]);
  return (
    <main class="play">
      <div ref={surface} class="surface" />
      {session && <Interface session={session} pulse={session.pulse.value} onLeave={onLeave} />}
    </main>
  );
}

function Interface({ session, onLeave }: { session: Session; pulse: number; onLeave: () => void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  useLayoutEffect(() => session.game.pace?.set({ paused: menuOpen }), [session, menuOpen]);
  useLayoutEffect(() => {
    onShortcut((key) => shortcut(session, key, () => setMenuOpen((open) => !open)), session.stopped);
    const pauseIfHidden = (): void => setMenuOpen((open) => open || (document.hidden && !!session.game.pace));
    document.addEventListener("visibilitychange", pauseIfHidden, { signal: session.stopped });
  }, [session]);
  const ended = session.fault ?? session.game.status.ended;
  if (ended !== undefined) {
    return (
      <Dialog title="The game has ended">
        <Reason reason={ended} />
        <button class="primary" onClick={onLeave}>
          Back to the menu
        </button>
      </Dialog>
    );
  }
  return (
    <>
      <Hud session={session} onMenu={() => setMenuOpen(true)} />
      {menuOpen && <PauseMenu session={session} onResume={() => setMenuOpen(false)} onLeave={onLeave} />}
    </>
  );
}

function shortcut({ game, controls, shared, typing }: Session, key: string, toggleMenu: () => void): boolean {
  const action = game.spectator ? undefined : offeredActions(read(game)).find((offered) => offered.key === key);
  if (key === "escape" && typing.value) typing.value = false;
  else if (action) controls.act(action.id);
  else if (key === "enter" && shared && document.activeElement === document.body) typing.value = true;
  else if (key === "escape" && controls.aiming) controls.aiming = undefined;
  else if (key === "escape") toggleMenu();
  else if (key === "f3") changeSettings({ overlay: !settings.value.overlay });
  else return false;
  return true;
}
