import { expect, test } from "vitest";
import { Projector } from "../../../client/replay/projector.ts";
import { plainTables, type View } from "../../../client/replay/views.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { horde, kernel } from "../../support/room.ts";

const simulation = new Simulation(kernel, horde);
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Each tick has one event, and position 777 fails. */
function project(length: number) {
  const asked: number[] = [];
  const view = (from: number, position: number): View => {
    if (position === 777) throw new Error("tick 777 fails");
    const events = Array.from({ length: position - from }, (_, index) => ({ tick: from + index + 1 }) as GameEvent);
    return { position, events, hash: "", tickMs: 0, checkpoint: simulation.checkpoint() };
  };
  const first = { ...view(0, 0), setting: structuredClone({ pack: horde, tables: plainTables(simulation.tables) }) };
  const projector = new Projector({ length, loads: [], cutShort: false }, first, (from, to) => {
    asked.push(to);
    return Promise.resolve().then(() => view(from, to));
  });
  const run = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) await settle().then(() => projector.advance(1 / 60));
  };
  return { projector, asked, run };
}

test.each([0.25, 1, 16])("at %d× it keeps pace, and gives each tick's events once", async (speed) => {
  const { projector, run } = project(700);
  projector.speed = speed;
  await run(240);
  expect(Math.abs(projector.position - 40 * speed)).toBeLessThanOrEqual(Math.max(1, speed / 2));
  const ticks = projector.drainEvents().map(({ tick }) => tick);
  expect(ticks).toEqual(Array.from({ length: projector.position }, (_, index) => index + 1));
});

test("of many quick seeks only the first and the last are worked on, and they are silent", async () => {
  const { projector, asked, run } = project(1000);
  projector.toggle();
  for (const position of [900, 800, 700, 30]) projector.seek(position);
  await run(3);
  expect([asked, projector.shown.position, projector.drainEvents()]).toEqual([[900, 30], 30, []]);
});

test("it stops at the end, and plays again from the start", async () => {
  const { projector, run } = project(3);
  await run(60);
  expect([projector.position, projector.playing]).toEqual([3, false]);
  projector.toggle();
  await run(1);
  expect([projector.shown.position, projector.playing]).toEqual([0, true]);
});

test("a tick that fails pauses it with the reason, and a seek elsewhere goes on", async () => {
  const { projector, run } = project(1000);
  projector.seek(775);
  await run(60);
  expect([projector.position, projector.playing, projector.fault]).toEqual([776, false, "tick 777 fails"]);
  projector.step(-1);
  await run(2);
  expect([projector.shown.position, projector.fault]).toEqual([775, undefined]);
});
