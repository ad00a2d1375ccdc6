import { expect, test } from "vitest";
import { readCast } from "../../../client/crowd/cast.ts";
import { Corrections, SNAP_CELLS } from "../../../client/crowd/corrections.ts";
import { Motion } from "../../../client/crowd/motion.ts";
import type { Frame } from "../../../host/game/game.ts";
import { Match } from "../../../host/room/match.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { horde, kernel } from "../../support/room.ts";

const cast = readCast(horde);
const ROAD = 60.5;

/** One history: a thing is spawned, and is at each of these distances down the map in turn, one a tick. */
function history(ys: readonly number[], type = "heart"): Snapshot[] {
  const match = new Match({ kernel, pack: horde });
  match.join("Ada");
  match.step();
  match.command({ kind: "spawn", type, x: ROAD, y: 72 });
  match.step();
  const [{ id }] = match.simulation.snapshot().entities(type);
  return ys.map((y) => {
    match.command({ kind: "teleport", target: id, x: ROAD, y });
    match.step();
    return match.simulation.snapshot();
  });
}

const [{ id: THING }] = history([72])[0].entities("heart");

/** Draws frames, and tells where the thing is in each. */
function screen(): (frame: Frame, elapsedSeconds?: number) => number {
  const corrections = new Corrections(cast, horde.capacities.entities);
  return (frame, elapsedSeconds = 0) => {
    const [motion, row] = [new Motion(frame, 0), frame.current.rowOf(THING)!];
    const place = { x: 0, y: 0, z: 0, facing: 0 };
    corrections.take(frame, elapsedSeconds);
    motion.place(row, cast[motion.now.type[row]], place);
    corrections.shift(row, THING, place);
    return place.y;
  };
}

const at = (snapshot: Snapshot): Frame => ({ previous: snapshot, current: snapshot, blend: 1 });
const rollback = (shown: Snapshot, corrected: Snapshot): Frame => ({
  ...at(corrected),
  correction: { shown, corrected },
});

test("a correction does not jump, and has all but faded after a quarter of a second", () => {
  const [draw, [shown], [corrected]] = [screen(), history([72]), history([74])];
  expect(draw(rollback(shown, corrected))).toBeCloseTo(72);
  expect(draw(at(corrected), 0.05)).toBeCloseTo(73, 1);
  expect(74 - draw(at(corrected), 0.2)).toBeLessThan(0.1);
  expect(draw(at(corrected), 0.5)).toBe(74);
});

test("a second correction goes on from where the first had got to", () => {
  const [draw, [first], [second], [third]] = [screen(), history([72]), history([74]), history([71])];
  const halfway = draw(rollback(first, second), 0.05);
  expect(draw(rollback(second, third))).toBeCloseTo(halfway);
});

test("a correction in the middle of a tick does not throw a body backwards", () => {
  const [draw, wrong, right] = [screen(), history([72, 72]), history([72.5, 73.5])];
  draw({ previous: wrong[0], current: wrong[1], blend: 0.25 });
  const correction = { shown: wrong[1], corrected: right[1] };
  expect(draw({ previous: right[0], current: right[1], blend: 0.25, correction })).toBeCloseTo(72);
});

test("a step back in time is smoothed too", () => {
  const [draw, ticks] = [screen(), history([72, 73, 74])];
  draw(at(ticks[2]));
  expect(draw(at(ticks[1]))).toBeCloseTo(74);
  expect(draw(at(ticks[1]), 1)).toBe(73);
});

test("a large jump snaps", () => {
  const far = 72 + SNAP_CELLS + 1;
  expect(screen()(rollback(history([72])[0], history([far])[0]))).toBe(far);
});

test("an id that turns out to be another entity's does not slide", () => {
  const [[shown], [corrected]] = [history([72], "ghoul"), history([74])];
  expect(shown.entity(THING)!.type).toBe("ghoul");
  expect(screen()(rollback(shown, corrected))).toBe(74);
});
