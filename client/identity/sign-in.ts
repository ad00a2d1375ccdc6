// OpenID's authorisation code flow, with PKCE.
import { sha256 } from "@noble/hashes/sha2.js";
import type { SignedIn } from "../../host/accounts/account.ts";
import { call } from "./calls.ts";
import { fetchIdentities } from "./credential.ts";
import { base64Url, randomToken } from "./keychain.ts";

const PENDING_KEY = "lockstride.sign-in";

interface Pending {
  readonly state: string;
  readonly verifier: string;
  readonly search: string;
}

/** Leaves for the provider's page, which comes back to this one. */
export async function beginSignIn(): Promise<void> {
  const url = new URL((await call<{ url: string }>("identity/sign-in")).url);
  const pending: Pending = { state: randomToken(), verifier: randomToken(), search: location.search };
  try {
    sessionStorage.setItem(PENDING_KEY, JSON.stringify(pending));
  } catch (cause) {
    throw new Error("signing in needs this site's storage, which the browser blocks", { cause });
  }
  url.searchParams.set("redirect_uri", redirectUri());
  url.searchParams.set("state", pending.state);
  url.searchParams.set("code_challenge", base64Url(sha256(new TextEncoder().encode(pending.verifier))));
  url.searchParams.set("code_challenge_method", "S256");
  location.assign(url);
}

/** Does nothing unless the provider has just sent the player back. The code leaves the address bar at once. */
export async function finishSignIn(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!query.has("state") || !(query.has("code") || query.has("error"))) return;
  history.replaceState(null, "", location.pathname);
  const pending = JSON.parse(sessionStorage.getItem(PENDING_KEY) ?? "null") as Pending | null;
  sessionStorage.removeItem(PENDING_KEY);
  if (pending?.state !== query.get("state")) throw new Error("this sign-in was not started in this tab");
  history.replaceState(null, "", location.pathname + pending.search);
  const code = query.get("code");
  if (!code) throw new Error(`the provider said: ${query.get("error_description") ?? query.get("error")}`);
  const grant = { code, verifier: pending.verifier, redirectUri: redirectUri() };
  const [identities, signedIn] = await Promise.all([
    fetchIdentities(),
    call<SignedIn>("identity/sign-in", undefined, grant),
  ]);
  identities?.account?.keep(signedIn);
}

function redirectUri(): string {
  return new URL(".", location.href).href;
}
