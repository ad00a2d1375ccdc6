import { expect, test } from "vitest";
import { UNDECIDED } from "../../../host/net/protocol.ts";
import { packState } from "../../../host/net/state.ts";
import { MAX_BACKLOG_TICKS, Replica, type Desync } from "../../../host/replica/replica.ts";
import { Match } from "../../../host/room/match.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { horde, kernel } from "../../support/room.ts";

/** A replica at tick 0, and the ticks that its room then ran. */
function following(count: number) {
  const match = new Match({ kernel, pack: horde, seed: 5 });
  const { simulation } = match;
  const replica = new Replica(new Simulation(kernel, horde));
  replica.restore(packState(simulation.checkpoint(), simulation.hash()));
  match.addBots(2);
  const ticks = Array.from({ length: count }, () => {
    return { bundle: match.step(), tick: simulation.tick, hash: simulation.hash() };
  });
  return { replica, ticks };
}

function runAll(replica: Replica): number {
  for (let step = 0; step < 10; step++) replica.step();
  return replica.simulation.tick;
}

test("only contiguous ticks are applied, each once", () => {
  const { replica, ticks } = following(4);
  for (const index of [0, 0, 3, 2]) replica.receive(ticks[index]);
  expect(runAll(replica)).toBe(1);
  for (const index of [0, 1]) replica.receive(ticks[index]);
  expect(runAll(replica)).toBe(4);
  expect(replica).toMatchObject({ desyncs: 0, confirmed: { tick: 4, hash: ticks[3].hash } });
});

test("one flipped bit is found at the next tick, which is not confirmed", () => {
  const { replica, ticks } = following(4);
  for (const tick of ticks) replica.receive(tick);
  replica.step();
  replica.simulation.memory[replica.simulation.addressOf("room", "seed")] ^= 1;
  expect(runAll(replica)).toBe(2);
  expect(replica).toMatchObject({ desyncs: 1, needsState: true, confirmed: { tick: 1 } });
});

test("a state repairs damage that no tick has yet brought to light", () => {
  const { replica } = following(0);
  const { simulation } = replica;
  const state = packState(simulation.checkpoint(), simulation.hash());
  simulation.memory[simulation.tables.at(-1)!.address + 3] ^= 0x20;
  replica.restore(state);
  expect(replica.simulation.hash()).toBe(state.hash);
});

test("a state that was outvoted and cannot be read is reported as a fault", () => {
  const desyncs: Desync[] = [];
  const simulation = new Simulation(kernel, horde);
  const replica = new Replica(simulation, { ran: () => {}, desynced: (desync) => desyncs.push(desync) });
  replica.restore(packState(simulation.checkpoint(), simulation.hash()));
  replica.receive({ tick: 1, hash: UNDECIDED, bundle: [] });
  replica.step();
  replica.judge(1, 1n, () => new Uint8Array(3));
  expect(desyncs).toEqual([{ tick: 1, checkpoint: undefined, fault: "the checkpoint is cut short" }]);
});

test("the backlog is bounded", () => {
  const { replica, ticks } = following(MAX_BACKLOG_TICKS + 1);
  for (const tick of ticks) replica.receive(tick);
  expect(replica).toMatchObject({ desyncs: 0, needsState: true, latestTick: 0 });
});

test("a state that claims a huge size is refused before it is decompressed", () => {
  const { replica } = following(0);
  const state = { hash: 0n, checkpointBytes: 0xffffffff, deflated: new Uint8Array() };
  expect(() => replica.restore(state)).toThrow("larger than this pack's");
});
