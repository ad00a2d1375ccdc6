import type { JSX } from "preact";
import { describeDesync } from "../../host/net/desync.ts";
import type { Session } from "../play/session.ts";

type Figures = Readonly<Record<string, string | number>>;

export function Overlay({ session }: { session: Session }): JSX.Element {
  const report = session.game.status.desyncReports.at(-1);
  return (
    <div class="overlay panel">
      <Column title="Performance" figures={performanceFigures(session)} />
      {session.shared && <Column title="Network" figures={networkFigures(session)} />}
      {report && <p class="reason">{describeDesync(report)}</p>}
    </div>
  );
}

function performanceFigures({ game, stage, frameMs, partial }: Session): Figures {
  const { tickMs, confirmedTick, confirmedHash, desyncs } = game.status;
  return {
    Tick: confirmedTick,
    "Tick time": `${tickMs.toFixed(2)} ms`,
    "Frame time": `${frameMs.toFixed(1)} ms`,
    Entities: game.snapshot().entityCount,
    "In view": stage.crowd.drawn,
    "Draw calls": stage.drawCalls,
    ...(!partial && { Hash: confirmedHash.slice(0, 8), Desyncs: desyncs }),
  };
}

function networkFigures({ game, traffic, partial, eyeLevel }: Session): Figures {
  const { mode, roundTripMs, reconnects, prediction } = game.status;
  return {
    Mode: mode,
    "Round trip": `${Math.round(roundTripMs)} ms`,
    ...(!partial && {
      Lead: `${prediction.leadTicks} of ${ticks(prediction.maxLeadTicks)}`,
      "Input delay": ticks(prediction.inputDelayTicks),
      Rollbacks: prediction.rollbacks,
    }),
    ...(eyeLevel?.controls && { Corrections: prediction.corrections ?? 0 }),
    Received: `${traffic.receivedPerSecond} B/s`,
    Sent: `${traffic.sentPerSecond} B/s`,
    Reconnects: reconnects,
  };
}

function ticks(count: number): string {
  return count === 1 ? "1 tick" : `${count} ticks`;
}

function Column({ title, figures }: { title: string; figures: Figures }): JSX.Element {
  return (
    <dl aria-label={title}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
