import { describe, expect, test } from "vitest";
import type { OwnBody } from "../../../host/game/game.ts";
import { joinGame } from "../../../host/game/join.ts";
import type { Clock } from "../../../host/net/clock.ts";
import type { Mode } from "../../../host/net/protocol.ts";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { CommandError } from "../../../host/simulation/commands.ts";
import { course, coursePack, EAST, SOUTH, SPEED, STILL, Track, Witness } from "../../support/course.ts";
import { kernel, SharedRoom, Stage } from "../../support/room.ts";

const changes = (bodies: readonly OwnBody[], of: (body: OwnBody) => number): number[] =>
  bodies.slice(1).map((body, at) => of(body) - of(bodies[at]));

/** Of the true body, to within the tick that the frames may end on either side of. */
function expectFullSpeed(track: Track, seconds: number, frameMs?: number): void {
  const from = track.witness.body().y;
  track.hold(SOUTH, seconds * 1000, frameMs);
  expect(Math.abs(track.witness.body().y - from - SPEED * seconds)).toBeLessThan(1.01 * (SPEED / 30));
}

function expectInPlace(track: Track): void {
  track.hold(STILL, 2000);
  const { x, y, z } = track.witness.body();
  expect(track.own).toMatchObject({ x, y, z, speed: 0 });
}

test.each<[Mode, number, number]>([
  ["lockstep", 2, 30],
  ["lockstep", 240, 60],
  ["relay", 9, 60],
  ["replicated", 2, 60],
  ["replicated", 144, 30],
])("in a %s room at %i frames and %i ticks a second, a player walks at full speed", async (mode, frames, tickRate) => {
  const track = await Track.open(mode, { pack: coursePack(tickRate) });
  track.hold(SOUTH, 2500, 1000 / frames);
  const { corrections } = track.game.status.prediction;
  expectFullSpeed(track, 2, 1000 / frames);
  expect(track.game.status).toMatchObject({ reconnects: 0, prediction: { corrections } });
});

// A relay room's client steers just as a lockstep room's does.
describe.each<Mode>(["lockstep", "replicated"])("in a %s room", (mode) => {
  test("a key shows within a tick, and the body then moves evenly", async () => {
    const track = await Track.open(mode);
    const { y } = track.own;
    expect(track.hold(SOUTH, 50).at(-1)?.y).toBeGreaterThan(y);
    track.hold(SOUTH, 1000);
    for (const move of changes(track.hold(SOUTH, 1000), (body) => body.y)) expect(move).toBeCloseTo(SPEED / 60, 2);
  });

  test("an idle player sends no inputs, standing or crouched", async () => {
    const track = await Track.open(mode);
    for (const controls of [STILL, { ...STILL, yaw: 1, crouch: true }]) {
      track.hold({ ...controls, forward: 1 }, 200);
      track.hold(controls, 1500);
      const { length } = track.witness.inputs;
      track.hold(controls, 1000);
      expect(track.witness.inputs).toHaveLength(length);
    }
    expect([track.own.crouched, track.witness.body().crouched]).toEqual([true, true]);
  });

  test("an order walks the body smoothly while the player looks around, until they move", async () => {
    const track = await Track.open(mode);
    track.game.submit({ kind: "move", x: 2.5, y: 60 });
    const bodies = Array.from({ length: 150 }, (_, frame) => track.hold({ ...STILL, yaw: frame / 50 }, 0)).flat();
    const moves = changes(bodies, (body) => body.y);
    expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
    for (const move of moves.slice(-60)) expect(move).toBeCloseTo(SPEED / 60, 1);
    track.hold(SOUTH, 100);
    expectInPlace(track);
    expect(track.own.y).toBeLessThan(25);
  });

  test("a body that an order walks to its goal arrives with no lurch", async () => {
    const track = await Track.open(mode);
    track.game.submit({ kind: "move", x: 2.5, y: 9.5 });
    const moves = changes(track.hold(STILL, 1600), (body) => body.y);
    expect(Math.max(...moves)).toBeLessThan((1.25 * SPEED) / 60);
    expect(track.own.y).toBeCloseTo(9.5, 0);
  });

  test("after the line has stalled for three seconds, inputs are soon on time again", async () => {
    const track = await Track.open(mode, { pack: coursePack(60) });
    track.hold(SOUTH, 500);
    const until = track.clock.now() + 3000;
    track.delayMs = () => Math.max(100, until - track.clock.now());
    track.hold(SOUTH, 7000);
    const { corrections } = track.game.status.prediction;
    expectFullSpeed(track, 1);
    expect(track.own.y - track.witness.body().y).toBeLessThan(SPEED * 0.15);
    expect(track.game.status).toMatchObject({ reconnects: 0, prediction: { corrections } });
  });

  test("inputs that a lost connection did not carry are never applied, and other commands are", async () => {
    const track = await Track.open(mode);
    const { y } = track.witness.body();
    track.losing = true;
    track.hold(SOUTH, 200);
    track.game.submit({ kind: "act", action: "shout" });
    track.hold(SOUTH, 200);
    track.losing = false;
    track.cut?.();
    expectInPlace(track);
    expect([track.own.y, track.game.status.reconnects]).toEqual([y, 1]);
    expect(track.witness.events.filter(({ name }) => name === "shouted")).toHaveLength(1);
    track.hold(SOUTH, 1000);
    expectFullSpeed(track, 1);
  });
});

test.each([0.98, 1.02])("a clock that runs at %f of the room's causes no corrections", async (rate) => {
  const stage = new SharedRoom(course);
  const witness = new Witness(stage.room);
  const clock: Clock = { now: () => stage.clock.now() * rate, after: (ms, run) => stage.clock.after(ms / rate, run) };
  stage.delayMs = () => 100;
  const game = await stage.settle(joinGame({ kernel, clock, connect: () => stage.connect(), name: "Ada" }));
  stage.games.push(game);
  for (let second = 0; second < 20; second++) {
    game.control?.({ ...SOUTH, forward: second % 8 < 4 ? 1 : -1 });
    stage.run(1000);
  }
  expect(witness.inputs.length).toBeGreaterThan(590);
  expect(game.status.prediction.corrections).toBe(0);
});

test("a press that lasts one frame of 240 counts once, and a shot keeps the aim that it had", async () => {
  const track = await Track.open("lockstep");
  for (let press = 0; press < 8; press++) {
    track.hold({ ...STILL, strafe: 1, jump: true, fire: true, yaw: Math.PI }, 0, 1000 / 240);
    track.hold(STILL, 200, 1000 / 240);
  }
  const pressed = track.witness.inputs.map(({ words }) => words.slice(2, 6)).filter((words) => words.some(Boolean));
  expect(pressed).toEqual(Array(8).fill([254, 32768, 0, Buttons.jump | Buttons.fire]));
});

test("steps and crouching are eased", async () => {
  const track = await Track.open("lockstep");
  const bodies = [...track.hold(EAST, 900), ...track.hold({ ...STILL, crouch: true }, 1000)];
  const moves = changes(bodies, ({ z, eyes }) => z + eyes);
  expect(Math.max(...moves)).toBeLessThan(0.08);
  expect(Math.min(...moves)).toBeGreaterThan(-0.2);
  expect(track.own).toMatchObject({ z: track.witness.body().z, eyes: track.witness.body().eyes });
  expect(track.own.z).toBeCloseTo(0.6);
});

test("without prediction, the body moves only once the room has moved it", async () => {
  const track = await Track.open("lockstep", {}, { predict: false });
  const { y } = track.own;
  expect(track.hold(SOUTH, 180).at(-1)?.y).toBe(y);
  expect(track.hold(SOUTH, 300).at(-1)?.y).toBeGreaterThan(y);
});

test("controls that are not numbers are refused, and a pack with no such body ignores them all", async () => {
  const track = await Track.open("lockstep");
  expect(() => track.hold({ ...STILL, yaw: NaN }, 0)).toThrow(new CommandError("control: yaw must be a number"));
  const stage = new Stage();
  const { game } = await stage.playAlone();
  const { bytesSent } = game.status;
  game.control?.(EAST);
  stage.run(500);
  expect([game.update().own, game.status.bytesSent]).toEqual([undefined, bytesSent]);
});

test("single player answers within a tick, and follows a pause, a change of speed and a load", async () => {
  const stage = new Stage();
  const { game, room } = await stage.playAlone({ pack: course });
  const [trueY, drawnY] = [() => room.match.simulation.readCapsule(1)!.y, () => game.update().own!.y];
  const gain = (y: () => number, ms: number): number => {
    const from = y();
    stage.run(ms, 10);
    return y() - from;
  };
  game.control?.(STILL);
  stage.run(500);
  game.control?.(SOUTH);
  expect(gain(drawnY, 40)).toBeGreaterThan(0);
  stage.run(500);
  const [save, savedY] = [await stage.settle(game.save()), trueY()];
  game.pace?.set({ paused: true });
  stage.run(100);
  expect([gain(drawnY, 1000), gain(trueY, 1000)]).toEqual([0, 0]);
  game.pace?.set({ paused: false, speed: 4 });
  stage.run(500, 10);
  expect(gain(trueY, 1000)).toBeCloseTo(4 * SPEED, 0);
  game.pace?.set({ speed: 1 });
  stage.run(1000);
  expect(game.status.prediction.corrections).toBe(0);
  await stage.settle(game.load(save));
  stage.run(300);
  expect(Math.abs(drawnY() - savedY)).toBeLessThan(3);
  expect(gain(trueY, 1000)).toBeCloseTo(SPEED, 0);
});
