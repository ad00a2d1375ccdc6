import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from "jose";
import type { Logger } from "pino";
import { z } from "zod";
import { plainText } from "../../host/net/plain-text.ts";
import { HttpError } from "../hosting/responses.ts";
import { discover, PROVIDER_TIMEOUT_MS, type Discovery } from "./discovery.ts";
import { Throttle } from "./throttle.ts";

/** Public keys only: with a shared secret, whoever can check a token can make one. */
const ALGORITHMS = [
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
];
const CLOCK_SKEW_MS = 5000;
/** An unknown key makes the server look for new ones, at most this often. */
const KEY_COOLDOWN_MS = 5000;
const SCOPES = ["profile", "offline_access"];
const MAX_NAME_BYTES = 100;

const granted = z.object({ id_token: z.string(), refresh_token: z.string().optional() });

export interface ProviderSettings {
  readonly issuer: string;
  /** The client's id, which is the audience of its tokens. */
  readonly client: string;
  readonly secret?: string;
}

export interface Claims {
  readonly issuer: string;
  readonly subject: string;
  readonly issuedAt: number;
  readonly expiresAt: number;
  readonly name: string;
}

/** An OpenID provider. Its methods throw an `HttpError`, with 503 while it is down. */
export class Provider {
  private known?: Promise<Discovery & { keys: JWTVerifyGetKey }>;
  private readonly warnings = new Throttle(6);

  constructor(
    readonly settings: ProviderSettings,
    private readonly log: Logger,
  ) {}

  /** As the provider itself spells it. */
  async issuer(): Promise<string> {
    return (await this.details()).issuer;
  }

  async verify(token: string, expiredForMs: number): Promise<Claims> {
    const { issuer, keys } = await this.details();
    const { payload } = await jwtVerify(token, keys, {
      issuer,
      audience: this.settings.client,
      algorithms: ALGORITHMS,
      requiredClaims: ["sub", "exp", "iat"],
      clockTolerance: (CLOCK_SKEW_MS + expiredForMs) / 1000,
    }).catch((error: Error) => {
      if (error instanceof HttpError) throw error;
      if (error instanceof errors.JWTExpired) throw new HttpError(401, "the sign-in has expired; sign in again");
      throw new HttpError(401, `the account's token is not valid: ${plainText(error.message, 60)}`);
    });
    return claimsOf(issuer, payload);
  }

  /** The page adds what is its own: `redirect_uri`, `state` and the challenge. */
  async authorizationUrl(): Promise<string> {
    const { authorization_endpoint, scopes_supported } = await this.details();
    if (!authorization_endpoint) throw new HttpError(404, "the provider has no page to sign in at");
    const url = new URL(authorization_endpoint);
    url.searchParams.set("response_type", "code");
    url.searchParams.set("client_id", this.settings.client);
    url.searchParams.set("scope", ["openid", ...SCOPES.filter((scope) => scopes_supported.includes(scope))].join(" "));
    return url.href;
  }

  /** The server asks and not the page, since many providers want a secret, or do not answer pages. */
  async grant(fields: Readonly<Record<string, string>>): Promise<z.infer<typeof granted>> {
    const details = await this.details();
    if (!details.token_endpoint) throw new HttpError(404, "the provider gives out no tokens");
    const response = await fetch(details.token_endpoint, {
      method: "POST",
      redirect: "error",
      signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS),
      ...this.authenticated(fields, details),
    }).catch((error: unknown) => this.down(error));
    if (response.status >= 500 || response.status === 429) this.down(new Error(`it gave HTTP ${response.status}`));
    const answer: unknown = await response.json().catch((error: unknown) => this.down(error));
    const { data } = granted.safeParse(answer);
    if (response.ok && data) return data;
    const cause = z.object({ error: z.string() }).safeParse(answer).data?.error ?? "it gave no ID token";
    throw new HttpError(401, `the provider refused the sign-in: ${plainText(cause, 60)}`);
  }

  private authenticated(fields: Readonly<Record<string, string>>, details: Discovery): RequestInit {
    const { client, secret } = this.settings;
    const body = new URLSearchParams({ ...fields, client_id: client });
    if (!secret) return { body };
    if (details.token_endpoint_auth_methods_supported.includes("client_secret_basic")) {
      const pair = `${encodeURIComponent(client)}:${encodeURIComponent(secret)}`;
      return { body, headers: { Authorization: `Basic ${btoa(pair)}` } };
    }
    body.set("client_secret", secret);
    return { body };
  }

  private details(): Promise<Discovery & { keys: JWTVerifyGetKey }> {
    return (this.known ??= discover(this.settings.issuer).then(
      (found) => ({ ...found, keys: this.keysAt(found.jwks_uri) }),
      (error: unknown) => {
        this.known = undefined;
        return this.down(error);
      },
    ));
  }

  private keysAt(url: string): JWTVerifyGetKey {
    const timing = { timeoutDuration: PROVIDER_TIMEOUT_MS, cooldownDuration: KEY_COOLDOWN_MS };
    const keys = createRemoteJWKSet(new URL(url), timing);
    return (header, token) =>
      keys(header, token).catch((error: unknown) => {
        if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) throw error;
        return this.down(error);
      });
  }

  private down(error: unknown): never {
    if (this.warnings.take("")) this.log.warn({ err: error }, "the OpenID provider cannot be used");
    throw new HttpError(503, "the sign-in provider is not answering; try again");
  }
}

function claimsOf(issuer: string, { sub, iat = 0, exp = 0, name, preferred_username }: JWTPayload): Claims {
  if (typeof sub !== "string" || sub === "") throw new HttpError(401, "the account's token names nobody");
  // It would outlive a revocation of all that was issued until now.
  if (iat * 1000 > Date.now() + CLOCK_SKEW_MS) throw new HttpError(401, "the account's token is dated in the future");
  const called = [name, preferred_username].find((claim) => typeof claim === "string") ?? "";
  return { issuer, subject: sub, issuedAt: iat * 1000, expiresAt: exp * 1000, name: plainText(called, MAX_NAME_BYTES) };
}
