// The questions that come before a deed.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { MAX_REASON_BYTES, type LiveConnection } from "../../host/accounts/admin.ts";
import { isLoopbackName } from "../../host/net/listings.ts";
import { Dialog } from "../menu/dialog.tsx";
import { perform } from "./desk.ts";

const TERMS = { "1": "An hour", "24": "A day", "168": "A week", "720": "30 days", "": "Until it is lifted" };

export const question = signal<JSX.Element | undefined>(undefined);

export interface Somebody {
  readonly name: string;
  readonly identity?: string | null;
  readonly address?: string;
}

interface FormProps {
  readonly title: string;
  readonly verb: string;
  readonly onAnswer: (answers: Readonly<Record<string, string | undefined>>) => void;
  readonly children: ComponentChildren;
}

function Form({ title, verb, onAnswer, children }: FormProps): JSX.Element {
  const close = (): void => void (question.value = undefined);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onAnswer(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>);
    close();
  };
  return (
    <Dialog title={title} onCancel={close}>
      <form onSubmit={submit}>
        {children}
        <div class="buttons">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary">{verb}</button>
        </div>
      </form>
    </Dialog>
  );
}

export function KickForm({ player: { id, name } }: { player: LiveConnection }): JSX.Element {
  return (
    <Form
      title={`Kick ${name}`}
      verb="Kick"
      onAnswer={({ reason }) => perform("kick", { connection: id, reason }, `Kicked ${name}.`)}
    >
      <p class="note">They leave the room, and can come straight back.</p>
      <TextField label="Reason" name="reason" />
    </Form>
  );
}

/** With nobody given, it asks for an address. */
export function BanForm({ name = "", identity, address }: Partial<Somebody>): JSX.Element {
  const ban: FormProps["onAnswer"] = ({ reason, hours, address }) => {
    const terms = { name, reason, address, identity: identity ?? undefined, hours: hours ? Number(hours) : undefined };
    perform("ban", terms, `Banned ${name || address}.`);
  };
  return (
    <Form title={`Ban ${name || "an address"}`} verb="Ban" onAnswer={ban}>
      {!identity && <TextField label="Address" name="address" initial={address} required />}
      <TextField label="Reason" name="reason" />
      <label class="field">
        <span>For</span>
        <select name="hours">
          {Object.entries(TERMS).map(([hours, label]) => (
            <option key={hours} value={hours}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {identity && address && (
        <label class="tick">
          <input type="checkbox" name="address" value={address} /> Ban everybody at {address} too
        </label>
      )}
      {address && (isLoopbackName(address) || address === "::1") && (
        <p class="note">That address is the server's own. Behind a proxy with no --trust-proxy, every player has it.</p>
      )}
    </Form>
  );
}

export function TokenForm(): JSX.Element {
  return (
    <Form
      title="Revoke a token"
      verb="Revoke"
      onAnswer={({ token }) => perform("revoke", { token: token?.trim() }, "Revoked the token.")}
    >
      <p class="note">For one that has leaked: a guest's token, or an account's JWT.</p>
      <label class="field">
        <span>Token</span>
        <input type="password" name="token" autocomplete="off" required />
      </label>
    </Form>
  );
}

function TextField(props: { label: string; name: string; initial?: string; required?: boolean }): JSX.Element {
  const { label, name, initial, required } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        maxLength={MAX_REASON_BYTES}
        defaultValue={initial}
        {...{ name, required }}
      />
    </label>
  );
}
