// What the routes under /api/identity and /api/account give.
import type { Identity } from "../persistence/records.ts";

/** It has no dot, so nothing is both this and a JWT. */
export const GUEST_TOKEN = /^[\w-]{32,256}$/;
/** Why a token is refused for good. A client that hears it forgets the token. */
export const REVOKED = "this token has been revoked";

export interface IdentityListing {
  /** Whether the server keeps characters, and so wants a credential. */
  readonly identities: boolean;
  /** Names its database, so that a browser keeps apart the tokens of servers that share an origin. */
  readonly realm?: string;
  readonly provider?: { readonly issuer: string; readonly client: string };
}

export interface SignedIn {
  readonly identity: Identity;
  readonly credential: string;
  readonly refreshToken?: string;
  /** Not a date, since the player's clock may be wrong. */
  readonly expiresInMs: number;
  readonly name: string;
}

export interface CharacterListing {
  readonly game: string;
  readonly name: string;
}

export interface AccountListing {
  readonly identity: Identity;
  readonly characters: readonly CharacterListing[];
}

/** Whose character is played from now on, in a game where both have one. */
export type Keep = "account" | "guest";

/** Games by id. */
export interface Adopted {
  readonly moved: readonly string[];
  readonly setAside: readonly string[];
}
