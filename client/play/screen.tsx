import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { message } from "../app/messages.ts";
import { Hud } from "../hud/hud.tsx";
import { onShortcut } from "../input/keys.ts";
import { steersDirectly } from "../input/scheme.ts";
import { takeShortcut } from "../input/shortcuts.ts";
import { Dialog, Reason } from "../menu/dialog.tsx";
import { PauseMenu } from "../menu/pause-menu.tsx";
import { saveBeforeLeaving, startAutosave } from "../saves/saving.ts";
import type { Opened } from "./opened-game.ts";
import { Session, type SessionOptions } from "./session.ts";

declare global {
  /** The game on screen, for the browser's console and for tests. */
  var lockstride: Session | undefined;
}

export function PlayScreen({ game, local, deck, onLeave }: Opened & { onLeave: () => void }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const isDirect = steersDirectly(game.pack);
  const direct = useDirectCode(isDirect);
  useLayoutEffect(() => {
    if (isDirect && !direct) return;
    const before = session?.game === game ? session : undefined;
    const started = (globalThis.lockstride = new Session(game, surface.current!, { local, before, direct }));
    setSession(started);
    if (document.querySelector('meta[name="lockstride-dev"]')) void addDevTools(started);
    return () => {
      started.stop();
      if (globalThis.lockstride === started) globalThis.lockstride = undefined;
    };
  }, [game, game.pack, direct]);
  const pulse = session?.pulse.value ?? 0;
  return (
    <main class="play">
      <div ref={surface} class="surface" />
      {session?.pack === game.pack && <Interface session={session} pulse={pulse} deck={deck} onLeave={onLeave} />}
    </main>
  );
}

/** Gives nothing until it has come, or if it is not wanted. A failure goes to the error boundary. */
function useDirectCode(wanted: boolean): SessionOptions["direct"] {
  const [code, setCode] = useState<SessionOptions["direct"] | Error>();
  useLayoutEffect(() => {
    const fail = (cause: unknown): void => setCode(new Error("the game's controls could not be loaded", { cause }));
    if (wanted) import("../direct/eye-level.ts").then(setCode, fail);
  }, [wanted]);
  if (code instanceof Error) throw code;
  return wanted ? code : undefined;
}

async function addDevTools(session: Session): Promise<void> {
  const { mount } = await import("../dev/mount.tsx");
  if (!session.stopped.aborted) mount(session);
}

interface InterfaceProps extends Pick<Opened, "deck"> {
  readonly session: Session;
  readonly pulse: number;
  readonly onLeave: () => void;
}

function Interface({ session, deck, onLeave }: InterfaceProps): JSX.Element {
  const menuOpen = session.menu.value;
  const setMenuOpen = (open: boolean): void => void (session.menu.value = open);
  const paused = menuOpen || message.value !== undefined;
  useLayoutEffect(() => void (menuOpen && session.story?.close()), [session, menuOpen]);
  useLayoutEffect(() => void (session.alone && startAutosave(session)), [session]);
  useLayoutEffect(() => session.game.pace?.set({ paused }), [session, paused]);
  useLayoutEffect(() => {
    onShortcut((key) => takeShortcut(session, key), session.stopped);
    const pauseIfHidden = (): void => setMenuOpen(session.menu.value || (document.hidden && !!session.game.pace));
    document.addEventListener("visibilitychange", pauseIfHidden, { signal: session.stopped });
  }, [session]);
  const saveAndLeave = async (): Promise<void> => {
    await saveBeforeLeaving();
    if (!session.stopped.aborted) onLeave();
  };
  const ended = session.fault ?? session.game.status.ended;
  useLayoutEffect(() => void (ended !== undefined && document.exitPointerLock?.()), [ended]);
  if (ended !== undefined) {
    return (
      <Dialog title={deck ? "The replay has stopped" : "The game has ended"}>
        <Reason reason={ended} />
        <button class="primary" onClick={onLeave}>
          Back to the menu
        </button>
      </Dialog>
    );
  }
  return (
    <>
      <Hud session={session} deck={deck?.(session)} onMenu={() => setMenuOpen(true)} />
      {menuOpen && (
        <PauseMenu session={session} onResume={() => setMenuOpen(false)} onLeave={() => void saveAndLeave()} />
      )}
    </>
  );
}
