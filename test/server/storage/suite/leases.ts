import { expect, it } from "vitest";
import { renewLeases, takeLease } from "../../../../server/storage/leases.ts";
import { announce } from "../../../../server/storage/processes.ts";
import { findRoom, forgetRooms, listRooms } from "../../../../server/storage/rooms.ts";
import type { Storage } from "../../../../server/storage/storage.ts";
import { asAnother, eventually } from "../backings.ts";
import { faulty, gate } from "../faults.ts";
import { addYard, outlastLeases, startHolder, Yard } from "../yard.ts";

const LEASE_MS = 600_000;
const STATUS = { players: 0, tick: 0 };

export function testLeases(fresh: () => Promise<Storage>): void {
  it("gives a room to one of those who ask, and lets it renew late if nobody took over", async () => {
    const storage = await fresh();
    const processes = [storage, asAnother(storage), asAnother(storage)];
    await addYard(storage, "a");
    const leases = await Promise.all(processes.map((each) => takeLease(each, "a", LEASE_MS)));
    const [lease, ...more] = leases.filter((each) => each !== undefined);
    expect(more).toEqual([]);
    const [holder, rival] = [processes[leases.indexOf(lease)], asAnother(storage)];
    await announce(rival, "http://rival.test", LEASE_MS);
    await outlastLeases(storage);
    expect(await renewLeases(holder, [[lease, STATUS]], LEASE_MS)).toEqual([]);
    expect(await takeLease(rival, "a", LEASE_MS)).toBeUndefined();
    await outlastLeases(storage);
    expect(await takeLease(rival, "a", LEASE_MS)).toMatchObject({ version: lease.version + 1 });
    expect(await renewLeases(holder, [[lease, STATUS]], LEASE_MS)).toEqual([lease]);
  });

  it("allows no takeover for a lease's length after an outage, or after a start", async () => {
    const storage = await fresh();
    const [old, started] = [asAnother(storage), asAnother(storage)];
    await addYard(storage, "a");
    await takeLease(storage, "a", LEASE_MS);
    await announce(old, "http://old.test", LEASE_MS);
    await outlastLeases(storage);
    await storage.db.updateTable("processes").set({ seen_at: 0 }).execute();
    expect(await takeLease(old, "a", LEASE_MS)).toBeUndefined();
    for (const each of [old, started]) {
      await announce(each, "http://back.test", LEASE_MS);
      expect(await takeLease(each, "a", LEASE_MS)).toBeUndefined();
    }
    await outlastLeases(storage);
    expect(await takeLease(started, "a", LEASE_MS)).toBeDefined();
  });

  it("lets a holder that was frozen past its lease write nothing when it wakes", async () => {
    const storage = await fresh();
    const frozen = faulty(asAnother(storage));
    await addYard(storage, "a");
    const before = await Yard.take(await startHolder(frozen, { lookMs: LEASE_MS }), "a");
    await (await before.join("ann")).act("ann", "put").store();
    const thaw = gate();
    frozen.fault = (commit) => thaw.opened.then(() => commit());
    before.act("ann", "put").act("ann", "build").capture();
    const holder = await startHolder(storage);
    await outlastLeases(storage);
    const after = await (await Yard.take(holder, "a")).join("ann");
    await after.store();
    const stored = () =>
      Promise.all(
        (["records", "characters"] as const).map((table) => storage.db.selectFrom(table).selectAll().execute()),
      );
    const untouched = await stored();
    thaw.open();
    await eventually(() => expect(before.isLost).toBe(true));
    expect(await stored()).toEqual(untouched);
    expect([after.chest, after.coins("ann"), after.isLost]).toEqual([1, 4, false]);
    expect(after.state.tick).toBeGreaterThan(before.state.tick);
    expect(await before.close()).toBe(false);
    await expect(before.keeper.checkOut("bo")).rejects.toThrow("closed");
  });

  it("lists every process's rooms, and puts away, reopens and forgets created ones", async () => {
    const storage = await fresh();
    const first = await startHolder(storage);
    const second = await startHolder(asAnother(storage), { url: "http://second.test" });
    for (const id of ["a", "b", "c"]) await addYard(storage, id, false);
    const room = await (await Yard.take(second, "a")).join("ann");
    await expect(Yard.take(first, "a")).rejects.toThrow("not free");
    await eventually(async () => {
      expect(first.peers).toEqual(["http://second.test"]);
      expect(await listRooms(storage)).toMatchObject([
        { url: "http://second.test", players: 1 },
        { url: undefined },
        {},
      ]);
    });
    await room.act("ann", "put").close({ putAway: true });
    expect((await listRooms(storage)).map(({ id }) => id)).toEqual(["b", "c"]);
    const reopened = await Yard.take(first, "a");
    expect([reopened.chest, await findRoom(storage, "a")]).toMatchObject([
      1,
      { putAway: false, url: "http://first.test" },
    ]);
    await reopened.close({ putAway: true });
    await storage.db.updateTable("rooms").set({ put_away_at: 1 }).execute();
    await (await Yard.take(first, "b")).close({ putAway: true });
    expect(await forgetRooms(storage, 1)).toEqual(["a"]);
    expect(await storage.db.selectFrom("records").select("room").distinct().execute()).toEqual([{ room: "b" }]);
    await second.stop();
    await eventually(() => expect(first.peers).toEqual([]));
  });
}
