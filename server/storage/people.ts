import { randomUUID } from "node:crypto";
import { DELETED, type Fields, type Identity } from "../../host/persistence/records.ts";
import type { Local } from "./characters.ts";
import { askFor, claimPresence, untilFree } from "./presence.ts";
import { applyRenamesIfClosed, orderRenames, roomsNaming, roomsVisited } from "./renames.ts";
import type { Database, Storage } from "./storage.ts";

export interface PersonalData {
  readonly characters: readonly { game: string; name: string; shared: Fields }[];
  readonly positions: readonly ({ room: string } & Local)[];
  /** Those that the webhook has yet to get. */
  readonly events: readonly unknown[];
}

/** Both are lists of games. */
export interface Adoption {
  readonly moved: string[];
  /** The account had a character there already. It keeps that, and the guest's stays with the guest. */
  readonly kept: string[];
}

/** The caller's own writes. They come first in the transaction, and a throw undoes it. */
export type Also = (transaction: Database) => Promise<unknown>;

class StillPlaying extends Error {}

/** As of the last flush, if they are playing. */
export async function exportPerson({ db }: Storage, identity: Identity): Promise<PersonalData> {
  const characters = await db
    .selectFrom("characters")
    .selectAll()
    .where("identity", "=", identity)
    .orderBy("game")
    .execute();
  const positions = await db
    .selectFrom("positions")
    .selectAll()
    .where("identity", "=", identity)
    .orderBy("room")
    .execute();
  const events = await db
    .selectFrom("outbox")
    .select("body")
    .where("identity", "=", identity)
    .orderBy("serial")
    .execute();
  return {
    characters: characters.map(({ game, name, shared }) => ({ game, name, shared: JSON.parse(shared) as Fields })),
    positions: positions.map(({ room, local }) => ({ room, ...(JSON.parse(local) as Local) })),
    events: events.map(({ body }) => JSON.parse(body) as unknown),
  };
}

/** What they own in a world stays there, under an identity that is nobody's. */
export async function deletePerson(storage: Storage, identity: Identity, also?: Also): Promise<void> {
  const rooms = await whileAway(storage, [identity], "your data is being deleted", async (db) => {
    const rooms = await roomsNaming(db, identity);
    await also?.(db);
    await orderRenames(db, rooms, identity, DELETED + randomUUID());
    for (const table of ["characters", "positions", "outbox"] as const) {
      await db.deleteFrom(table).where("identity", "=", identity).execute();
    }
    return rooms;
  });
  for (const room of rooms) await applyRenamesIfClosed(storage, room);
}

/** Gives the account the guest's characters, positions and all that the guest owns in any world. */
export async function adoptPerson(
  storage: Storage,
  guest: Identity,
  account: Identity,
  also?: Also,
): Promise<Adoption> {
  if (guest === account) throw new Error("an identity cannot adopt itself");
  return whileAway(storage, [guest, account], "your progress is moving to your account", async (db) => {
    const rooms = await roomsVisited(db, guest);
    await also?.(db);
    await orderRenames(db, rooms, guest, account);
    const [guests, accounts] = [await gamesOf(db, guest), await gamesOf(db, account)];
    const moved = guests.filter((game) => !accounts.includes(game));
    for (const game of moved) await moveCharacter(db, game, guest, account);
    return { moved, kept: guests.filter((game) => accounts.includes(game)) };
  });
}

async function gamesOf(db: Database, identity: Identity): Promise<string[]> {
  const rows = await db
    .selectFrom("characters")
    .select("game")
    .where("identity", "=", identity)
    .orderBy("game")
    .execute();
  return rows.map(({ game }) => game);
}

async function moveCharacter(db: Database, game: string, from: Identity, identity: Identity): Promise<void> {
  const rooms = db.selectFrom("rooms").select("id").where("game", "=", game);
  await db.updateTable("characters").set({ identity }).where("identity", "=", from).where("game", "=", game).execute();
  await db.deleteFrom("positions").where("identity", "=", identity).where("room", "in", rooms).execute();
  await db.updateTable("positions").set({ identity }).where("identity", "=", from).where("room", "in", rooms).execute();
}

/** Has them sent out of their rooms, then runs a transaction during which no room can check them out. */
function whileAway<Result extends object>(
  storage: Storage,
  identities: Identity[],
  reason: string,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  const hold = async (db: Database): Promise<Result> => {
    for (const identity of identities.toSorted()) {
      if (!(await claimPresence(db, { identity, room: "", ticket: "" }))) throw new StillPlaying();
    }
    const result = await work(db);
    await db.deleteFrom("presence").where("identity", "in", identities).execute();
    return result;
  };
  return untilFree(async () => {
    const stays = await Promise.all(identities.map((identity) => askFor(storage, identity, reason)));
    if (stays.some((stay) => stay !== undefined)) return undefined;
    try {
      return await storage.db.transaction().execute(hold);
    } catch (error) {
      if (!(error instanceof StillPlaying)) throw error;
    }
  });
}
