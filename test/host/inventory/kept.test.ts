import { describe, expect, it } from "vitest";
import { carriedOf, ELSEWHERE, looseAt, openedOf, queueOf, wieldedBy } from "../../../host/inventory/views.ts";
import { campPack } from "../../assembly/inventory/camp.ts";
import { Broadcast } from "../../support/views.ts";
import { Playthrough } from "../../support/yaml-pack.ts";
import { Stored } from "../persistence/stored.ts";

const FURNISHED = {
  "start: home }": `start: home, on: { create: [{ give: axe }, { give: log, count: 13 }, { give: cap }] } }
placements: { chest: { type: chest, at: [11, 10] }, tree: { type: tree, at: [10, 11] } }`,
};
const quick = (from: number) => ({ kind: "moveStack", from, to: ELSEWHERE }) as const;
const spelled = (slots) => slots.map(({ stack }) => (stack ? `${stack.count} ${stack.item.id}` : "-")).join(", ");

describe("a restart", () => {
  it.each([
    ["the same pack", {}],
    [
      "a pack with more items and recipes",
      { "items:": "items:\n  a: { name: A }", "recipes:": "recipes:\n  a: { takes: {}, gives: { a: 1 } }" },
    ],
  ])("with %s keeps slots, armour, the queue, containers, lots and nodes", (_, changes) => {
    const room = new Stored(campPack(FURNISHED)).join("ann").run(2);
    const use = (id: string) => ({ kind: "use", target: room.state.entity(id).id }) as const;
    const reader = () => ({ pack: room.match.pack, snapshot: room.state, player: room.seats.get("ann").player });
    for (const intent of [
      ...[quick(3), use("chest"), quick(1), use("tree"), { kind: "drop", slot: 2, count: 2 }],
      ...[
        { kind: "moveStack", from: 0, to: 1 },
        { kind: "select", slot: 1 },
        { kind: "craft", recipe: "plank", count: 3 },
      ],
    ] as const)
      room.send("ann", intent).run();

    room
      .restart(campPack({ ...FURNISHED, ...changes }))
      .join("ann")
      .run();
    const { slots, armour } = carriedOf(reader());
    expect([spelled(slots), spelled(armour), wieldedBy(reader()).id]).toEqual([
      "-, 1 axe, 2 log, -",
      "-, 1 cap",
      "axe",
    ]);
    expect(queueOf(reader())).toMatchObject([{ recipe: "plank", count: 3 }]);
    expect(looseAt(room.match.pack, room.state, room.state.entities("sack")[0].id)).toMatchObject({
      item: { id: "log" },
      count: 2,
    });
    expect(room.state.row("entities", "gathered", room.state.rowOf(use("tree").target))[0]).toBe(1);
    room.send("ann", use("chest")).run(15);
    expect(spelled(openedOf(reader()).slots)).toBe("10 log, -, -");
    expect(room.state.player(reader().player).items).toMatchObject({ log: 2, plank: 9 });
  });
});

it("in a replicated room others see only what is selected, and only openers see into a container", async () => {
  const pack = campPack(FURNISHED);
  const game = (await Playthrough.start(pack)).join(1).join(2).run();
  const room = new Broadcast(game, { radius: 16, bytes: 100_000 });
  const [own, other] = [room.watch(1), room.watch(2)];
  game.send({ kind: "use", target: game.entity("chest").id }, 1).send(quick(1), 1);
  game.send({ kind: "craft", recipe: "plank" }, 1);
  room.run();
  const seenBy = ({ state }) => ({ pack, snapshot: state, player: 1 });
  expect([spelled(openedOf(seenBy(own)).slots), queueOf(seenBy(own)).length]).toEqual(["10 log, -, -", 1]);
  expect([openedOf(seenBy(other)), queueOf(seenBy(other))]).toEqual([undefined, []]);
  expect([spelled(carriedOf(seenBy(other)).slots), wieldedBy(seenBy(other)).id]).toEqual(["-, -, -, -", "axe"]);
  expect(Array.from(other.state.column("players", "openCount")).filter(Boolean)).toEqual([]);
  expect([own, other].map(({ state }) => state.column("stacks", "count").length)).toEqual([0, 0]);
});
