import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Found, LiveConnection, Overview } from "../../host/accounts/admin.ts";
import { ask, attempt } from "../app/messages.ts";
import { Dialog, Reason } from "../menu/dialog.tsx";
import { offerData } from "../identity/standing.ts";
import { adminCall, perform, useLive } from "./desk.ts";
import { BanForm, KickForm, question, TokenForm, type Somebody } from "./forms.tsx";
import { moment, Row, Rows, Section, short } from "./section.tsx";

const MAX_SHOWN = 100;

export function Players({ players, rooms }: Overview): JSX.Element {
  const [filter, setFilter] = useState("");
  const roomOf = ({ room }: LiveConnection): string => rooms.find(({ id }) => id === room)?.name || room;
  const matching = players.filter((player) =>
    [player.name, roomOf(player), player.address, player.identity]
      .join(" ")
      .toLowerCase()
      .includes(filter.toLowerCase()),
  );
  const search = (
    <input
      type="text"
      aria-label="Filter"
      placeholder="Filter"
      onInput={(event) => setFilter(event.currentTarget.value)}
    />
  );
  return (
    <Section title="Players" count={players.length} tools={search}>
      <Rows empty={players.length > 0 ? "Nobody matches." : "Nobody is connected."}>
        {matching.slice(0, MAX_SHOWN).map((player) => (
          <Row
            key={player.id}
            name={player.name}
            tag={player.spectator && "watching"}
            facts={[
              roomOf(player),
              player.address,
              player.identity && short(player.identity),
              `since ${moment(player.since)}`,
            ]}
          >
            <button onClick={() => (question.value = <KickForm player={player} />)}>Kick</button>
            <Buttons {...player} />
          </Row>
        ))}
      </Rows>
      {matching.length > MAX_SHOWN && (
        <p class="note">And {matching.length - MAX_SHOWN} more, whom the filter finds.</p>
      )}
    </Section>
  );
}

export function Search({ identities }: Overview): JSX.Element | null {
  const [wanted, setWanted] = useState<{ text: string }>();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setWanted({ text: new FormData(event.target as HTMLFormElement).get("text") as string });
  };
  if (!identities) return null;
  return (
    <Section title="Accounts" tools={<button onClick={() => (question.value = <TokenForm />)}>Revoke a token</button>}>
      <form class="search" onSubmit={submit}>
        <input
          type="text"
          name="text"
          aria-label="Who to find"
          placeholder="Name, identity or provider's id"
          required
        />
        <button>Find</button>
      </form>
      {wanted && <Results wanted={wanted} />}
    </Section>
  );
}

function Results({ wanted }: { wanted: object }): JSX.Element | null {
  const { answer, fault } = useLive<Found[]>("find", wanted);
  if (fault) return <Reason reason={fault} />;
  if (!answer) return null;
  return (
    <Rows empty="No character matches.">
      {answer.map(({ identity, name, games }) => (
        <Row
          key={identity}
          name={name || short(identity)}
          facts={[short(identity), games.join(", ") || "no characters"]}
        >
          <Buttons identity={identity} name={name || short(identity)} />
        </Row>
      ))}
    </Rows>
  );
}

function Buttons({ name, identity, address }: Somebody): JSX.Element {
  return (
    <>
      <button onClick={() => (question.value = <BanForm {...{ name, identity, address }} />)}>Ban</button>
      {identity && <button onClick={() => (question.value = <Data name={name} identity={identity} />)}>Data</button>}
    </>
  );
}

function Data({ name, identity }: { name: string; identity: string }): JSX.Element {
  const close = (): void => void (question.value = undefined);
  const confirm = (verb: string, path: string, warning: string, done: string): void => {
    close();
    ask(`${verb} ${name}?`, warning, verb.split(" ")[0], () => perform(path, { identity }, done));
  };
  const afterRevoking = identity.startsWith("guest:")
    ? "a guest has one token, so nobody can play these characters again"
    : "they are signed out everywhere, and can sign in again";
  const exported = (): Promise<void> => adminCall<object>("export", { identity }).then(offerData);
  return (
    <Dialog title={name} onCancel={close}>
      <code>{identity}</code>
      <div class="buttons">
        <button onClick={() => attempt("Could not export", exported())}>Export data</button>
        <button onClick={() => confirm("Revoke the tokens of", "revoke", afterRevoking, "Revoked the tokens.")}>
          Revoke tokens
        </button>
        <button
          onClick={() =>
            confirm(
              "Delete the data of",
              "delete",
              "their characters and items will be gone for good",
              "Deleted the data.",
            )
          }
        >
          Delete data
        </button>
        <button onClick={close}>Close</button>
      </div>
    </Dialog>
  );
}
