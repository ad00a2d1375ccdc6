// The job that a player has, wherever it shows.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { jobOf, type JobView } from "../../host/progress/views.ts";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { figure } from "./parts.tsx";

const VERBS = { kill: "Kill", deliver: "Bring", craft: "Craft" };

export function Goals({ job }: { job: JobView }): JSX.Element {
  const isTaken = job.state === "taken" || job.state === "ready";
  return (
    <ul class="tasks goals">
      {job.goals.map(({ kind, id, name, done, count }) => {
        const isMet = isTaken && done === count;
        return (
          <li key={`${kind} ${id}`} class={isMet ? "done" : "active"}>
            <Icon name={isMet ? "done" : "objective"} />
            <span>
              {VERBS[kind]}: <bdi>{name}</bdi>
            </span>
            <b>{isTaken ? `${figure(done)} / ${figure(count)}` : `×${figure(count)}`}</b>
          </li>
        );
      })}
    </ul>
  );
}

export function JobTracker({ now }: Props): JSX.Element | null {
  const job = now.snapshot.player(now.player) && jobOf(now);
  if (!job) return null;
  return (
    <section class="tracker" aria-label="Your job">
      <h3 dir="auto">{job.title}</h3>
      <Goals job={job} />
      {job.state === "ready" && <p class="elsewhere">Go back to hand it in</p>}
    </section>
  );
}

/** It asks twice, since what has been counted is lost. */
export function GiveUp({ story }: Props): JSX.Element {
  const [asked, ask] = useState(false);
  return (
    <button onClick={() => (asked ? story.requests.send({ kind: "dropJob" }) : ask(true))} onBlur={() => ask(false)}>
      {asked ? "Really give up?" : "Give up"}
    </button>
  );
}
