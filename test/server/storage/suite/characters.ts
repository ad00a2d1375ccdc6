import { expect, it } from "vitest";
import { adoptPerson, deletePerson, exportPerson } from "../../../../server/storage/people.ts";
import type { Storage } from "../../../../server/storage/storage.ts";
import { asAnother, eventually } from "../backings.ts";
import { faulty, unanswered } from "../faults.ts";
import { addYard, outlastLeases, startHolder, Yard } from "../yard.ts";

const [GUEST, ACCOUNT] = ["guest:1234", 'account:"ann"\0'];

export function testCharacters(fresh: () => Promise<Storage>): void {
  /** Each in a process of its own. */
  async function twoRooms(lookMs = 50) {
    const storage = faulty(await fresh());
    for (const id of ["a", "b"]) await addYard(storage, id);
    const holders = [await startHolder(storage, { lookMs }), await startHolder(asAnother(storage))];
    return { storage, holders, a: await Yard.take(holders[0], "a"), b: await Yard.take(holders[1], "b") };
  }

  async function everything({ db }: Storage): Promise<string> {
    const tables = ["records", "characters", "positions", "presence", "renames", "outbox"] as const;
    return JSON.stringify(await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())));
  }

  it("moves one between rooms with their things, and keeps a place in each", async () => {
    const { a, b } = await twoRooms();
    (await a.join("ann")).act("ann", "put").send("ann", { kind: "move", x: 6.5, y: 2.5 }).run(20);
    const x = a.x("ann");
    (await b.join("ann")).act("ann", "put");
    expect([a.evictions, b.coins("ann"), b.x("ann")]).toEqual([["you have joined from somewhere else"], 3, 2.5]);
    await a.join("ann");
    expect([a.coins("ann"), a.x("ann"), a.chest, b.chest]).toEqual([3, x, 1, 1]);
    expect(x).toBeGreaterThan(6);
  });

  it("frees one from a dead process's room, with what it had stored", async () => {
    const { storage, a, b } = await twoRooms(600_000);
    (await (await a.join("ann")).act("ann", "put").store()).act("ann", "put");
    await outlastLeases(storage);
    expect((await b.join("ann")).coins("ann")).toBe(4);
    await a.store();
    expect(a.isLost).toBe(true);
  });

  it("frees one whom the room refused, or whose check-out was never answered", async () => {
    const { storage, holders, a, b } = await twoRooms();
    await a.keeper.checkOut("ann");
    a.keeper.giveBack("ann");
    await b.join("ann");
    storage.fault = unanswered;
    await expect(a.keeper.checkOut("bo")).rejects.toThrow("the line went dead");
    storage.fault = undefined;
    await b.join("bo");
    await holders[0].evict("bo", "you are banned");
    expect(b.evictions).toEqual(["you are banned"]);
    expect(await storage.db.selectFrom("presence").select("identity").execute()).toEqual([{ identity: "ann" }]);
  });

  it("adopts a guest who is playing, with what they own in running and in closed rooms", async () => {
    const { storage, holders, a, b } = await twoRooms();
    await (await b.join(GUEST)).act(GUEST, "build").close();
    (await a.join(GUEST)).act(GUEST, "build").act(GUEST, "put");
    const refusal = () => Promise.reject(new Error("refused"));
    await expect(adoptPerson(storage, GUEST, ACCOUNT, refusal)).rejects.toThrow("refused");
    expect(await adoptPerson(storage, GUEST, ACCOUNT)).toEqual({ moved: ["yard"], kept: [] });
    for (const room of [a, await Yard.take(holders[1], "b")]) {
      await (await room.join(ACCOUNT)).store();
      expect([room.coins(ACCOUNT), room.state.entities("hut")[0].player]).toEqual([4, room.player(ACCOUNT)]);
    }
    expect(await everything(storage)).not.toContain(GUEST);
    await a.join("guest:5678");
    expect(await adoptPerson(storage, "guest:5678", ACCOUNT)).toEqual({ moved: [], kept: ["yard"] });
    expect((await a.join(ACCOUNT)).coins(ACCOUNT)).toBe(4);
  });

  it("exports all of somebody's data, and deletes every trace of them", async () => {
    const { storage, a, b } = await twoRooms();
    await (await b.join(GUEST, "Zelda")).act(GUEST, "build").close({ putAway: true });
    await (await (await a.join("bo")).join(GUEST, "Zelda")).act(GUEST, "build").store();
    expect(await exportPerson(storage, GUEST)).toMatchObject({
      characters: [{ game: "yard", name: "Zelda", shared: { items: { coin: 5 } } }],
      positions: [{ room: "a" }, { room: "b" }],
    });
    await deletePerson(storage, GUEST);
    await eventually(async () => expect(await everything((await a.store(), storage))).not.toMatch(/guest:|Zelda/));
    expect([a.evictions, a.state.entities("hut").length]).toEqual([["your data is being deleted"], 1]);
    expect((await exportPerson(storage, "bo")).characters).toHaveLength(1);
  });
}
