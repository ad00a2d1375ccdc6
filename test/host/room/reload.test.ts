import { expect, it } from "vitest";
import { Match } from "../../../host/room/match.ts";
import { bodyOf, kernel, SharedRoom } from "../../support/room.ts";
import { fieldFiles, compiled } from "../../support/yaml-pack.ts";

function version({ game = "id: test", speed = 2, more = "" } = {}) {
  const base = `
game: { ${game} }
locations: { field: { map: field.txt } }
player: { type: walker, start: home }
markers: { home: { at: [2.5, 2.5] } }
roomVariables: { score: 0 }
types: { walker: { body: { speed: ${speed} }, health: 10 }, stone: {} }`;
  return compiled(fieldFiles(more, { "base.yaml": base }));
}

it("gives every client the new pack, and keeps the state and the seats", async () => {
  const stage = new SharedRoom(version());
  const games = [await stage.join("Ann"), await stage.join("Bo", { spectate: true })];
  stage.room.match.command({ kind: "setVariable", variable: "score", value: 7 });
  const next = version({ game: "id: test, tickRate: 20", speed: 8, more: "roomVariables: { added: 3 }" });
  stage.room.reload(next);
  stage.run(200);
  games[0].submit({ kind: "move", x: 12.5, y: 2.5 });
  const tick = stage.tick;
  stage.run(2000);
  expect(stage.tick - tick).toBe(40);
  for (const game of games) {
    expect(game.pack.fingerprint).toBe(next.fingerprint);
    expect(["score", "added"].map((name) => game.snapshot().variable(name))).toEqual([7, 3]);
    expect(bodyOf(game.snapshot(), 1).x).toBeCloseTo(12.5, 1);
    expect(game.status).toMatchObject({ desyncs: 0, ended: undefined });
  }
});

it("gives the new pack to a player who was away during the reload", async () => {
  const stage = new SharedRoom(version());
  let line = stage.connect();
  const game = await stage.join("Ann", { connect: () => (line = stage.connect()) });
  line.close("the line dropped");
  stage.room.reload(version({ speed: 8 }));
  stage.run(8000);
  expect(game.pack.fingerprint).toBe(stage.room.pack.fingerprint);
  expect(game.status).toMatchObject({ connection: "connected", reconnects: 1, desyncs: 0 });
});

it("sends no pack to a client that has it", async () => {
  const stage = new SharedRoom(version());
  const [first, second] = [await stage.join("Ann"), await stage.join("Bo", { pack: version() })];
  expect(second.pack.fingerprint).toBe(first.pack.fingerprint);
  expect(second.status.bytesReceived).toBeLessThan(first.status.bytesReceived - stage.room.packBytes.length / 2);
});

it("moves a placement that was moved, leaves the others, and does not double one that is adopted", () => {
  const placed = (x: number, more = "") =>
    version({ more: `placements: { a: { type: stone, at: [${x}, 1] }, b: { type: stone, at: [9, 9] }${more} }` });
  const match = new Match({ kernel, pack: placed(1) });
  match.command({ kind: "teleport", target: 2, x: 20, y: 20 });
  match.command({ kind: "spawn", type: "stone", x: 5, y: 5 });
  match.step();
  match.reload(placed(4, ", c: { type: stone, at: [5, 5] }"), new Map([[3, "c"]]));
  const stones = match.simulation.snapshot().entities();
  expect(stones.map(({ authoredId, id, x }) => [authoredId, id, x]).sort()).toEqual([
    ["a", 4, 4],
    ["b", 2, 20],
    ["c", 3, 5],
  ]);
});

it("changes nothing when the new pack cannot take the game", async () => {
  const stage = new SharedRoom(version());
  await stage.join("Ann");
  await stage.join("Bo");
  const { pack } = stage.room;
  expect(() => stage.room.reload(version({ game: "id: other" }))).toThrow("needs a restart");
  expect(() => stage.room.reload(version({ game: "id: test, capacity: { players: 1 }" }))).toThrow("player 2 is in");
  stage.run(500);
  expect([stage.room.pack, stage.room.ended]).toEqual([pack, undefined]);
});

it("applies a source's commands at the next tick, and drops a source that throws", () => {
  const stage = new SharedRoom(version());
  const { match } = stage.room;
  match.addSource({ name: "the bad one", ticked: (turn) => turn.submit({ kind: "spawn", type: "x", x: 1, y: 1 }) });
  match.addSource({
    name: "the good one",
    ticked: (turn) => turn.submit({ kind: "setVariable", variable: "score", value: turn.snapshot().tick }),
  });
  stage.run(500);
  expect(match.simulation.snapshot().variable("score")).toBe(stage.tick - 1);
  expect(stage.reports).toEqual([
    {
      kind: "fault",
      tick: 1,
      message: `the bad one failed and is disabled: spawn: type "x" is not among the pack's types`,
    },
  ]);
});
