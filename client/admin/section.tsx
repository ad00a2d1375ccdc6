import type { ComponentChildren, JSX } from "preact";

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface SectionProps {
  readonly title: string;
  readonly count?: number;
  /** Beside the title. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ title, count, tools, children }: SectionProps): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>
          {title} {count !== undefined && <small>{count}</small>}
        </h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

export function Rows({ empty, children }: { empty: string; children: JSX.Element[] }): JSX.Element {
  return children.length > 0 ? <ul class="rows">{children}</ul> : <p class="note">{empty}</p>;
}

interface RowProps {
  readonly name: string;
  readonly tag?: string | false;
  readonly facts: readonly (string | false | null | undefined)[];
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

export function Row({ name, tag, facts, children }: RowProps): JSX.Element {
  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi> {tag && <span class="badge">{tag}</span>}
        </b>
        <p class="facts">
          {facts.filter(Boolean).map((fact, index) => (
            <bdi key={index}>{fact}</bdi>
          ))}
        </p>
      </div>
      {children && <div class="tools-of-row">{children}</div>}
    </li>
  );
}

export function moment(at: number): string {
  return MOMENT.format(at);
}

/** An identity cut to what the eye can compare. Anything else stays as it is. */
export function short(subject: string): string {
  return subject.replace(/^((?:guest|account):[0-9a-f]{8})[0-9a-f]{56}$/, "$1");
}
