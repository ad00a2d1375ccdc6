import type { IdentityListing } from "../../host/accounts/account.ts";
import { UserError } from "../cli/errors.ts";
import type { Hosting, Services } from "../hosting/extension.ts";
import { HttpError, pathOf, sendJson } from "../hosting/responses.ts";
import { addressesBehind } from "../identity/addresses.ts";
import { Door } from "../identity/door.ts";
import { answerWith, type Call, type Endpoints } from "../identity/endpoints.ts";
import { Provider } from "../identity/provider.ts";
import { accountEndpoints } from "../identity/routes.ts";
import { realmOf } from "../identity/tables.ts";
import { Throttle } from "../identity/throttle.ts";
import { openStorage } from "../storage/open.ts";
import type { AccessFlags } from "./extension.ts";
import { adminGuard, TOKEN_VARIABLE } from "./key.ts";
import { routeAdminPage } from "./page.ts";
import { adminEndpoints } from "./routes.ts";

const CALLS_PER_MINUTE = 120;

export async function startAccess(
  flags: AccessFlags,
  hosting: Hosting,
  env: NodeJS.ProcessEnv,
  moreForAdmins: Endpoints = {},
): Promise<Services> {
  const { log } = hosting;
  const [identities, provider] = [hosting.storage !== undefined, providerFor(flags, hosting, env)];
  const isAdmin = env[TOKEN_VARIABLE] ? adminGuard(env[TOKEN_VARIABLE], log) : undefined;
  const storage = hosting.storage ?? (isAdmin && (await openStorage({ memory: true })));
  const door = storage && new Door({ storage, log, identities, provider, storageIsUp: () => hosting.storageIsUp() });
  const accounts = door && identities ? accountEndpoints(storage, door, provider) : {};
  const admin = door ? { ...adminEndpoints({ hosting, storage, door, identities, provider }), ...moreForAdmins } : {};
  const [addressOf, isPatient] = [addressesBehind(flags.trustProxy), callLimit()];
  const listing: IdentityListing = {
    identities,
    realm: hosting.storage && (await realmOf(hosting.storage.db)),
    provider: provider && { issuer: provider.settings.issuer, client: provider.settings.client },
  };
  const thenStorage = (guard: (call: Call) => void) => (call: Call) => {
    guard(call);
    if (!hosting.storageIsUp()) throw new HttpError(503, "the server cannot reach its database; try again");
  };
  return {
    addressOf,
    enter: door && ((entrant) => door.enter(entrant)),
    async route(request, response) {
      const path = pathOf(request);
      if (path === "/api/identity" && request.method === "GET") return (sendJson(response, 200, listing), true);
      if (!/^(\/api)?\/admin(\/|$)/.test(path))
        return answerWith(accounts, response, addressOf(request), thenStorage(isPatient));
      if (!isAdmin) throw new HttpError(404, `the admin page is off, since ${TOKEN_VARIABLE} is not set`);
      return routeAdminPage(request, response) || answerWith(admin, response, addressOf(request), thenStorage(isAdmin));
    },
    async close() {
      await door?.close();
      if (!identities) await storage?.close();
    },
  };
}

function providerFor(flags: AccessFlags, { storage, log }: Hosting, env: NodeJS.ProcessEnv): Provider | undefined {
  const { oidcIssuer: issuer, oidcClient: client } = flags;
  if (issuer === undefined && client === undefined) return undefined;
  if (!issuer || !client) throw new UserError("accounts need both --oidc-issuer and --oidc-client");
  if (!storage) throw new UserError("accounts need somewhere to be stored; add --data or --database");
  return new Provider({ issuer, client, secret: env.LOCKSTRIDE_OIDC_SECRET }, log);
}

function callLimit(): (call: Call) => void {
  const calls = new Throttle(CALLS_PER_MINUTE);
  return ({ address }) => {
    if (!calls.take(address)) throw new HttpError(429, "too many requests from this address; try again in a minute");
  };
}
