import { afterEach, describe, expect, test, vi } from "vitest";
import type { Controls } from "../../../host/game/game.ts";
import type { Capsule } from "../../../host/simulation/capsule.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { EAST, MODES, STILL, Track } from "../../support/course.ts";

/** Up the steps, down the ramp, a jump, under the roof, and along the wall. */
const ROUTE: [Controls, number][] = [
  [EAST, 1700],
  [{ ...EAST, jump: true }, 100],
  [{ ...EAST, strafe: 0.4, yaw: -0.3, pitch: 0.2 }, 1000],
  [{ ...EAST, crouch: true }, 2000],
  [{ ...EAST, yaw: 0.3 }, 1200],
  [STILL, 1200],
];

afterEach(() => void vi.restoreAllMocks());

/** Keeps the body that was predicted for each input when it was sent, before the room could have said anything. */
function firstPredictions(): Map<number, Capsule | undefined> {
  const predictions = new Map<number, Capsule | undefined>();
  const move = Reflect.get(Simulation.prototype, "moveCapsule");
  vi.spyOn(Simulation.prototype, "moveCapsule").mockImplementation(function (this: Simulation, player, words, ahead) {
    move.call(this, player, words, ahead);
    if (!predictions.has(words[0])) predictions.set(words[0], this.readCapsule(player));
  });
  return predictions;
}

function motionOf(body?: Capsule): unknown[] {
  return body ? [body.x, body.y, body.z, body.velocityX, body.velocityY, body.velocityZ, body.crouched] : [];
}

/** Runs the route, and gives the inputs after which the true body was not the predicted one. */
function mispredicted(track: Track): number[] {
  const predictions = firstPredictions();
  track.witness.afterInput.clear();
  for (const [controls, ms] of ROUTE) track.hold(controls, ms);
  const differs = ([sequence, body]: [number, Capsule]): boolean =>
    motionOf(body).join() !== motionOf(predictions.get(sequence)).join();
  return [...track.witness.afterInput].filter(differs).map(([sequence]) => sequence);
}

describe.each(MODES)("in a %s room at a round trip of 200 ms", (mode) => {
  test.each([0, 60])("with %i ms of jitter, every input is predicted to the bit", async (jitterMs) => {
    const track = await Track.open(mode, { jitterMs });
    const before = track.witness.inputs.length;
    expect(mispredicted(track)).toEqual([]);
    const bodies = [...track.witness.afterInput.values()];
    expect(bodies.length).toBeGreaterThan(180);
    // Where a tick takes two inputs, only the second leaves a state to compare.
    expect(track.witness.inputs.length - before - bodies.length).toBeLessThanOrEqual(jitterMs && 4);
    expect({
      step: bodies.some(({ x, z, grounded }) => grounded && x < 6 && z > 0.29),
      ramp: bodies.some(({ x, z, grounded }) => grounded && x > 10 && z > 0.1),
      jump: bodies.some(({ z, grounded }) => !grounded && z > 0.8),
      roof: bodies.some(({ x, crouched }) => crouched && x > 17.5 && x < 18.5),
      wall: bodies.filter(({ x, velocityY }) => x > 21.6 && velocityY > 0).length > 5,
    }).toEqual({ step: true, ramp: true, jump: true, roof: true, wall: true });
    expect(track.game.status).toMatchObject({ desyncs: 0, prediction: { corrections: 0, rollbacks: 0 } });
    const { x, y, z } = track.witness.body();
    expect(track.own).toMatchObject({ x, y, z });
  });

  test("the comparison fails if a wall comes that the client cannot yet know of", async () => {
    const track = await Track.open(mode);
    track.clock.after(200, () => track.command({ kind: "setCells", x: 4, y: 0, width: 1, height: 9, blocked: true }));
    expect(mispredicted(track)).not.toEqual([]);
    expect(track.game.status.prediction.corrections).toBeGreaterThan(0);
  });
});
