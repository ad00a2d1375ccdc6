import { describe, expect, it } from "vitest";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const pack = compiled(
  new Map([
    ["room.txt", "........\n".repeat(8)],
    [
      "game.yaml",
      `
game: { id: rooms, capacity: { entities: 6 } }
player: { type: guest, start: door }
playerVariables: { visits: 0 }
locations: { hall: { map: room.txt }, loft: { map: room.txt } }
markers: { door: { location: hall, at: [1.5, 1.5] } }
placements:
  hallClock: { type: clock, location: hall, at: [6, 6] }
  loftClock: { type: clock, location: loft, at: [6, 6], z: 2.5 }
actions: { sign: { do: { set: player.visits += 1 } }, hurry: { do: { boost: speed, by: 100%, for: 3s } } }
types:
  guest: { body: { speed: 3 }, health: 5 }
  clock: { variables: { chimes: 0 }, timers: { chime: { every: 1s, do: { set: self.chimes += 1 } } } }
  pebble: {}
`,
    ],
  ]),
);
const pebble = { kind: "spawn", type: "pebble", x: 4, y: 4 };
const clocks = (game) => ["hall", "loft"].map((id) => game.state.location(id).clock);
const chimes = (game) => ["hallClock", "loftClock"].map((id) => game.entity(id).variables.chimes);

describe("the entity pool", () => {
  it("gives out the lowest free slot, with an id that is never reused", async () => {
    const game = (await Playthrough.start(pack)).send(pebble).send(pebble).send(pebble).run();
    game.send({ kind: "remove", target: 4 }).send({ kind: "remove", target: 3 }).run();
    game.send(pebble).run();
    expect(Array.from(game.state.column("entities", "id"))).toEqual([1, 2, 6, 0, 5]);
    expect(game.state.entity(3)).toBeUndefined();
    expect(game.send({ kind: "remove", target: 3 }).run().events("refused")[0].name).toBe("there is no such entity");
  });

  it("leaves nothing behind of a removed entity", async () => {
    const game = (await Playthrough.start(pack)).run();
    const size = game.simulation.checkpoint().length;
    game.send(pebble).run().send({ kind: "remove", target: 3 }).run();
    expect(game.simulation.checkpoint().length).toBe(size);
  });

  it("refuses with one event when it is full", async () => {
    const game = await Playthrough.start(pack);
    for (let count = 0; count < 9; count++) game.send(pebble);
    expect(game.run().state.entityCount).toBe(6);
    expect(game.events("full").map(({ name }) => name)).toEqual(["entities"]);
  });
});

describe("locations", () => {
  it("run side by side while each has a player, and an empty one sleeps and keeps its state", async () => {
    const game = (await Playthrough.start(pack)).run(10);
    expect(clocks(game)).toEqual([0, 0]);
    game.join(1).join(2).run(20);
    expect([clocks(game), chimes(game)]).toEqual([
      [20, 0],
      [2, 0],
    ]);
    game.send({ kind: "teleport", target: game.body(2).id, location: "loft", x: 1.5, y: 1.5 });
    for (const player of [1, 2]) game.send({ kind: "move", x: 4.5, y: 1.5 }, player);
    game.run(20);
    expect([clocks(game), chimes(game)]).toEqual([
      [40, 20],
      [4, 2],
    ]);
    // The two stand on the same point of different locations, and do not push each other.
    for (const player of [1, 2]) expect(game.body(player).x).toBeCloseTo(4.5, 1);
    const asleep = game.send({ kind: "leave" }, 2).run().entity("loftClock");
    expect(game.run(50).entity("loftClock")).toEqual(asleep);
    expect(asleep.z).toBe(2.5);
    expect(clocks(game)).toEqual([91, 20]);
  });

  it("can be kept running with no players", async () => {
    const game = (await Playthrough.start(pack)).send({ kind: "keepRunning", location: "loft", running: true }).run(30);
    expect(chimes(game)).toEqual([0, 3]);
  });

  it("carry a traveller's deadlines over to their own clock", async () => {
    const game = (await Playthrough.start(pack)).join().run(100).send({ kind: "act", action: "hurry" }, 1).run(10);
    game.send({ kind: "teleport", target: game.body().id, location: "loft", x: 1, y: 1 }).run(15);
    expect(game.body().boosts.speed).toBe(100);
    expect(game.run(10).body().boosts.speed).toBe(0);
  });
});

describe("a player's record", () => {
  it("outlives the body and the connection, until somebody else takes the id", async () => {
    const game = (await Playthrough.start(pack)).join().run().send({ kind: "act", action: "sign" }, 1);
    game.send(pebble, 1).send({ kind: "leave" }, 1).run();
    expect(game.state.player(1)).toMatchObject({ present: false, body: 0, variables: { visits: 1 } });
    game.send({ kind: "join", name: "Zoë 夜", resume: true }, 1).run();
    expect(game.state.player(1)).toMatchObject({ present: true, name: "Zoë 夜", variables: { visits: 1 } });
    expect(game.state.ownedBy(1)).toHaveLength(2);
    game.send({ kind: "leave" }, 1).join().run();
    expect(game.state.player(1).variables.visits).toBe(0);
    expect(game.state.ownedBy(1)).toEqual([game.body().id]);
  });
});
