// What the account panel shows, and what it can do.
import { REVOKED, type AccountListing, type CharacterListing } from "../../host/accounts/account.ts";
import { offerDownload } from "../app/files.ts";
import { call, isRefused } from "./calls.ts";
import type { Identities } from "./credential.ts";
import type { Guest } from "./guest.ts";

export interface Standing {
  readonly guest: readonly CharacterListing[];
  /** While signed in. */
  readonly own?: readonly CharacterListing[];
  /** Why the server no longer takes the account's token. */
  readonly lapsed?: string;
}

export async function fetchStanding(identities: Identities): Promise<Standing> {
  const guest = await guestsCharacters(identities.guest);
  if (!identities.account?.held) return { guest };
  try {
    return { guest, own: (await call<AccountListing>("account", await tokenOf(identities))).characters };
  } catch (error) {
    if (!isRefused(error, 401)) throw error;
    return { guest, lapsed: error.message === REVOKED ? "you have been signed out" : error.message };
  }
}

async function guestsCharacters(guest: Guest): Promise<readonly CharacterListing[]> {
  const token = guest.token();
  try {
    return (await call<AccountListing>("account", token)).characters;
  } catch (error) {
    // Any other refusal may be a proxy's, and a token that is forgotten is a character lost.
    if (!isRefused(error, 401) || error.message !== REVOKED) throw error;
    guest.forget(token);
    return [];
  }
}

/** The account's if there is one, and otherwise the guest's. */
export async function tokenOf({ account, guest }: Identities): Promise<string> {
  await account?.freshen();
  return account?.held?.credential ?? guest.token();
}

export async function signOut(identities: Identities, everywhere = false): Promise<void> {
  const { account } = identities;
  if (!account?.held) return;
  if (everywhere) await call("account/revoke", await tokenOf(identities), { all: true });
  // Whatever becomes of the request, the next person at this computer must not be signed in.
  const { credential } = account.held;
  account.forget();
  if (everywhere) return;
  await call("account/revoke", credential, {}).catch((error: Error) => {
    if (!isRefused(error, 401)) throw new Error(`this browser is signed out, but ${error.message}`);
  });
}

export async function downloadData(identities: Identities): Promise<void> {
  offerData(await call<object>("account/export", await tokenOf(identities)));
}

export function offerData(data: object): void {
  offerDownload("lockstride data", "json", new TextEncoder().encode(JSON.stringify(data, null, 2)));
}

export async function deleteData(identities: Identities): Promise<void> {
  const token = await tokenOf(identities);
  await call("account/delete", token, {});
  if (identities.account?.held) identities.account.forget();
  else identities.guest.forget(token);
}
