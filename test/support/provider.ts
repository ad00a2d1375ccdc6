// An OpenID provider on loopback, which signs in whoever the test says.
import { createHash, randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT, type JWTPayload } from "jose";
import { sendJson } from "../../server/hosting/responses.ts";
import { serveHttp } from "./http.ts";

export const CLIENT = "the-game";

export class MockProvider {
  issuer = "";
  /** Paths that give HTTP 503. */
  down?: RegExp;
  /** Who is at the sign-in page. With nobody, it refuses. */
  person?: string = "Ada";
  lifetimeSeconds = 3600;
  /** If set, the token endpoint wants it. */
  secret?: string;
  private readonly keys = generateKeyPair("ES256");
  private readonly codes = new Map<string, URLSearchParams>();
  private readonly refreshTokens = new Map<string, string>();

  static async start(): Promise<MockProvider> {
    const provider = new MockProvider();
    provider.issuer = (await serveHttp((request, response) => void provider.answer(request, response))).slice(0, -1);
    return provider;
  }

  async token(sub: string, claims: JWTPayload = {}): Promise<string> {
    const iat = Math.floor(Date.now() / 1000);
    const usual = {
      iss: this.issuer,
      aud: CLIENT,
      sub,
      name: sub,
      iat,
      exp: iat + this.lifetimeSeconds,
      jti: randomUUID(),
    };
    return new SignJWT({ ...usual, ...claims })
      .setProtectedHeader({ alg: "ES256", kid: "1" })
      .sign((await this.keys).privateKey);
  }

  refreshToken(sub: string): string {
    const token = randomUUID();
    this.refreshTokens.set(token, sub);
    return token;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { issuer } = this;
    const { pathname, searchParams } = new URL(request.url!, issuer);
    if (this.down?.test(pathname)) return sendJson(response, 503, {});
    if (pathname === "/keys")
      return sendJson(response, 200, { keys: [{ ...(await exportJWK((await this.keys).publicKey)), kid: "1" }] });
    if (pathname === "/authorize") return this.authorize(searchParams, response);
    if (pathname === "/token") return this.grant(request, response);
    const endpoints = {
      jwks_uri: `${issuer}/keys`,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
    };
    sendJson(response, 200, { issuer, ...endpoints, scopes_supported: ["openid", "profile"] });
  }

  private authorize(query: URLSearchParams, response: ServerResponse): void {
    const code = randomUUID();
    const isSound = query.get("client_id") === CLIENT && query.get("code_challenge_method") === "S256";
    this.codes.set(code, query);
    const outcome = isSound && this.person ? `code=${code}` : "error=access_denied";
    response.writeHead(302, { Location: `${query.get("redirect_uri")}?${outcome}&state=${query.get("state")}` }).end();
  }

  private async grant(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const form = new URLSearchParams(await text(request));
    if (this.secret && request.headers.authorization !== `Basic ${btoa(`${CLIENT}:${this.secret}`)}`) {
      return sendJson(response, 401, { error: "invalid_client" });
    }
    const [code, refresh] = [form.get("code") ?? "", form.get("refresh_token") ?? ""];
    const asked = this.codes.get(code);
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const isProven =
      asked?.get("code_challenge") === challenge && asked.get("redirect_uri") === form.get("redirect_uri");
    const sub = isProven ? this.person : this.refreshTokens.get(refresh);
    this.codes.delete(code);
    this.refreshTokens.delete(refresh);
    if (!sub) return sendJson(response, 400, { error: "invalid_grant" });
    sendJson(response, 200, { id_token: await this.token(sub), refresh_token: this.refreshToken(sub) });
  }
}
