import { z } from "zod";
import { isLoopbackName } from "../../host/net/listings.ts";

export const PROVIDER_TIMEOUT_MS = 5000;

const endpoint = z.string().refine(isPrivateChannel, "must be an https URL");
const discovery = z.object({
  issuer: z.string(),
  jwks_uri: endpoint,
  // A provider that only signs tokens for other programs has neither.
  authorization_endpoint: endpoint.optional(),
  token_endpoint: endpoint.optional(),
  scopes_supported: z.array(z.string()).default([]),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});

export type Discovery = z.infer<typeof discovery>;

export function isPrivateChannel(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopbackName(url.hostname));
}

/** Reads what an OpenID provider says about itself. */
export async function discover(issuer: string): Promise<Discovery> {
  const url = `${withoutSlash(issuer)}/.well-known/openid-configuration`;
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} gave HTTP ${response.status}`);
  const { data, error } = discovery.safeParse(await response.json());
  if (error) throw new Error(`${url} cannot be used: ${z.prettifyError(error)}`);
  if (withoutSlash(data.issuer) !== withoutSlash(issuer)) throw new Error(`${url} is for the issuer ${data.issuer}`);
  return data;
}

function withoutSlash(url: string): string {
  return url.replace(/\/$/, "");
}
