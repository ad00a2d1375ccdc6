import type { JSX } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { inspected } from "./choices.ts";
import { NONE, readColumns, type Reading } from "./columns.ts";
import { status } from "./link.ts";

const FIRST = /^(x|y|health|faction|order|target|animation|variables\..*)$/;

export function Inspector({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const room = idsOf(snapshot.pack, "roomVariables").map((id): Reading => [`room.${id}`, `${snapshot.variable(id)}`]);
  return (
    <div class="inspector">
      {inspected.value !== 0 && <Entity snapshot={snapshot} />}
      <details open={inspected.value === 0}>
        <summary>Room</summary>
        <Readings readings={[["tick", `${snapshot.tick}`], ["entities", `${snapshot.entityCount}`], ...room]} />
      </details>
    </div>
  );
}

function Entity({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const row = snapshot.rowOf(inspected.value);
  if (row === undefined) return <p class="help">#{inspected.value} is gone.</p>;
  const { type, id, player } = snapshot.entityAt(row);
  const readings = readColumns(snapshot, row);
  const own = Object.entries(snapshot.player(player)?.variables ?? {});
  const ofPlayer = own.map(([name, value]): Reading => [`player.${name}`, `${value}`]);
  return (
    <section aria-label="Entity">
      <h3>
        {type} #{id} <code>{status.value?.sources[type]}</code>
      </h3>
      <Readings readings={[...readings.filter(comesFirst), ...ofPlayer]} />
      <details>
        <summary>Other columns</summary>
        <Readings readings={readings.filter((reading) => !comesFirst(reading))} />
      </details>
    </section>
  );
}

/** Every entity has a column for each timer of every type. */
function comesFirst([name, value]: Reading): boolean {
  return FIRST.test(name) || (/^(timers\.|placement$)/.test(name) && value !== NONE);
}

function Readings({ readings }: { readings: readonly Reading[] }): JSX.Element {
  return (
    <dl>
      {readings.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
