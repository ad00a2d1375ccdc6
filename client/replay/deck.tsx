import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { attempt } from "../app/messages.ts";
import { onShortcut } from "../input/keys.ts";
import { Reason } from "../menu/dialog.tsx";
import type { OpenSave } from "../play/opened-game.ts";
import type { Session } from "../play/session.ts";
import { formatDuration } from "../saves/duration.ts";
import type { Projector } from "./projector.ts";
import type { ReplayGame } from "./replay-game.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const MAX_MARKS = 100;
const ICONS = {
  Play: "M7 4l13 8-13 8z",
  Pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  "Step back": "M6 6h2v12H6zM18 6v12l-9-6z",
  "Step forward": "M16 6h2v12h-2zM6 6v12l9-6z",
  Slower: "M6 11h12v2H6z",
  Faster: "M6 11h12v2H6zM11 6h2v12h-2z",
};

/** A replay's controls. */
export function Deck({
  game,
  session,
  openSave,
}: {
  game: ReplayGame;
  session: Session;
  openSave: OpenSave;
}): JSX.Element {
  const { projector } = game;
  useLayoutEffect(() => onShortcut((key) => shortcut(projector, key), session.stopped), [session]);
  return (
    <div class="deck panel" role="group" aria-label="Replay" onClick={() => session.refreshHud()}>
      {projector.fault && <Reason reason={projector.fault} />}
      <Timeline game={game} onSeek={() => session.refreshHud()} />
      <div class="keys">
        <Key name="Step back" onPress={() => projector.step(-1)} />
        <Key name={projector.playing ? "Pause" : "Play"} onPress={() => projector.toggle()} />
        <Key name="Step forward" onPress={() => projector.step(1)} />
      </div>
      <div class="keys">
        <Key name="Slower" onPress={() => shiftSpeed(projector, -1)} />
        <output aria-label="Speed">{projector.speed}×</output>
        <Key name="Faster" onPress={() => shiftSpeed(projector, 1)} />
      </div>
      <button class="primary" onClick={() => attempt("Could not take over", takeOver(game, session, openSave))}>
        Take over
      </button>
    </div>
  );
}

function Key({ name, onPress }: { name: keyof typeof ICONS; onPress: () => void }): JSX.Element {
  return (
    <button aria-label={name} title={name} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

function Timeline({ game, onSeek }: { game: ReplayGame; onSeek: () => void }): JSX.Element {
  const { position, contents } = game.projector;
  const time = (ticks: number): string => formatDuration(ticks / ticksPerSecond(game.pack));
  const seek = (to: number): void => {
    game.projector.seek(to);
    onSeek();
  };
  return (
    // The HUD keeps its buttons from taking the focus, which would also keep a slider from being dragged.
    <div class="timeline" onMouseDown={(event) => event.stopPropagation()}>
      <span>
        <b>{time(position)}</b> tick {game.snapshot().tick}
      </span>
      <span>
        {contents.cutShort && "cut short at "}
        {time(contents.length)}
      </span>
      <div class="track">
        {contents.loads.slice(0, MAX_MARKS).map((load, index) => (
          <i key={index} style={{ left: `${(100 * load) / contents.length}%` }} />
        ))}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={time(position)}
          max={contents.length}
          value={position}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
      </div>
    </div>
  );
}

function shiftSpeed(projector: Projector, step: -1 | 1): void {
  projector.speed = SPEEDS[SPEEDS.indexOf(projector.speed) + step] ?? projector.speed;
}

function shortcut(projector: Projector, key: string): boolean {
  if (key === "space" && !(document.activeElement instanceof HTMLButtonElement)) projector.toggle();
  else if (key === "," || key === ".") projector.step(key === "," ? -1 : 1);
  else if (key === "[" || key === "]") shiftSpeed(projector, key === "[" ? -1 : 1);
  else return false;
  return true;
}

/** Goes on as the player who is being followed. */
async function takeOver(game: ReplayGame, { watched, camera }: Session, openSave: OpenSave): Promise<void> {
  game.projector.playing = false;
  const { save, pack } = await game.handOver();
  await openSave(save, pack, { player: watched || undefined, camera: camera.pose });
}
