import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Adopted, CharacterListing, Keep } from "../../host/accounts/account.ts";
import { attempt, showToast } from "../app/messages.ts";
import { Dialog } from "../menu/dialog.tsx";
import { call } from "./calls.ts";
import type { Identities } from "./credential.ts";
import { revision } from "./keychain.ts";
import type { TitleOf } from "./panel.tsx";
import { tokenOf } from "./standing.ts";

interface Props {
  readonly identities: Identities;
  readonly own: readonly CharacterListing[];
  readonly guest: readonly CharacterListing[];
  readonly titleOf: TitleOf;
}

/** Offers to bring the guest's characters into the account, and asks which to play where both have one. */
export function Adoption({ identities, own, guest, titleOf }: Props): JSX.Element {
  const [phase, setPhase] = useState<"choosing" | "working">();
  const contested = guest.filter(({ game }) => own.some((other) => other.game === game)).map(({ game }) => game);
  const named = (characters: readonly CharacterListing[]): string =>
    characters.flatMap(({ game, name }) => (contested.includes(game) ? name : [])).join(", ");
  const go = (keep?: Keep): void => {
    setPhase("working");
    attempt(
      "Could not keep the guest's progress",
      adopt(identities, keep).finally(() => setPhase(undefined)),
    );
  };
  return (
    <>
      <p class="note">This browser has a guest's progress in {guest.map(({ game }) => titleOf(game)).join(", ")}.</p>
      <button
        class="primary"
        disabled={phase === "working"}
        onClick={() => (contested.length > 0 ? setPhase("choosing") : go())}
      >
        Keep this guest's progress
      </button>
      {phase === "choosing" && (
        <Dialog title="Which one plays on?" onCancel={() => setPhase(undefined)}>
          <p>
            Both have a character in {contested.map(titleOf).join(", ")}. The one that you do not choose is set aside:
            it stays in your data, and cannot be played again.
          </p>
          <div class="buttons">
            <button onClick={() => go("account")}>
              The account's: <bdi>{named(own)}</bdi>
            </button>
            <button onClick={() => go("guest")}>
              The guest's: <bdi>{named(guest)}</bdi>
            </button>
            <button autoFocus onClick={() => setPhase(undefined)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

async function adopt(identities: Identities, keep?: Keep): Promise<void> {
  const guest = identities.guest.token();
  try {
    await call<Adopted>("account/adopt", await tokenOf(identities), { guest, keep });
    identities.guest.forget(guest);
    showToast("The guest's progress is now your account's.");
  } finally {
    // After a refusal too, since what the panel shows may be why.
    revision.value++;
  }
}
