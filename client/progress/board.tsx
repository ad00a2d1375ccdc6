import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { boardOf, jobOf, type JobState, type JobView } from "../../host/progress/views.ts";
import { duration } from "../inventory/words.ts";
import { Icon, type IconName } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { GiveUp, Goals } from "./job.tsx";
import { Amounts } from "./parts.tsx";

const LOOKS: Readonly<Record<JobState, readonly [icon: IconName, label: string]>> = {
  open: ["objective", ""],
  taken: ["quest", "Yours"],
  ready: ["done", "Ready"],
  locked: ["lock", "Locked"],
  resting: ["time", ""],
  finished: ["done", "Finished"],
};

export function Board(props: Props): JSX.Element | null {
  const { now } = props;
  const [chosen, choose] = useState(() => jobOf(now)?.id);
  const board = boardOf(now);
  if (!board) return null;
  const { jobs } = board;
  const job = jobs.find(({ id }) => id === chosen) ?? jobs.find(({ state }) => state === "open") ?? jobs[0];
  return (
    <>
      <div class="index postings">
        <h3 dir="auto">{board.name}</h3>
        {jobs.map(({ id, title, state, restTicks }) => (
          <button key={id} class={`job-${state}`} aria-current={id === job.id} onClick={() => choose(id)}>
            <Icon name={LOOKS[state][0]} />
            <bdi>{title}</bdi>
            <small>{state === "resting" ? waitOf(props, restTicks) : LOOKS[state][1]}</small>
          </button>
        ))}
      </div>
      <Posting key={job.id} {...props} job={job} onAct={() => choose(job.id)} />
    </>
  );
}

function waitOf({ now }: Props, ticks: number): string {
  return duration(Math.ceil(ticks / ticksPerSecond(now.pack)));
}

function Posting({ job, onAct, ...props }: Props & { job: JobView; onAct: () => void }): JSX.Element {
  const { requests, session } = props.story;
  const own = jobOf(props.now);
  const isOwn = own?.id === job.id;
  const possible = isOwn ? job.state === "ready" : job.state === "open" && !own;
  const act = (): void => {
    onAct();
    requests.send(isOwn ? { kind: "finishJob" } : { kind: "takeJob", job: job.id }, `job ${job.id}`);
  };
  return (
    <article class="details posting" aria-label="Job">
      <h2 dir="auto">{job.title}</h2>
      {job.text && (
        <p class="prose" dir="auto">
          {job.text}
        </p>
      )}
      <Goals job={job} />
      {job.reward.length > 0 && (
        <div class="pay">
          <h3>Pays</h3>
          <Amounts {...props} costs={job.reward} />
        </div>
      )}
      <p class="remark" dir="auto">
        {remarkOn(props, job, own)}
      </p>
      {!session.game.spectator && (
        <div class="deeds">
          {/* The second click of a double click would take the job that the first handed in. */}
          <button class="primary" aria-disabled={!possible} onClick={({ detail }) => possible && detail < 2 && act()}>
            {isOwn ? "Hand in" : "Take the job"}
          </button>
          {isOwn && <GiveUp {...props} />}
        </div>
      )}
    </article>
  );
}

function remarkOn(props: Props, { state, needs, restTicks }: JobView, own: JobView | undefined): string {
  if (state === "locked") return needs ?? "You cannot take this yet.";
  if (state === "resting") return `You can take it again in ${waitOf(props, restTicks)}.`;
  if (state === "finished") return "You have done this.";
  return state === "open" && own ? `First finish or give up “${own.title}”.` : "";
}
