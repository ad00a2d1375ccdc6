import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CharacterListing } from "../../host/accounts/account.ts";
import type { GameListing } from "../../host/net/listings.ts";
import { ask, attempt, showToast } from "../app/messages.ts";
import { Reason } from "../menu/dialog.tsx";
import { Adoption } from "./adoption.tsx";
import { fetchIdentities, type Identities } from "./credential.ts";
import { revision } from "./keychain.ts";
import { beginSignIn } from "./sign-in.ts";
import { deleteData, downloadData, fetchStanding, signOut, type Standing } from "./standing.ts";

const RETRY_MS = 5000;

export type TitleOf = (game: string) => string;

/** It shows only where the server keeps characters. */
export function AccountPanel({ games }: { games: readonly GameListing[] }): JSX.Element | null {
  const identities = useAnswer(fetchIdentities);
  if (!identities || identities instanceof Error) return null;
  return <Panel identities={identities} titleOf={(game) => games.find(({ id }) => id === game)?.title ?? game} />;
}

function Panel({ identities, titleOf }: { identities: Identities; titleOf: TitleOf }): JSX.Element {
  const { account } = identities;
  const answer = useAnswer(() => fetchStanding(identities), revision.value);
  const standing: Standing | undefined = answer instanceof Error ? undefined : answer;
  const held = account?.held;
  const signIn = (): void => attempt("Could not sign in", beginSignIn());
  return (
    <section class="card account" aria-label="Account">
      <header>
        <div>
          <small>{held ? "Signed in as" : "Playing as"}</small>
          <b dir="auto">{held ? held.name || "Your account" : "A guest"}</b>
        </div>
        {account && !held && <button onClick={signIn}>Sign in</button>}
        {account && held && <button onClick={() => attempt("Signing out", signOut(identities))}>Sign out</button>}
      </header>
      {answer instanceof Error && <Reason reason={answer.message} />}
      {held && standing?.lapsed && (
        <>
          <Reason reason={standing.lapsed} />
          <button class="primary" onClick={signIn}>
            Sign in again
          </button>
        </>
      )}
      {!held && <p class="note">{guestsNote(identities)}</p>}
      <Characters characters={(held ? standing?.own : standing?.guest) ?? []} titleOf={titleOf} />
      {held && standing?.own && standing.guest.length > 0 && (
        <Adoption identities={identities} own={standing.own} guest={standing.guest} titleOf={titleOf} />
      )}
      {!standing?.lapsed && <OwnData identities={identities} />}
    </section>
  );
}

function guestsNote({ guest, account }: Identities): string {
  if (!guest.isKept) return "This browser blocks storage, so your progress in rooms ends with this page.";
  return `Your progress in rooms is tied to this browser.${account ? " Sign in to have it anywhere." : ""}`;
}

function Characters(props: { characters: readonly CharacterListing[]; titleOf: TitleOf }): JSX.Element {
  return (
    <ul class="characters" aria-label="Characters">
      {props.characters.map(({ game, name }) => (
        <li key={game}>
          <bdi>{name}</bdi> <span>in {props.titleOf(game)}</span>
        </li>
      ))}
    </ul>
  );
}

function OwnData({ identities }: { identities: Identities }): JSX.Element {
  const erase = (): void =>
    ask("Delete your data?", "your characters and their items on this server will be gone for good", "Delete", () => {
      const deleted = deleteData(identities).then(() => showToast("Your data has been deleted."));
      attempt("Could not delete your data", deleted);
    });
  return (
    <details>
      <summary>Your data</summary>
      <div class="buttons">
        <button onClick={() => attempt("Could not download your data", downloadData(identities))}>
          Download my data
        </button>
        <button onClick={erase}>Delete my data</button>
        {identities.account?.held && (
          <button onClick={() => attempt("Could not sign out", signOut(identities, true))}>Sign out everywhere</button>
        )}
      </div>
    </details>
  );
}

/** Asks when the key changes, and again for as long as that fails. */
function useAnswer<Answer>(question: () => Promise<Answer>, key?: unknown): Answer | Error | undefined {
  const [answer, setAnswer] = useState<Answer | Error>();
  useEffect(() => {
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const fresh = isWanted ? await question().catch((error: Error) => error) : undefined;
      if (isWanted) setAnswer(fresh);
      if (fresh instanceof Error) setTimeout(() => void refresh(), RETRY_MS);
    };
    void refresh();
    return () => void (isWanted = false);
  }, [key]);
  return answer;
}
