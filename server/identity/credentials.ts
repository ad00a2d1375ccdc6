// From a token to who it names. Nothing that leaves this file can be turned back into the token.
import { createHash } from "node:crypto";
import { GUEST_TOKEN } from "../../host/accounts/account.ts";
import type { Identity } from "../../host/persistence/records.ts";
import { HttpError } from "../hosting/responses.ts";
import type { Provider } from "./provider.ts";

const JWT = /^[\w-]+\.[\w-]+\.[\w-]*$/;

export const IDENTITY = /^(guest|account):[0-9a-f]{64}$/;

export interface Bearer {
  readonly identity: Identity;
  /** Names this one token among the revocations. */
  readonly tokenId: string;
  /** A guest's token counts as older than any revocation. */
  readonly issuedAt: number;
  readonly expiresAt?: number;
  /** What the provider calls an account's owner. */
  readonly name?: string;
}

export function isGuest(identity: Identity): boolean {
  return identity.startsWith("guest:");
}

export function accountOf(issuer: string, subject: string): Identity {
  return `account:${hashOf(JSON.stringify([issuer, subject]))}`;
}

/** Throws an `HttpError`: 401 for a bad token, and 503 if it cannot be told just now. */
export async function bearerOf(token: string, provider?: Provider, expiredForMs = 0): Promise<Bearer> {
  if (GUEST_TOKEN.test(token)) {
    return { identity: `guest:${hashOf(token)}`, tokenId: `token:${hashOf(token)}`, issuedAt: 0 };
  }
  if (!JWT.test(token)) {
    throw new HttpError(401, 'a credential must be a JWT, or a guest token of 32 to 256 letters, digits, "-" and "_"');
  }
  if (!provider) throw new HttpError(401, "this server has guests only, and no accounts");
  const { issuer, subject, ...claims } = await provider.verify(token, expiredForMs);
  // One signature can be written in several ways, so only what it signs tells tokens apart.
  const signed = token.slice(0, token.lastIndexOf("."));
  return { identity: accountOf(issuer, subject), tokenId: `token:${hashOf(signed)}`, ...claims };
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
