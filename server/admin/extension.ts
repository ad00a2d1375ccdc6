// Who may play and who may govern: identities, bans and the admin page.
import { InvalidArgumentError } from "commander";
import type { Extension } from "../hosting/extension.ts";
import { parseProxy } from "../identity/addresses.ts";
import { isPrivateChannel } from "../identity/discovery.ts";

export interface AccessFlags {
  readonly oidcIssuer?: string;
  readonly oidcClient?: string;
  readonly trustProxy?: readonly string[];
}

export const access: Extension<AccessFlags> = {
  flags: (command) =>
    command
      .option("--oidc-issuer <URL>", "take accounts from this OpenID provider; needs storage", parseIssuer)
      .option("--oidc-client <ID>", "the id that the provider has for this server, which is its tokens' audience")
      .option("--trust-proxy <ADDRESS>", "believe this proxy's, or network's, X-Forwarded-For; repeatable", parseProxy),
  // Loaded late, so that the other commands start without its libraries.
  start: async (flags, hosting) => (await import("./access.ts")).startAccess(flags, hosting, process.env),
};

function parseIssuer(text: string): string {
  if (isPrivateChannel(text) && !/[?#@]/.test(text)) return text;
  throw new InvalidArgumentError("It must be an https URL, such as https://id.example.com, or one on loopback.");
}
