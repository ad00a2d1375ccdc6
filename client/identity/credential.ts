// Who this page plays as.
import { REVOKED, type IdentityListing } from "../../host/accounts/account.ts";
import { showToast } from "../app/messages.ts";
import { Account } from "./account.ts";
import { call, isRefused } from "./calls.ts";
import { Guest } from "./guest.ts";

const FRESHEN_MS = 15_000;

export interface Identities {
  readonly guest: Guest;
  /** Present if the server has a provider. */
  readonly account?: Account;
}

/** Nothing if the server keeps no characters. */
export async function fetchIdentities(): Promise<Identities | undefined> {
  try {
    const { realm, provider } = await call<IdentityListing>("identity");
    return realm ? { guest: new Guest(realm), account: provider && new Account(realm) } : undefined;
  } catch (error) {
    // Only `serve` has the route.
    if (isRefused(error, 404)) return undefined;
    throw error;
  }
}

/** Joins as the account, or else as the guest. A visit stays whoever it began as, whatever other tabs do. */
export async function withCredential<Joined>(
  signal: AbortSignal,
  join: (credential?: () => string) => Promise<Joined>,
): Promise<Joined> {
  const identities = await fetchIdentities();
  signal.throwIfAborted();
  if (!identities) return join();
  if (identities.account?.held) return join(await renewed(identities.account, signal));
  const token = identities.guest.token();
  return join(() => token).catch((error: Error) => {
    if (error.message !== REVOKED) throw error;
    identities.guest.forget(token);
    showToast("Your guest's token was revoked, so you play as a new guest.");
    const fresh = identities.guest.token();
    return join(() => fresh);
  });
}

async function renewed(account: Account, signal: AbortSignal): Promise<() => string> {
  await account.freshen();
  let last = account.held;
  if (!last) throw new Error("you have been signed out");
  const { identity } = last;
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : void account.freshen().catch(console.warn)),
    FRESHEN_MS,
  );
  return () => {
    const { held } = account;
    if (held?.identity === identity) last = held;
    return last!.credential;
  };
}
