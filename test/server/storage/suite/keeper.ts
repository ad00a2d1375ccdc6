import { expect, it } from "vitest";
import { findRoom } from "../../../../server/storage/rooms.ts";
import type { Storage } from "../../../../server/storage/storage.ts";
import { asAnother, eventually } from "../backings.ts";
import { failing, faulty, gate, unanswered } from "../faults.ts";
import { addYard, startHolder, Yard } from "../yard.ts";

export function testKeeper(fresh: () => Promise<Storage>): void {
  async function setUp() {
    const storage = faulty(await fresh());
    await addYard(storage, "a");
    const holder = await startHolder(storage, { outbox: true });
    const room = await (await (await Yard.take(holder, "a")).join("ann")).store();
    return { storage, holder, room };
  }

  it("stores a world of many batches, with what was removed, and its exact tick at shutdown", async () => {
    const { holder, room } = await setUp();
    for (let hut = 0; hut < 1200; hut++) {
      room.match.command({ kind: "spawn", type: "hut", x: hut % 30, y: 9 });
      if (hut % 100 === 0) room.run();
    }
    await room.run().store();
    for (const { id } of room.state.entities("hut").slice(0, 600)) {
      room.match.command({ kind: "remove", target: id });
      room.run();
    }
    expect(await room.close()).toBe(true);
    const { state } = await Yard.take(holder, "a");
    expect([state.entities("hut").length, state.tick]).toEqual([600, room.state.tick]);
  });

  it("has one flush in flight, and merges the later ones", async () => {
    const { storage, holder, room } = await setUp();
    const [before, started, slow] = [room.keeper.flushes, gate(), gate()];
    storage.fault = (commit) => (started.open(), slow.opened.then(() => commit()));
    room.act("ann", "put").capture();
    await started.opened;
    for (let more = 0; more < 3; more++) room.act("ann", "put").capture();
    expect(room.keeper.flushLagMs).toBeGreaterThan(0);
    slow.open();
    await room.store();
    expect(room.keeper.flushes - before).toBe(2);
    await room.close();
    expect((await Yard.take(holder, "a")).chest).toBe(4);
  });

  it("stores nothing of a flush that fails, says so, and goes on trying after the bound of a shutdown", async () => {
    const { storage, holder, room } = await setUp();
    storage.fault = failing;
    room.act("ann", "put").capture();
    await eventually(() => expect(holder.health()).toMatchObject({ ok: false, reason: "the disk is full" }));
    expect(await storage.db.selectFrom("outbox").selectAll().execute()).toEqual([]);
    expect((await storage.db.selectFrom("characters").select("shared").execute())[0].shared).toContain('"coin":5');
    expect(await room.act("ann", "put").close({ withinMs: 1 })).toBe(false);
    storage.fault = undefined;
    const reopened = await (await eventually(() => Yard.take(holder, "a"))).join("ann");
    expect([reopened.chest, reopened.coins("ann"), holder.health().ok]).toEqual([2, 3, true]);
  });

  it("repeats no event, and overwrites no later stay, when the answer to a commit is lost", async () => {
    const { storage, room } = await setUp();
    const other = { ...asAnother(storage), db: storage.real };
    await addYard(other, "b");
    const next = await Yard.take(await startHolder(other), "b");
    storage.fault = unanswered;
    room.act("ann", "put");
    await (await next.join("ann")).act("ann", "put").act("ann", "put").store();
    storage.fault = undefined;
    await room.store();
    expect(room.keeper.failedFlushes).toBeGreaterThan(0);
    expect((await storage.db.selectFrom("characters").select("shared").execute())[0].shared).toContain('"coin":2');
    expect(await storage.db.selectFrom("presence").select("room").execute()).toEqual([{ room: "b" }]);
    expect(await storage.db.selectFrom("outbox").select("room").execute()).toEqual([{ room: "a" }]);
  });

  it("writes for an idle world only to keep its mark ahead", async () => {
    const { storage, holder, room } = await setUp();
    await holder.evict("ann", "bedtime");
    await room.store();
    const before = room.keeper.flushes;
    for (let second = 0; second < 60; second++) {
      room.run(10).capture();
      await new Promise(setImmediate);
    }
    await room.store();
    expect(room.keeper.flushes - before).toBeLessThanOrEqual(2);
    await room.keeper.close({ failed: true });
    expect((await findRoom(storage, "a"))?.tick).toBeGreaterThan(room.state.tick);
  });
}
