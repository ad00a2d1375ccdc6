import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGrip, type Devices } from "../../../client/direct/grip.ts";
import { DIRECT_BINDINGS, rebind } from "../../../client/input/bindings.ts";
import { Pad, pastDeadZone, type PadState } from "../../../client/input/gamepad.ts";

const STILL = { x: 0, y: 0 };
const PLAIN = { sensitivity: 1, invertLook: false };

function padState(pressed: readonly number[] = [], axes = [0, 0, 0, 0], mapping = "standard"): PadState {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
  return { connected: true, mapping: mapping as PadState["mapping"], axes, buttons };
}

function devices({ heading = STILL, moved = STILL, axes = [0, 0, 0, 0] }): Devices {
  const pad = new Pad();
  pad.poll([padState([], axes)]);
  return {
    pad,
    keys: { heading, axis: () => 0, take: () => false },
    mouse: { takeMovement: () => moved, takeButtons: () => ({ main: false, secondary: false }) },
    thumbs: { heading: STILL, takeMovement: () => STILL, take: () => false, crouching: signal(false) },
  };
}

describe("a gamepad", () => {
  test("ignores a stick at rest, and otherwise keeps its direction and reaches one", () => {
    expect([pastDeadZone(0.12, -0.1), pastDeadZone(NaN, 1)]).toEqual([STILL, STILL]);
    expect(pastDeadZone(0.19, 0).x).toBeLessThan(0.02);
    expect(pastDeadZone(0, -0.96)).toEqual({ x: 0, y: -1 });
    const { x, y } = pastDeadZone(1, 0.5);
    expect([Math.hypot(x, y), y / x]).toEqual([expect.closeTo(1), expect.closeTo(0.5)]);
  });

  test("reports a press once, and holds nothing once it is unplugged", () => {
    const pad = new Pad();
    const polled = (...states: (PadState | null)[]) => (
      pad.poll(states),
      [pad.connected, pad.pressed, pad.holds("A"), pad.left.x]
    );
    expect(polled(null, padState([0], [1, 0, 0, 0], ""))).toEqual([false, [], false, 0]);
    expect(polled(null, padState([0, 9], [1, 0, 0, 0]))).toEqual([true, ["A", "Start"], true, 1]);
    expect(polled(padState(), padState([0], [1, 0, 0, 0]))).toEqual([true, [], true, 1]);
    expect(polled(null, null)).toEqual([false, [], false, 0]);
  });

  test("does not jump with the press that closed a menu", () => {
    const pad = new Pad();
    const holds = (pressed: number[]): boolean => (pad.poll([padState(pressed)]), pad.holds("A"));
    holds([0]);
    pad.spend();
    expect([holds([0]), holds([]), holds([0])]).toEqual([false, false, true]);
  });
});

test("no mix of keys and a stick walks faster than one key", () => {
  const [key, axis] = [fc.integer({ min: -1, max: 1 }), fc.double({ min: -1, max: 1, noNaN: true })];
  const property = fc.property(key, key, axis, axis, (x, y, right, down) => {
    const { forward, strafe } = readGrip(devices({ heading: { x, y }, axes: [right, down, 0, 0] }), PLAIN, 0.016);
    expect(Math.hypot(forward, strafe)).toBeLessThan(1 + 1e-9);
  });
  fc.assert(property, { seed: 8 });
  expect(readGrip(devices({ heading: { x: 0, y: -1 } }), PLAIN, 0.016).forward).toBe(1);
});

test("the mouse turns by distance and a stick by time, both scaled and inverted as the settings say", () => {
  const turn = (given: Parameters<typeof devices>[0], seconds: number, feel = PLAIN): number[] => {
    const { right, up } = readGrip(devices(given), feel, seconds);
    return [right, up];
  };
  for (const [given, longer] of [
    [{ moved: { x: 100, y: 50 } }, 1],
    [{ axes: [0, 0, 0.8, 0.4] }, 2],
  ] satisfies [object, number][]) {
    const [right, up] = turn(given, 0.01);
    expect([right > 0, up < 0]).toEqual([true, true]);
    expect(turn(given, 0.02)[0]).toBeCloseTo(right * longer, 9);
    expect(turn(given, 0.01, { sensitivity: 2, invertLook: true })).toEqual([right * 2, -up * 2]);
  }
});

test("Shift can be given to crouching, which takes it from nothing else, and not to jumping", () => {
  const [jump, crouch] = ["jump", "crouch"].map((id) => DIRECT_BINDINGS.find((binding) => binding.id === id)!);
  const shift = { code: "ShiftRight", key: "Shift" };
  expect(rebind(DIRECT_BINDINGS, crouch, shift, {})).toEqual({ crouch: "ShiftRight" });
  expect(rebind(DIRECT_BINDINGS, jump, shift, {})).toBeUndefined();
});
