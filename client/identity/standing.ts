// What the account panel shows, and what it can do.
import { REVOKED, type AccountListing, type CharacterListing } from "../../host/accounts/account.ts";
import { offerDownload } from "../app/files.ts";
import type { Account } from "./account.ts";
import { call, isRefused } from "./calls.ts";
import { forgetGuest, guestToken } from "./keychain.ts";

export interface Standing {
  readonly guest: readonly CharacterListing[];
  /** While signed in. */
  readonly own?: readonly CharacterListing[];
  /** Why the server no longer takes the account's token. */
  readonly lapsed?: string;
}

export async function fetchStanding(account?: Account): Promise<Standing> {
  const guest = await guestsCharacters();
  if (!account?.held) return { guest };
  try {
    return { guest, own: (await call<AccountListing>("account", await tokenOf(account))).characters };
  } catch (error) {
    if (!isRefused(error, 401)) throw error;
    return { guest, lapsed: error.message === REVOKED ? "you have been signed out" : error.message };
  }
}

async function guestsCharacters(): Promise<readonly CharacterListing[]> {
  const token = guestToken();
  try {
    return (await call<AccountListing>("account", token)).characters;
  } catch (error) {
    if (!isRefused(error, 401)) throw error;
    forgetGuest(token);
    return [];
  }
}

/** The account's if there is one, and otherwise the guest's. */
export async function tokenOf(account?: Account): Promise<string> {
  await account?.freshen();
  return account?.held?.credential ?? guestToken();
}

export async function signOut(account: Account, everywhere = false): Promise<void> {
  if (!account.held) return;
  const revoking = async (): Promise<unknown> => call("account/revoke", await tokenOf(account), { all: everywhere });
  if (everywhere) await revoking();
  // Whatever becomes of the request, the next person at this computer must not be signed in.
  const { credential } = account.held;
  account.forget();
  if (everywhere) return;
  await call("account/revoke", credential, {}).catch((error: Error) => {
    if (!isRefused(error, 401)) throw new Error(`this browser is signed out, but ${error.message}`);
  });
}

export async function downloadData(account?: Account): Promise<void> {
  offerData(await call<object>("account/export", await tokenOf(account)));
}

export function offerData(data: object): void {
  offerDownload("lockstride data", "json", new TextEncoder().encode(JSON.stringify(data, null, 2)));
}

export async function deleteData(account?: Account): Promise<void> {
  const token = await tokenOf(account);
  await call("account/delete", token, {});
  if (account?.held) account.forget();
  else forgetGuest(token);
}
