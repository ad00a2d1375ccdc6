import fc from "fast-check";
import { SignJWT, UnsecuredJWT, decodeJwt } from "jose";
import { pino } from "pino";
import { expect, test } from "vitest";
import { accountOf, bearerOf } from "../../../server/identity/credentials.ts";
import { Provider } from "../../../server/identity/provider.ts";
import { CLIENT, MockProvider } from "../../support/provider.ts";

function providerAt(issuer: string, secret?: string): Provider {
  return new Provider({ issuer, client: CLIENT, secret }, pino({ level: "silent" }));
}

test("no text but a signed JWT names an account, and no identity holds its token", async () => {
  const account = accountOf("https://id.example", "Ada");
  const near = fc.constantFrom(account, account.slice(8), `${account.slice(8)}\n`, '["https://id.example","Ada"]');
  const texts = fc.oneof(near, fc.string(), fc.stringMatching(/^[\w.:-]{30,70}$/));
  const check = async (text: string): Promise<void> => {
    const bearer = await bearerOf(text).catch((error: unknown) => void expect(error).toMatchObject({ status: 401 }));
    if (!bearer) return;
    expect(bearer.identity).toMatch(/^guest:[0-9a-f]{64}$/);
    expect(JSON.stringify(bearer)).not.toContain(text);
  };
  await fc.assert(fc.asyncProperty(texts, check), { seed: 1 });
  await expect(bearerOf("short")).rejects.toThrow("32 to 256");
});

test("an account is its issuer and its subject together", async () => {
  const [one, other] = await Promise.all([MockProvider.start(), MockProvider.start()]);
  const identityAt = async (mock: MockProvider, slash = ""): Promise<string> =>
    (await bearerOf(await mock.token("Ada"), providerAt(mock.issuer + slash))).identity;
  expect(await identityAt(one)).toBe(await identityAt(one, "/"));
  expect(await identityAt(one)).not.toBe(await identityAt(other));
  expect(accountOf("https://a/b", "c")).not.toBe(accountOf("https://a/", "bc"));
});

test("a token is refused for its audience, issuer, dates, subject, key or algorithm", async () => {
  const [mock, stranger] = await Promise.all([MockProvider.start(), MockProvider.start()]);
  const [provider, now] = [providerAt(mock.issuer), Math.floor(Date.now() / 1000)];
  const claims = decodeJwt(await mock.token("Ada"));
  const cases: [Promise<string> | string, RegExp][] = [
    [mock.token("Ada", { aud: "another" }), /"aud"/],
    [mock.token("Ada", { iss: stranger.issuer }), /"iss"/],
    [mock.token("Ada", { exp: now - 60 }), /expired/],
    [mock.token("Ada", { exp: undefined }), /"exp"/],
    [mock.token("Ada", { iat: now + 600 }), /future/],
    [mock.token(""), /nobody/],
    [stranger.token("Ada", { iss: mock.issuer }), /signature/],
    [new SignJWT(claims).setProtectedHeader({ alg: "HS256", kid: "1" }).sign(new Uint8Array(32)), /"alg"/],
    [new UnsecuredJWT(claims).encode(), /"alg"/],
    ["a.b.c", /not valid/],
  ];
  for (const [token, cause] of cases) {
    await expect(bearerOf(await token, provider)).rejects.toMatchObject({
      status: 401,
      message: expect.stringMatching(cause),
    });
  }
});

test("a provider that is down gives try again, and is used as soon as it is back", async () => {
  const mock = await MockProvider.start();
  const [provider, token] = [providerAt(mock.issuer), await mock.token("Ada")];
  for (mock.down of [/configuration/, /keys/]) {
    await expect(bearerOf(token, provider)).rejects.toMatchObject({
      status: 503,
      message: expect.stringMatching("try again"),
    });
  }
  mock.down = undefined;
  expect((await bearerOf(token, provider)).name).toBe("Ada");
  mock.down = /./;
  expect((await bearerOf(token, provider)).name).toBe("Ada");
});

test("a provider that claims to be another issuer is not believed", async () => {
  const mock = await MockProvider.start();
  await expect(bearerOf(await mock.token("Ada"), providerAt(`${mock.issuer}/tenant`))).rejects.toMatchObject({
    status: 503,
  });
});

test("the client's secret goes to a provider that wants it", async () => {
  const mock = await MockProvider.start();
  mock.secret = "hush";
  const grant = { grant_type: "refresh_token", refresh_token: mock.refreshToken("Ada") };
  await expect(providerAt(mock.issuer).grant(grant)).rejects.toThrow("invalid_client");
  expect(decodeJwt((await providerAt(mock.issuer, "hush").grant(grant)).id_token).sub).toBe("Ada");
});
