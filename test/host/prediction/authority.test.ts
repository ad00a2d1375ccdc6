// What the room makes of inputs, whatever the client does.
import { describe, expect, test } from "vitest";
import type { OwnBody } from "../../../host/game/game.ts";
import { distanceBetween } from "../../../host/prediction/easing.ts";
import { MAX_CREDITS } from "../../../host/room/input-queue.ts";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { packCommand } from "../../../host/simulation/commands.ts";
import type { LockstepGame } from "../../../host/game/lockstep.ts";
import { course, MODES, SOUTH, SPEED, STILL, Track } from "../../support/course.ts";

const TICK_MS = 1000 / 30;
const TICKS = 90;
const STEP = SPEED / 30;

/** Sends so many inputs to go south in each tick, and gives how far the body goes in all. */
function distanceWith(track: Track, countAt: (tick: number) => number): number {
  const { session } = track.game as LockstepGame;
  const from = track.witness.body().y;
  for (let tick = 0, sequence = 100; tick < TICKS; tick++) {
    for (let count = countAt(tick); count > 0; count--) {
      session.submit(packCommand(course, 1, { kind: "input", sequence: sequence++, ...SOUTH }), () => 0);
    }
    track.run(TICK_MS, TICK_MS);
  }
  track.run(1000, 100);
  return track.witness.body().y - from;
}

function longestMove(bodies: readonly OwnBody[]): number {
  return Math.max(...bodies.slice(1).map((body, at) => distanceBetween(body, bodies[at])));
}

/** Ada shoots ten times at Bo, as she sees him, while he runs across her view. It gives how many hit. */
async function hits(track: Track): Promise<number> {
  const bo = await track.join("Bo");
  track.hold(STILL, 500);
  const target = track.witness.body(2).entity;
  track.command({ kind: "teleport", target: track.witness.body().entity, x: 2.5, y: 30 });
  track.command({ kind: "teleport", target, x: 12.5, y: 14 });
  bo.control?.(SOUTH);
  track.hold(STILL, 1500);
  for (let shot = 0; shot < 10; shot++) {
    const { previous, current, blend } = track.frame;
    const [from, to] = [previous.entity(target)!, current.entity(target)!];
    const yaw = Math.atan2(from.y + (to.y - from.y) * blend - track.own.y, to.x - track.own.x);
    track.hold({ ...STILL, yaw, pitch: -0.05, fire: true }, 0);
    track.hold({ ...STILL, yaw: 0 }, 230);
  }
  track.hold(STILL, 500);
  const shots = track.witness.events.filter(({ kind }) => kind === "shot");
  expect(shots).toHaveLength(10);
  return shots.filter(({ other }) => other === target).length;
}

describe.each(MODES)("in a %s room", (mode) => {
  test("a client that sends inputs twice as fast, or hoards them, gains no more than its credits", async () => {
    const track = new Track(mode);
    track.game = await track.join("Ada", { predict: false });
    const honest = distanceWith(track, () => 1);
    expect(honest).toBeGreaterThan((TICKS - MAX_CREDITS) * STEP);
    for (const [everyTicks, count] of [
      [1, 2],
      [5, 12],
      [20, 40],
    ]) {
      const cheated = distanceWith(track, (tick) => (tick % everyTicks === 0 ? count : 0));
      expect(cheated).toBeGreaterThan(honest / 3);
      expect(cheated).toBeLessThanOrEqual(honest + MAX_CREDITS * STEP);
    }
    expect(track.witness.body().y).toBeLessThan(90);
    expect(track.game.status.reconnects).toBe(0);
  });

  test("a player who falls silent at a run coasts to a stop", async () => {
    const track = await Track.open(mode);
    track.hold(SOUTH, 1000);
    const { y } = track.own;
    track.clock.advance(2000);
    expect(track.witness.body()).toMatchObject({ velocityX: 0, velocityY: 0 });
    expect(track.witness.body().y - y).toBeGreaterThan(STEP);
    expect(track.witness.body().y - y).toBeLessThan(2);
  });

  test("a body that is knocked aside is eased to its true place, and one that is teleported jumps", async () => {
    const track = await Track.open(mode);
    track.hold(SOUTH, 1000);
    const { entity: target, x, y } = track.witness.body();
    track.game.submit({ kind: "act", action: "blast", x: x - 2, y: y + 1.5 });
    const knocked = [...track.hold(SOUTH, 1000), ...track.hold(STILL, 1500)];
    expect(track.game.status.prediction.corrections).toBeGreaterThan(0);
    expect(longestMove(knocked)).toBeLessThan(0.4);
    const rest = track.witness.body();
    expect(rest.x).toBeGreaterThan(x + 1);
    expect(track.own).toMatchObject({ x: rest.x, y: rest.y });
    track.command({ kind: "teleport", target, x: 10, y: 40 });
    expect(new Set(track.hold(STILL, 600).map((body) => body.x))).toEqual(new Set([rest.x, 10]));
  });

  test("shots at a running player, as drawn, hit at a round trip of 200 ms", async () => {
    expect(await hits(await Track.open(mode, { jitterMs: 10 }))).toBe(10);
  });
});

test("the same shots miss if they are judged by the present", async () => {
  const track = await Track.open("lockstep");
  const [seat] = track.room.authority.lineup.seats.all();
  const queue = seat.queue.bind(seat);
  seat.queue = ({ kind, words }, tick = 0) =>
    queue({ kind, words: words[5] & Buttons.fire ? words.with(6, tick - 1) : words }, tick);
  expect(await hits(track)).toBe(0);
});
