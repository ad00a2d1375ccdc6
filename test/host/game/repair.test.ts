import { describe, expect, test, vi } from "vitest";
import type { LockstepGame } from "../../../host/game/lockstep.ts";
import { describeDesync } from "../../../host/net/desync.ts";
import { expectInStep } from "../../support/in-step.ts";
import { bodyOf, corrupt, horde, SharedRoom, TICK_MS } from "../../support/room.ts";

describe.each(["lockstep", "relay"] as const)("in %s mode", (mode) => {
  async function three() {
    const stage = new SharedRoom(horde, { mode });
    const games = [await stage.join("Ada"), await stage.join("Bo"), await stage.join("Cy")];
    stage.run(2000);
    return { stage, games, victim: games[0] as LockstepGame };
  }

  test("a flipped bit is repaired within a second and named, and nobody else notices", async () => {
    const { stage, games, victim } = await three();
    const { simulation } = victim.replica;
    const entity = bodyOf(victim.snapshot(), 2).id;
    const view = simulation.view(simulation.checkpoint());
    const row = view.column("entities", "id").indexOf(entity);
    const expected = view.column("entities", "z")[row];
    const tick = simulation.tick + 1;
    corrupt(victim, "entities", "z", row, 4);
    stage.run(1000);
    const difference = { table: "entities", column: "z", row, entity, expected, actual: expected ^ 4 };
    expect(victim.status.desyncReports).toEqual([{ tick, difference }]);
    expect(describeDesync(victim.status.desyncReports[0])).toContain(`entities.z of entity ${entity} is 4`);
    expect(stage.reports.at(-1)).toEqual({ kind: "desync", player: 1, report: { tick, difference } });
    expect(games.map(({ status }) => status.desyncs)).toEqual([1, 0, 0]);
    expectInStep(stage, games);
  });

  test.each<[string, (victim: LockstepGame) => void]>([
    ["a tick that jumps", (victim) => corrupt(victim, "room", "tick", 0, 1 << 20)],
    ["a type that does not exist", (victim) => corrupt(victim, "entities", "type", 0, 0x7000_7000)],
    [
      "a row count past the memory",
      ({ replica: { simulation } }) =>
        simulation.tables.forEach(({ address }) => (simulation.memory[address + 3] = 0x20)),
    ],
    [
      "a kernel that traps",
      ({ replica }) => {
        vi.spyOn(replica.simulation, "step").mockImplementation(() => {
          throw new WebAssembly.RuntimeError("unreachable");
        });
      },
    ],
  ])("%s is repaired too", async (_, damage) => {
    const { stage, games, victim } = await three();
    damage(victim);
    stage.run(2000);
    expect(victim.status).toMatchObject({ desyncs: 1, ended: undefined, desyncReports: [{}] });
    expectInStep(stage, games);
  });

  test("a second game in the same process starts with nothing of the first", async () => {
    const [first, second] = [await three(), await three()];
    expect(second.victim.status.confirmedHash).toBe(first.victim.status.confirmedHash);
  });
});

test("a desync that is found long afterwards is compared at its own tick, over several of the room's", async () => {
  const stage = new SharedRoom();
  stage.room.match.addBots(3);
  const ada = await stage.join("Ada");
  stage.run(90 * TICK_MS, TICK_MS);
  const tick = (ada as LockstepGame).replica.simulation.tick + 1;
  corrupt(ada, "room", "seed");
  stage.clock.advance(200 * TICK_MS);
  stage.run(TICK_MS);
  expect(ada.status).toMatchObject({ desyncs: 1, desyncReports: [] });
  stage.run(3 * TICK_MS);
  expect(ada.status.desyncReports).toMatchObject([{ tick, difference: { column: "seed", expected: 7, actual: 6 } }]);
});

test("a client cannot make the room rebuild states or fill its log without limit", () => {
  const stage = new SharedRoom(horde, { guards: { checkpointsPerMinute: 6000 } });
  const client = stage.seatRaw();
  for (let round = 0; round < 20; round++) {
    client.send({ type: "resync", desyncTick: 1 });
    client.send({ type: "report", tick: 1, difference: undefined, fault: `\n${"x".repeat(1000)}` });
    stage.run(TICK_MS);
  }
  expect(
    client
      .all("evidence")
      .map(({ state }) => state.checkpointBytes > 0)
      .filter(Boolean),
  ).toHaveLength(5);
  const logged = stage.reports.flatMap((one) => (one.kind === "desync" ? [one.report.fault] : []));
  expect(logged).toEqual(new Array(5).fill("x".repeat(160)));
});
