import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { scalingSvg } from "../../host/scenes/curve.ts";
import { copyField } from "../app/clipboard.ts";
import { Choice } from "../menu/choice.tsx";
import { Reason } from "../menu/dialog.tsx";
import { startRun, type Run } from "./run.ts";
import { figure, reportOf, tablesOf, type Table } from "./tables.ts";

const LIMITS = [1000, 10_000, 100_000];
const ENDINGS = { done: "Done.", stopped: "Stopped.", failed: "It could not finish." };

export function BenchPage(): JSX.Element {
  const [most, setMost] = useState(100_000);
  const [run, setRun] = useState<Run>();
  const stop = useRef<() => void>(undefined);
  const running = run !== undefined && !run.ended;
  const startOrStop = (): void => (running ? stop.current?.() : void (stop.current = startRun(most, setRun)));
  return (
    <main class="title bench">
      <h1>Benchmark</h1>
      <div class="sheets">
        <section class="card">
          <h2>Your browser</h2>
          <p class="note">
            Crowds of walkers each find their own way across a field of boxes. A tick is all of the game's work: paths,
            steering, collisions and the hash. Nothing is drawn, and no result leaves this page.
          </p>
          <fieldset disabled={running}>
            <Choice label="Up to" options={LIMITS} value={most} name={figure} onChoose={setMost} />
          </fieldset>
          <div class="buttons">
            <button class={running ? undefined : "primary"} onClick={startOrStop}>
              {running ? "Stop" : run ? "Run again" : "Run"}
            </button>
          </div>
          {running && <progress aria-label="Progress" value={run.progress?.share ?? 0} />}
          <p class="help" role="status">
            {statusOf(run)}
          </p>
          {run?.reason && <Reason reason={run.reason} />}
          <a href="./">Back to the games</a>
        </section>
        <figure class="card" dangerouslySetInnerHTML={{ __html: scalingSvg(run?.crowds ?? []) }} />
        {run && run.crowds.length > 0 && (
          <section class="card results" aria-label="Results">
            {tablesOf(run).map((table) => (
              <Figures key={table.title} {...table} />
            ))}
            {run.ended && <Report text={reportOf(run, machine())} />}
          </section>
        )}
      </div>
    </main>
  );
}

function statusOf(run: Run | undefined): string {
  if (!run) return "Keep this tab in front while it runs. The largest crowds can take some minutes on a phone.";
  if (run.ended) return ENDINGS[run.ended];
  return run.progress ? `Measuring ${figure(run.progress.entities)} walkers…` : "Loading the kernel…";
}

function machine(): string {
  return `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`;
}

function Figures({ title, head, rows }: Table): JSX.Element {
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Report({ text }: { text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="report">
      <textarea ref={field} aria-label="The result as text" rows={3} readOnly value={text} />
      <button onClick={() => void copyField(field.current!).then(setCopied)}>
        {copied === undefined ? "Copy the result" : copied ? "Copied" : "Copy it by hand"}
      </button>
    </div>
  );
}
