import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../host/accounts/admin.ts";
import { call } from "../identity/calls.ts";
import { Reason } from "../menu/dialog.tsx";
import { Messages } from "../menu/messages.tsx";
import { Title } from "../menu/title.tsx";
import "./admin.css";
import { token, useLive } from "./desk.ts";
import { question } from "./forms.tsx";
import { Audit, Bans, Rooms } from "./lists.tsx";
import { Mods } from "./mods.tsx";
import { Players, Search } from "./people.tsx";

type Column = readonly ((overview: Overview) => JSX.Element | null)[];

/** A phone shows them one after the other. */
const COLUMNS: readonly Column[] = [
  [Rooms, Players, Search],
  [Mods, Bans, Audit],
];

export function AdminPage(): JSX.Element {
  return (
    <div class="admin">
      {token.value ? <Desk /> : <Unlock />}
      <Messages />
    </div>
  );
}

function Unlock(): JSX.Element {
  const [fault, setFault] = useState<string>();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const given = (event.target as HTMLFormElement).querySelector("input")!.value.trim();
    if (!/^[\x21-\x7e]+$/.test(given)) return setFault("that is not the admin token");
    call("admin/audit", given).then(
      () => (token.value = given),
      (error: Error) => setFault(error.message),
    );
  };
  // The field has no name, so that no slip can put the token in a URL.
  return (
    <Title>
      <form class="card" onSubmit={submit}>
        <h2>Admin</h2>
        <label class="field">
          <span>Token</span>
          <input type="password" autocomplete="current-password" required autoFocus />
        </label>
        {fault && <Reason reason={fault} />}
        <button class="primary">Unlock</button>
      </form>
    </Title>
  );
}

function Desk(): JSX.Element {
  const { answer, fault } = useLive<Overview>("overview");
  return (
    <main class="desk">
      <header>
        <h1>
          Lockstride <span>admin</span>
        </h1>
        <button onClick={() => (token.value = undefined)}>Lock</button>
      </header>
      {fault && <Reason reason={fault} />}
      {answer &&
        COLUMNS.map((sections, column) => (
          <div key={column} class="column">
            {sections.map((Part, index) => (
              <Part key={index} {...answer} />
            ))}
          </div>
        ))}
      {question.value}
    </main>
  );
}
