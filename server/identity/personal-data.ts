import type { CharacterListing } from "../../host/accounts/account.ts";
import type { Identity } from "../../host/persistence/records.ts";
import { appendAudit, listAudit, redactAudit } from "../admin/audit.ts";
import { deletePerson, exportPerson } from "../storage/people.ts";
import type { Database, Storage } from "../storage/storage.ts";
import { listConnections } from "./connections.ts";
import { listBans, revokeIdentity } from "./sanctions.ts";
import { identityTablesOf } from "./tables.ts";

export function charactersOf(db: Database, identity: Identity): Promise<CharacterListing[]> {
  return db
    .selectFrom("characters")
    .select(["game", "name"])
    .where("identity", "=", identity)
    .orderBy("game")
    .execute();
}

/** All that is stored about somebody, but for the addresses of the operators who dealt with them. */
export async function exportData(storage: Storage, identity: Identity): Promise<object> {
  const { db } = storage;
  const adoptions = await identityTablesOf(db)
    .selectFrom("adoptions")
    .selectAll()
    .where("account", "=", identity)
    .execute();
  const history = await listAudit(db, { target: identity });
  return {
    ...(await exportPerson(storage, identity)),
    identity,
    adoptions: adoptions.map(({ guest, at, set_aside }) => ({ guest, at, setAside: JSON.parse(set_aside) as unknown })),
    connections: (await listConnections(storage)).filter((connection) => connection.identity === identity),
    bans: await listBans(db, identity),
    history: history.map(({ at, action, detail }) => ({ at, action, detail })),
  };
}

/** Bans stay, without the name, or deleting would be a way out of one. */
export async function eraseData(storage: Storage, identity: Identity, actor: string): Promise<void> {
  await deletePerson(storage, identity, async (db) => {
    const tables = identityTablesOf(db);
    const guests = await tables.deleteFrom("adoptions").where("account", "=", identity).returning("guest").execute();
    for (const one of [identity, ...guests.map(({ guest }) => guest)]) {
      await tables.updateTable("bans").set({ name: "" }).where("identity", "=", one).execute();
      await redactAudit(db, one);
    }
    await revokeIdentity(db, identity);
    await appendAudit(db, { actor, action: "delete", target: identity });
  });
}
