import { sql } from "kysely";
import { expect, it } from "vitest";
import { openStorage } from "../../../../server/storage/open.ts";
import type { Postgres } from "../../../support/postgres.ts";
import { eventually, open } from "../backings.ts";
import { faulty, gate } from "../faults.ts";
import { addYard, outlastLeases, startHolder, Yard } from "../yard.ts";

export function testPostgres(postgres: () => Postgres): void {
  it("lets processes start together on an empty database", async () => {
    const database = await postgres().createDatabase();
    const [{ db }] = await Promise.all([1, 2, 3, 4].map(() => open({ database })));
    expect(
      await db.selectFrom("lockstride_migrations").select("name").where("name", "=", "worlds").execute(),
    ).toHaveLength(1);
  });

  it("takes a room from a process that froze in a transaction, holding its locks", async () => {
    const database = await postgres().createDatabase();
    const [frozen, storage] = [faulty(await open({ database })), await open({ database })];
    await addYard(storage, "a");
    const before = await (await Yard.take(await startHolder(frozen, { lookMs: 600_000 }), "a")).join("ann");
    const holder = await startHolder(storage);
    await before.store();
    await outlastLeases(storage);
    const [locked, thaw] = [gate(), gate()];
    frozen.fault = (commit) => commit(() => (locked.open(), thaw.opened));
    before.act("ann", "put").capture();
    await locked.opened;
    const after = await (await eventually(() => Yard.take(holder, "a"))).join("ann");
    thaw.open();
    await eventually(() => expect(before.isLost).toBe(true));
    expect(await after.close()).toBe(true);
    const reopened = await (await Yard.take(holder, "a")).join("ann");
    expect([reopened.chest, reopened.coins("ann")]).toEqual([0, 5]);
  });

  it("ends another process's transaction that no timeout would", async () => {
    const database = await postgres().createDatabase();
    const [stuck, storage] = [await open({ database }), await open({ database })];
    let fault = "";
    sql`select pg_sleep(9)`.execute(stuck.db).catch((error: Error) => (fault = error.message));
    await eventually(async () => (await storage.interrupt(stuck.id), expect(fault).toContain("terminating")));
  });

  it("reports an outage, and afterwards keeps its rooms and stores everything", async () => {
    const database = await postgres().createDatabase();
    const storage = await open({ database });
    await addYard(storage, "a");
    const holder = await startHolder(storage);
    const room = await (await Yard.take(holder, "a")).join("ann");
    await postgres().stop();
    room.act("ann", "put").capture().act("ann", "put").capture();
    await eventually(() => expect(holder.health().ok || room.keeper.failedFlushes === 0).toBe(false));
    await expect(openStorage({ database })).rejects.toThrow("ECONNREFUSED");
    await postgres().start();
    await eventually(() => expect(holder.health()).toEqual({ ok: true, flushLagMs: 0 }));
    expect(await room.close()).toBe(true);
    expect((await Yard.take(holder, "a")).chest).toBe(2);
  });

  it("names a missing database or user, and never the password", async () => {
    const { host } = new URL(await postgres().createDatabase());
    for (const [user, name] of [
      ["lockstride", "absent"],
      ["absent", "postgres"],
    ]) {
      const { message } = await openStorage({ database: `postgres://${user}:hunter2@${host}/${name}` }).catch(
        (error) => error,
      );
      expect(message).toMatch(/cannot use the database at 127.*"absent" does not exist/);
      expect(message).not.toContain("hunter2");
    }
  });
}
