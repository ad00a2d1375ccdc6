import { REVOKED, type Adopted, type Keep } from "../../host/accounts/account.ts";
import type { Identity } from "../../host/persistence/records.ts";
import { appendAudit } from "../admin/audit.ts";
import { HttpError } from "../hosting/responses.ts";
import { adoptPerson } from "../storage/people.ts";
import type { Database, Storage } from "../storage/storage.ts";
import { charactersOf } from "./personal-data.ts";
import { revokeIdentity } from "./sanctions.ts";
import { identityTablesOf } from "./tables.ts";

/** Gives the account all that the guest has, and retires the guest's token, in one transaction. */
export async function adoptGuest(storage: Storage, guest: Identity, account: Identity, keep?: Keep): Promise<Adopted> {
  // So that a refusal does not first send either of them out of a game.
  await contestedGames(storage.db, guest, account, keep);
  let contested: string[] = [];
  const { moved } = await adoptPerson(storage, guest, account, async (db) => {
    const tables = identityTablesOf(db);
    if (await tables.selectFrom("adoptions").select("guest").where("guest", "=", guest).executeTakeFirst()) {
      throw new HttpError(401, REVOKED);
    }
    contested = await contestedGames(db, guest, account, keep);
    const setAside: object[] = [];
    for (const game of contested) setAside.push(await takeOut(db, keep === "guest" ? account : guest, game));
    const row = { guest, account, at: Date.now(), set_aside: JSON.stringify(setAside) };
    await tables.insertInto("adoptions").values(row).execute();
    await revokeIdentity(db, guest);
    await appendAudit(db, { actor: "owner", action: "adopt", target: account, detail: { guest, keep } });
  });
  return { moved, setAside: contested };
}

async function contestedGames(db: Database, guest: Identity, account: Identity, keep?: Keep): Promise<string[]> {
  const own = (await charactersOf(db, account)).map(({ game }) => game);
  const contested = (await charactersOf(db, guest)).map(({ game }) => game).filter((game) => own.includes(game));
  if (contested.length === 0 || keep) return contested;
  throw new HttpError(409, `both have a character in ${contested.join(", ")}; choose which to keep`);
}

/** Removes a character, and gives all that it was. */
async function takeOut(db: Database, identity: Identity, game: string): Promise<object> {
  const { name, shared } = await db
    .deleteFrom("characters")
    .where("identity", "=", identity)
    .where("game", "=", game)
    .returning(["name", "shared"])
    .executeTakeFirstOrThrow();
  const positions = await db
    .deleteFrom("positions")
    .where("identity", "=", identity)
    .where("room", "in", db.selectFrom("rooms").select("id").where("game", "=", game))
    .returning(["room", "local"])
    .execute();
  const rooms = Object.fromEntries(positions.map(({ room, local }) => [room, JSON.parse(local) as unknown]));
  return { identity, game, name, shared: JSON.parse(shared) as unknown, rooms };
}
