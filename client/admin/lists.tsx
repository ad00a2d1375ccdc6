import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AUDIT_PAGE, type AuditEntry, type Overview } from "../../host/accounts/admin.ts";
import { roomLink } from "../app/route.ts";
import { perform, useLive } from "./desk.ts";
import { BanForm, question } from "./forms.tsx";
import { moment, Row, Rows, Section, short } from "./section.tsx";

export function Rooms({ rooms }: Overview): JSX.Element {
  return (
    <Section title="Rooms" count={rooms.length}>
      <Rows empty="No room is open.">
        {rooms.map(({ id, name, title, mode, tick, players, maxPlayers, unlisted, url }) => (
          <Row
            key={id}
            name={name || title}
            tag={unlisted && "link only"}
            facts={[id, `${players} of ${maxPlayers} players`, mode, `tick ${tick.toLocaleString()}`, url]}
          >
            <a
              href={roomLink(new URL(".", location.href).href, { room: id, spectate: true })}
              target="_blank"
              rel="noreferrer"
            >
              Watch
            </a>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

export function Bans({ bans, identities }: Overview): JSX.Element {
  const add = <button onClick={() => (question.value = <BanForm />)}>Ban an address</button>;
  return (
    <Section title="Bans" count={bans.length} tools={add}>
      <Rows empty="Nobody is banned.">
        {bans.map(({ subject, name, reason, until }) => (
          <Row
            key={subject}
            name={short(subject)}
            facts={[name, reason, until === null ? "until it is lifted" : `until ${moment(until)}`]}
          >
            <button onClick={() => perform("unban", { subject }, `Unbanned ${short(subject)}.`)}>Unban</button>
          </Row>
        ))}
      </Rows>
      {!identities && <p class="note">This server stores nothing, so bans and the audit log end with it.</p>}
    </Section>
  );
}

export function Audit(): JSX.Element {
  const [before, setBefore] = useState<number>();
  const { answer = [] } = useLive<AuditEntry[]>(before === undefined ? "audit" : `audit?before=${before}`);
  const paging = (
    <div class="tools-of-row">
      {before !== undefined && <button onClick={() => setBefore(undefined)}>Newest</button>}
      {answer.length === AUDIT_PAGE && <button onClick={() => setBefore(answer.at(-1)!.id)}>Older</button>}
    </div>
  );
  return (
    <Section title="Audit log" tools={paging}>
      <Rows empty="Nothing has been done.">
        {answer.map(({ id, at, actor, action, target, detail }) => (
          <Row key={id} name={short(target)} tag={action} facts={[moment(at), `by ${actor}`, ...described(detail)]} />
        ))}
      </Rows>
    </Section>
  );
}

function described(detail: AuditEntry["detail"]): string[] {
  return Object.entries(detail).flatMap(([key, value]) => (value === "" ? [] : `${key}: ${short(String(value))}`));
}
