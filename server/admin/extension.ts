// Who may play and who may govern: identities, bans, the admin page and the registry of mods.
import { InvalidArgumentError } from "commander";
import type { Extension } from "../hosting/extension.ts";
import { parseProxy } from "../identity/addresses.ts";
import { isPrivateChannel } from "../identity/discovery.ts";
import { withModFlags, type ModFlags } from "../mods/flags.ts";

export interface AccessFlags {
  readonly oidcIssuer?: string;
  readonly oidcClient?: string;
  readonly trustProxy?: readonly string[];
}

export const access: Extension<AccessFlags & ModFlags> = {
  flags: (command) =>
    withModFlags(command)
      .option("--oidc-issuer <URL>", "take accounts from this OpenID provider; needs storage", parseIssuer)
      .option("--oidc-client <ID>", "the id that the provider has for this server, which is its tokens' audience")
      .option("--trust-proxy <ADDRESS>", "believe this proxy's, or network's, X-Forwarded-For; repeatable", parseProxy),
  // Loaded late, so that the other commands start without its libraries.
  async start(flags, hosting) {
    const [{ startMods }, { startAccess }] = await Promise.all([import("../mods/start.ts"), import("./access.ts")]);
    const { endpoints, ...mods } = await startMods(flags, hosting);
    const others = await startAccess(flags, hosting, process.env, endpoints);
    return { ...others, ...mods, close: async () => void (await Promise.all([mods.close?.(), others.close?.()])) };
  },
};

function parseIssuer(text: string): string {
  if (isPrivateChannel(text) && !/[?#@]/.test(text)) return text;
  throw new InvalidArgumentError("It must be an https URL, such as https://id.example.com, or one on loopback.");
}
