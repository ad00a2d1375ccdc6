// The routes under /api/admin. Whoever mounts them has checked the token.
import { z } from "zod";
import { REVOKED } from "../../host/accounts/account.ts";
import { MAX_REASON_BYTES, type Overview } from "../../host/accounts/admin.ts";
import { plainText } from "../../host/net/plain-text.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Hosting } from "../hosting/extension.ts";
import { HttpError } from "../hosting/responses.ts";
import { addressKey } from "../identity/addresses.ts";
import { askToEnd, listConnections } from "../identity/connections.ts";
import { bearerOf, IDENTITY } from "../identity/credentials.ts";
import type { Door } from "../identity/door.ts";
import type { Call, Endpoints } from "../identity/endpoints.ts";
import { eraseData, exportData } from "../identity/personal-data.ts";
import type { Provider } from "../identity/provider.ts";
import {
  addBan,
  describeBan,
  liftBan,
  listBans,
  RENEWABLE_MS,
  revokeIdentity,
  revokeToken,
} from "../identity/sanctions.ts";
import type { Database, Storage } from "../storage/storage.ts";
import { appendAudit, listAudit, type Deed } from "./audit.ts";
import { findPeople } from "./search.ts";

const HOUR_MS = 3_600_000;
const MAX_HOURS = 24 * 365 * 10;

const words = z
  .string()
  .default("")
  .transform((text) => plainText(text, MAX_REASON_BYTES));
const identity = z.string().regex(IDENTITY, 'it must be "guest:" or "account:", and 64 hexadecimal digits');
const address = z.string().transform(addressKey).pipe(z.string("it must be an IP address"));
const hours = z.number().positive().max(MAX_HOURS);
const banning = z
  .strictObject({
    identity: identity.optional(),
    address: address.optional(),
    name: words,
    reason: words,
    hours: hours.optional(),
  })
  .refine((ban) => ban.identity ?? ban.address, "a ban needs an identity, an address or both");
const revoking = z
  .strictObject({ identity: identity.optional(), token: z.string().optional() })
  .refine(({ identity, token }) => !identity !== !token, "give either an identity or a token");

export interface Desk {
  readonly hosting: Hosting;
  /** In memory, where the server stores nothing. */
  readonly storage: Storage;
  readonly door: Door;
  readonly identities: boolean;
  readonly provider?: Provider;
}

export function adminEndpoints(desk: Desk): Endpoints {
  const { hosting, storage, door, identities } = desk;
  return {
    "GET /api/admin/overview": async (): Promise<Overview> => {
      await door.sweep();
      const [rooms, players, bans] = await Promise.all([
        hosting.allRooms(),
        listConnections(storage),
        listBans(storage.db),
      ]);
      return { identities, rooms, players, bans };
    },
    "GET /api/admin/audit": ({ query }) => {
      const before = query.get("before");
      if (before !== null && !/^\d{1,15}$/.test(before)) throw new HttpError(400, "before: it must be an entry's id");
      return listAudit(storage.db, { before: before === null ? undefined : Number(before) });
    },
    "POST /api/admin/kick": (call) => kick(desk, call),
    "POST /api/admin/ban": (call) => ban(desk, call),
    "POST /api/admin/unban": async (call) => {
      const { subject } = await call.body(z.strictObject({ subject: z.string() }));
      const target = addressKey(subject) ?? subject;
      return act(desk, call, async (db) => {
        if (!(await liftBan(db, target))) throw new HttpError(404, "there is no such ban");
        return { action: "unban", target };
      });
    },
    ...(identities && peopleEndpoints(desk)),
  };
}

export function actorOf({ address }: Call): string {
  return `admin ${address}`;
}

function peopleEndpoints(desk: Desk): Endpoints {
  const { storage, door, provider } = desk;
  return {
    "POST /api/admin/find": async ({ body }) =>
      findPeople(storage.db, (await body(z.strictObject({ text: z.string().trim().min(1).max(255) }))).text, provider),
    "POST /api/admin/revoke": (call) => revoke(desk, call),
    "POST /api/admin/export": async (call) => {
      const target = (await call.body(z.strictObject({ identity }))).identity;
      await appendAudit(storage.db, { actor: actorOf(call), action: "export", target });
      return exportData(storage, target);
    },
    "POST /api/admin/delete": async (call) => {
      await eraseData(storage, (await call.body(z.strictObject({ identity }))).identity, actorOf(call));
      await door.sweep();
      return {};
    },
  };
}

async function kick(desk: Desk, call: Call): Promise<object> {
  const { connection, reason } = await call.body(z.strictObject({ connection: z.string(), reason: words }));
  const player = (await listConnections(desk.storage)).find(({ id }) => id === connection);
  if (!player) throw new HttpError(404, "that player is no longer connected");
  const { name, room } = player;
  return act(desk, call, async (db) => {
    await askToEnd(db, connection, `an admin has removed you from the room${reason && `: ${reason}`}`);
    return { action: "kick", target: player.identity ?? player.address, detail: { name, room, reason } };
  });
}

async function ban(desk: Desk, call: Call): Promise<object> {
  const { identity, address, name, reason, hours } = await call.body(banning);
  const at = Date.now();
  const terms = { name, reason, at, until: hours === undefined ? null : at + Math.ceil(hours * HOUR_MS) };
  await act(desk, call, async (db) => {
    for (const subject of [identity, address])
      if (subject) await addBan(db, { ...terms, subject, identity: identity ?? "" });
    const detail = { name, reason, hours, address: identity && address };
    return { action: "ban", target: identity ?? address!, detail };
  });
  if (identity) freeSeat(desk, identity, describeBan(terms));
  return {};
}

async function revoke(desk: Desk, call: Call): Promise<object> {
  const { identity, token = "" } = await call.body(revoking);
  if (identity) {
    await act(desk, call, (db) => revokeIdentity(db, identity).then(() => ({ action: "revoke", target: identity })));
    freeSeat(desk, identity, REVOKED);
    return {};
  }
  const bearer = await bearerOf(token, desk.provider, RENEWABLE_MS).catch((error: unknown) => {
    // A 401 would say that the admin's own token is wrong.
    throw error instanceof HttpError && error.status === 401 ? new HttpError(400, error.message) : error;
  });
  const deed = { action: "revoke one token", target: bearer.identity };
  return act(desk, call, (db) => revokeToken(db, bearer).then(() => deed));
}

async function act(desk: Desk, call: Call, work: (db: Database) => Promise<Omit<Deed, "actor">>): Promise<object> {
  await desk.storage.db.transaction().execute(async (db) => {
    await appendAudit(db, { ...(await work(db)), actor: actorOf(call) });
  });
  await desk.door.sweep();
  return {};
}

/** The door ends connections. This is for a seat that is being held with none. */
function freeSeat({ hosting }: Desk, identity: Identity, reason: string): void {
  hosting.evict(identity, reason).catch((error: unknown) => {
    hosting.log.warn({ err: error, identity }, "a held seat could not be freed");
  });
}
