// The routes that players use.
import { z } from "zod";
import { REVOKED, type AccountListing, type SignedIn } from "../../host/accounts/account.ts";
import { appendAudit } from "../admin/audit.ts";
import { HttpError } from "../hosting/responses.ts";
import type { Storage } from "../storage/storage.ts";
import { adoptGuest } from "./adoption.ts";
import { bearerOf, isGuest, type Bearer } from "./credentials.ts";
import type { Door } from "./door.ts";
import type { Endpoints } from "./endpoints.ts";
import { charactersOf, eraseData, exportData } from "./personal-data.ts";
import type { Provider } from "./provider.ts";
import { objectionsTo, RENEWABLE_MS, revokeIdentity, revokeToken } from "./sanctions.ts";

const signingIn = z.strictObject({ code: z.string(), verifier: z.string(), redirectUri: z.string() });
const renewing = z.strictObject({ refreshToken: z.string() });
const adopting = z.strictObject({ guest: z.string(), keep: z.enum(["account", "guest"]).optional() });
const revoking = z.strictObject({ all: z.boolean().default(false) });

export function accountEndpoints(storage: Storage, door: Door, provider?: Provider): Endpoints {
  const owner = (token: string): Promise<Bearer> => authenticate(storage, token, provider);
  return {
    ...(provider && signInEndpoints(storage, provider)),
    "GET /api/account": async ({ token }): Promise<AccountListing> => {
      const { identity } = await owner(token);
      return { identity, characters: await charactersOf(storage.db, identity) };
    },
    "GET /api/account/export": async ({ token }) => exportData(storage, (await owner(token)).identity),
    "POST /api/account/delete": async ({ token, body }) => {
      const [, { identity }] = await Promise.all([body(z.strictObject({})), owner(token)]);
      await eraseData(storage, identity, "owner");
      await door.sweep();
      return {};
    },
    "POST /api/account/revoke": async ({ token, body }) => {
      const [{ all }, bearer] = await Promise.all([body(revoking), owner(token)]);
      await storage.db.transaction().execute(async (db) => {
        await (all ? revokeIdentity(db, bearer.identity) : revokeToken(db, bearer));
        if (all) await appendAudit(db, { actor: "owner", action: "revoke", target: bearer.identity });
      });
      await door.sweep();
      return {};
    },
    "POST /api/account/adopt": async ({ token, body }) => {
      const [{ guest: guestToken, keep }, account] = await Promise.all([body(adopting), owner(token)]);
      const guest = await owner(guestToken);
      if (isGuest(account.identity) || !isGuest(guest.identity)) {
        throw new HttpError(400, "only an account can adopt, and only a guest can be adopted");
      }
      const objections = await objectionsTo(storage.db, [{ bearer: account }, { bearer: guest }]);
      if (objections.some(Boolean)) throw new HttpError(403, objections.find(Boolean)!);
      const adopted = await adoptGuest(storage, guest.identity, account.identity, keep);
      await door.sweep();
      return adopted;
    },
  };
}

function signInEndpoints(storage: Storage, provider: Provider): Endpoints {
  const signIn = async (grant: Readonly<Record<string, string>>): Promise<SignedIn> => {
    const { id_token: credential, refresh_token: refreshToken } = await provider.grant(grant);
    const { identity, name = "", expiresAt = 0 } = await authenticate(storage, credential, provider);
    return { identity, name, credential, refreshToken, expiresInMs: expiresAt - Date.now() };
  };
  return {
    "GET /api/identity/sign-in": async () => ({ url: await provider.authorizationUrl() }),
    "POST /api/identity/sign-in": async ({ body }) => {
      const { code, verifier, redirectUri } = await body(signingIn);
      return signIn({ grant_type: "authorization_code", code, code_verifier: verifier, redirect_uri: redirectUri });
    },
    // It wants the old token too, so that a revoked one cannot be exchanged for a new one.
    "POST /api/account/renew": async ({ token, body }) => {
      const [{ refreshToken }, old] = await Promise.all([
        body(renewing),
        authenticate(storage, token, provider, RENEWABLE_MS),
      ]);
      if (isGuest(old.identity)) throw new HttpError(400, "a guest's token needs no renewing");
      const renewed = await signIn({ grant_type: "refresh_token", refresh_token: refreshToken });
      if (renewed.identity !== old.identity) throw new HttpError(401, "the refresh token is another account's");
      return renewed;
    },
  };
}

/** A ban is no obstacle here: banned people can still get and delete their data. */
async function authenticate(storage: Storage, token: string, provider?: Provider, expiredForMs = 0): Promise<Bearer> {
  const bearer = await bearerOf(token, provider, expiredForMs);
  const [objection] = await objectionsTo(storage.db, [{ bearer }]);
  if (objection === REVOKED) throw new HttpError(401, objection);
  return bearer;
}
