import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Frame } from "../../../host/game/game.ts";
import { MAX_BACKLOG_TICKS } from "../../../host/replica/replica.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { SharedRoom, TICK_MS } from "../../support/room.ts";

const momentOf = ({ previous, current, blend }: Frame): number =>
  previous.tick + (current.tick - previous.tick) * blend;

test("under jitter the picture moves at a steady rate, between neighbouring ticks", async () => {
  const stage = new SharedRoom();
  const delays = fc.sample(fc.noBias(fc.integer({ min: 20, max: 170 })), { seed: 4, numRuns: 400 });
  stage.delayMs = () => delays.pop() ?? 0;
  const game = await stage.join("Ada");
  stage.run(4000);
  const frames = Array.from({ length: 1000 }, () => {
    stage.clock.advance(20);
    return game.update();
  });
  const steps = frames.slice(1).map((frame, index) => (momentOf(frame) - momentOf(frames[index])) / 0.2);
  expect(frames.every(({ previous, current }) => current.tick === previous.tick + 1)).toBe(true);
  expect(Math.max(...steps)).toBeLessThan(1.21);
  expect(steps.filter((step) => step < 0.79).length).toBeLessThan(10);
  expect(stage.tick - momentOf(frames[999])).toBeLessThan(3);
});

test("at two frames a second it keeps up, and every event comes once", async () => {
  const stage = new SharedRoom();
  const [smooth, slow] = [await stage.join("Ada"), await stage.join("Bo")];
  const joinedAt = stage.tick;
  stage.games.pop();
  stage.room.match.addBots(3);
  for (let frame = 0; frame < 40; frame++) {
    stage.run(500);
    expect(slow.update().current.tick).toBe(stage.tick);
  }
  const expected = smooth.drainEvents().filter(({ tick }) => tick > joinedAt);
  expect(expected.length).toBeGreaterThan(3);
  expect(slow.drainEvents().filter(({ tick }) => tick <= smooth.snapshot().tick)).toEqual(expected);
  expect(slow.drainEvents()).toEqual([]);
});

test("catching up is spread over frames", async ({ onTestFinished }) => {
  const stage = new SharedRoom();
  const game = await stage.join("Ada");
  stage.clock.advance(200 * TICK_MS);
  const hash = Reflect.get(Simulation.prototype, "hash");
  const costly = vi.spyOn(Simulation.prototype, "hash").mockImplementation(function (this: Simulation) {
    stage.clock.stall(5);
    return hash.call(this);
  });
  onTestFinished(() => costly.mockRestore());
  const startedAt = stage.clock.now();
  const { previous, current } = game.update();
  expect(stage.clock.now() - startedAt).toBeLessThanOrEqual(255);
  expect(current.tick).toBe(previous.tick + 1);
  expect(current.tick).toBeLessThan(100);
  stage.run(5000);
  expect(stage.tick - game.snapshot().tick).toBeLessThanOrEqual(1);
});

test("a page that was hidden for long keeps its seat, and takes a new state", async () => {
  const stage = new SharedRoom();
  const game = await stage.join("Ada");
  stage.clock.advance(2 * MAX_BACKLOG_TICKS * TICK_MS);
  stage.run(3.5 * TICK_MS);
  expect(game.status).toMatchObject({ confirmedTick: stage.tick, desyncs: 0, ended: undefined });
  expect(game.snapshot().player(game.playerId)?.present).toBe(true);
});

test("a desync is counted, and play goes on from the room's state", async () => {
  const stage = new SharedRoom();
  const game = await stage.join("Ada");
  const { simulation } = stage.room.match;
  simulation.memory[simulation.addressOf("room", "seed")] ^= 1;
  stage.run(20.5 * TICK_MS);
  expect(game.status).toMatchObject({ confirmedTick: stage.tick, desyncs: 1, ended: undefined });
});
