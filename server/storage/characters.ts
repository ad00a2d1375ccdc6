import type { Character, Fields, Identity } from "../../host/persistence/records.ts";
import { batchesOf } from "./batches.ts";
import type { Lease } from "./leases.ts";
import type { Database } from "./storage.ts";

export type Local = NonNullable<Character["local"]>;

/** As they are in this room. */
export async function readCharacter(
  db: Database,
  { game, room }: Lease,
  identity: Identity,
): Promise<Character | undefined> {
  const row = await db
    .selectFrom("characters")
    .leftJoin("positions", (join) => join.on("positions.identity", "=", identity).on("room", "=", room))
    .select(["name", "shared", "local"])
    .where("characters.identity", "=", identity)
    .where("game", "=", game)
    .executeTakeFirst();
  if (!row) return undefined;
  const character = { name: row.name, shared: JSON.parse(row.shared) as Fields };
  return row.local === null ? character : { ...character, local: JSON.parse(row.local) as Local };
}

export async function writeCharacters(
  db: Database,
  { game, room }: Lease,
  characters: readonly (readonly [Identity, Character])[],
): Promise<void> {
  for (const batch of batchesOf(characters)) {
    await db
      .insertInto("characters")
      .values(batch.map(([identity, { name, shared }]) => ({ identity, game, name, shared: JSON.stringify(shared) })))
      .onConflict((conflict) =>
        conflict
          .columns(["identity", "game"])
          .doUpdateSet((row) => ({ name: row.ref("excluded.name"), shared: row.ref("excluded.shared") })),
      )
      .execute();
  }
  for (const batch of batchesOf(characters.filter(([, { local }]) => local))) {
    await db
      .insertInto("positions")
      .values(batch.map(([identity, { local }]) => ({ identity, room, local: JSON.stringify(local) })))
      .onConflict((conflict) =>
        conflict.columns(["identity", "room"]).doUpdateSet((row) => ({ local: row.ref("excluded.local") })),
      )
      .execute();
  }
}
