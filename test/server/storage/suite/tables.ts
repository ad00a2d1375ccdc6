import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { getFile, putFile } from "../../../../server/storage/files.ts";
import { migrate } from "../../../../server/storage/migrate.ts";
import { MIGRATIONS } from "../../../../server/storage/migrations.ts";
import { openStorage } from "../../../../server/storage/open.ts";
import { addRoom, findRoom } from "../../../../server/storage/rooms.ts";
import type { Migration } from "../../../../server/storage/storage.ts";
import { open, type Backing } from "../backings.ts";

export function testTables(backing: Backing): void {
  it("undoes a migration that fails, and refuses a database from a newer release by name", async () => {
    const options = await backing.options();
    const storage = await openStorage(options);
    const guilds: Migration = {
      name: "guilds",
      up: async (db) => void (await sql`create table guilds (id text)`.execute(db)),
    };
    const broken: Migration = { name: "broken", up: () => Promise.reject(new Error("broken")) };
    await expect(migrate(storage, [...MIGRATIONS, guilds, broken])).rejects.toThrow("broken");
    await migrate(storage, [...MIGRATIONS, guilds]);
    await migrate(storage, [...MIGRATIONS, guilds]);
    await storage.close();
    await expect(openStorage(options)).rejects.toThrow(/newer release.*"guilds"/);
  });

  it("gives back any text and any file exactly", async () => {
    const storage = await open(await backing.options());
    const unit = fc.constantFrom(
      "\0",
      "\ud83d",
      "\ude00",
      "\uffff",
      "0000",
      "'",
      '"',
      "\\",
      "$1",
      "?",
      "%",
      "é",
      "\ufeff",
    );
    for (const [index, name] of fc.sample(fc.string({ unit }), { seed: 7, numRuns: 40 }).entries()) {
      const id = `${index} ${name}`;
      await addRoom(storage, { id, game: "yard", name, unlisted: false, standing: false });
      expect(await findRoom(storage, id)).toMatchObject({ id, name });
    }
    const bytes = randomBytes(2 ** 21 + 5);
    await Promise.all([putFile(storage, "big", bytes), putFile(storage, "big", bytes)]);
    await putFile(storage, "empty", new Uint8Array());
    expect(bytes.equals((await getFile(storage, "big"))!)).toBe(true);
    expect(await getFile(storage, "empty")).toHaveLength(0);
    await storage.db.deleteFrom("files").where("piece", "=", 2).execute();
    expect(await getFile(storage, "big")).toBeUndefined();
  });
}
