import type { JSX } from "preact";
import type { Session } from "../play/session.ts";

export function Overlay({ session: { game, stage, frameMs } }: { session: Session }): JSX.Element {
  const { tickMs, confirmedTick, confirmedHash, desyncs } = game.status;
  const figures = {
    Tick: confirmedTick,
    "Tick time": `${tickMs.toFixed(2)} ms`,
    "Frame time": `${frameMs.toFixed(1)} ms`,
    Entities: game.snapshot().entityCount,
    "In view": stage.crowd.drawn,
    "Draw calls": stage.drawCalls,
    Hash: confirmedHash.slice(0, 8),
    Desyncs: desyncs,
  };
  return (
    <dl class="overlay panel" aria-label="Performance">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
