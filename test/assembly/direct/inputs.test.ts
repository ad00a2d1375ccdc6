import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SyncTest } from "../../../host/room/sync-test.ts";
import { BRIDGED_TICKS, Buttons } from "../../../host/simulation/capsule.ts";
import { COMMAND_KINDS, intentFault, packCommand, type Command } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";
import { fieldPack } from "../../support/yaml-pack.ts";
import { EAST, Yard, type Controls, type Plan } from "./yard.ts";

const kind = COMMAND_KINDS.indexOf("input");
const COURSE: Plan = {
  walls: [
    [6, 13],
    [7, 14],
  ],
  wallHeight: 1,
  solids: [
    { ramp: [5, 15, 0, 4, 3, 2], rises: "east" },
    { box: [9, 12, 0, 3, 8, 2] },
    { box: [1, 12, 1.25, 2, 8, 1] },
    { ramp: [3, 18, 0, 6, 2, 4], rises: "south" },
  ],
};

function wander(seed: number): Controls[] {
  const axis = fc.integer({ min: -1, max: 1 });
  const controls = fc.record({ forward: axis, strafe: axis, yaw: fc.nat(6), pitch: axis, buttons: fc.nat(3) });
  return fc.sample(controls, { seed, numRuns: 30 }).flatMap((held) => Array<Controls>(6).fill(held));
}

describe("a tick", () => {
  test("applies two of a player's inputs, and refuses a third", () => {
    const [paced, hasty] = [new Yard(), new Yard()];
    hasty.tick([1, hasty.input(EAST)], [1, hasty.input(EAST)], [1, hasty.input(EAST)]);
    expect(hasty.body).toEqual(paced.after(EAST, 2));
    expect(hasty.refusals()).toEqual(["a tick takes at most two inputs from a player"]);
  });

  test("waits for a late input, and then coasts to a stop in the same posture", () => {
    const [silent, idle] = [new Yard(), new Yard()];
    const posture = { yaw: 1, pitch: -0.5, buttons: Buttons.crouch };
    const [last] = [silent, idle].map((yard) => yard.after({ forward: 1, ...posture }, 20));
    expect(silent.wait(BRIDGED_TICKS).body).toEqual({ ...last, silentTicks: BRIDGED_TICKS });
    expect(silent.wait(1).body.x).toBeGreaterThan(last.x);
    expect(silent.wait(29).body).toEqual({ ...idle.after(posture, 30), lastInput: 20, silentTicks: BRIDGED_TICKS });
    expect(silent.speed).toBe(0);
  });

  test("gives an order no steps while it waits, so orders and inputs together are no faster", () => {
    const yard = new Yard();
    yard.hold({});
    for (let round = 0; round < 10; round++) {
      yard.tick([1, { kind: "move", x: 30, y: 16 }]).wait(BRIDGED_TICKS - 1);
      for (let tick = 0; tick < BRIDGED_TICKS; tick++) yard.tick([1, yard.input(EAST)], [1, yard.input(EAST)]);
    }
    expect(yard.body.x).toBe(new Yard().after(EAST, 20 * BRIDGED_TICKS).x);
  });
});

describe("prediction", () => {
  test.each([1, 2, 3])("is bit-identical to the tick, on course %i", (seed) => {
    const [authority, client] = [new Yard(COURSE), new Yard(COURSE)];
    const uncounted = { lastInput: 0, silentTicks: 0 };
    for (const controls of wander(seed)) {
      expect({ ...client.predict(controls), ...uncounted }).toEqual({ ...authority.after(controls), ...uncounted });
    }
  });

  test("leaves no trace once the capsule is written back", () => {
    const yard = new Yard(COURSE);
    yard.hold({ forward: 1, yaw: 0.1, pitch: 0.3, buttons: Buttons.jump }, 9);
    const [before, hash] = [yard.body, yard.simulation.hash()];
    for (const controls of wander(4)) yard.predict(controls);
    expect(yard.simulation.hash()).not.toBe(hash);
    expect(yard.put(before).simulation.hash()).toBe(hash);
  });
});

test("every tick is the same after a rollback with cold caches, and in the kernel that ships", () => {
  const yard = new Yard(COURSE);
  const check = new SyncTest(yard.simulation, new Simulation(kernel, yard.pack));
  wander(5).forEach((controls, tick) => {
    const others: [number, Command][] = [
      [2, tick === 0 ? { kind: "join", name: "Other" } : { kind: "chase", target: yard.body.entity }],
      [0, { kind: "setCells", x: tick % 9, y: 16, width: 2, height: 2, blocked: tick % 40 === 0 }],
    ];
    const commands = [[1, yard.input(controls)] as const, ...(tick % 20 === 0 ? others : [])];
    const bundle = commands.map(([player, command]) => packCommand(yard.pack, player, command));
    yard.simulation.step(bundle);
    check.check(bundle);
  });
  expect(yard.simulation.readCapsule(2)?.y).toBeGreaterThan(10);
});

describe("bad input", () => {
  test.each([
    [[0x10000, 0, 0, 0, 0, 0, 0], "sequence"],
    [[1, 255, 0, 0, 0, 0, 0], "forward"],
    [[1, 0, 0xffffffff, 0, 0, 0, 0], "strafe"],
    [[1, 0, 0, 0x10000, 0, 0, 0], "yaw"],
    [[1, 0, 0, 0, 0x8001, 0, 0], "pitch"],
    [[1, 0, 0, 0, 0, 256, 0], "buttons"],
    [[1, 0, 0, 0, 0, 0, 2 ** 31], "seenTick"],
    [[1, 254], "wrong number"],
    [[1, 254, 0, 0, 0, 0, 0, 0], "wrong number"],
  ])("%j is refused by the host and by the kernel", (words, fault) => {
    expect(intentFault({ kind, words })).toContain(fault);
    const { simulation } = new Yard();
    simulation.step([{ kind, player: 1, words }]);
    expect(simulation.events(["refused"])).toMatchObject([{ name: "the command is malformed" }]);
    expect(simulation.readCapsule(1)).toMatchObject({ x: 4, y: 16, lastInput: 0 });
  });

  test("a control that is too large is cut down, and one that is no number is refused", () => {
    const yard = new Yard();
    expect(yard.after({ forward: 9, pitch: 9, yaw: -Math.PI / 2 })).toMatchObject({
      pitch: Math.PI / 2,
      yaw: Math.PI * 1.5,
    });
    expect(() => yard.hold({ yaw: NaN })).toThrow("input: yaw must be a number");
  });

  test("no capsule that is written, and no words, can trap the kernel or damage the state", () => {
    const yard = new Yard(COURSE);
    const number = fc.oneof(fc.double(), fc.integer({ min: -2, max: 34 }));
    const motion = fc.record({ x: number, y: number, z: number, velocityX: number, velocityZ: number, pitch: number });
    const words = fc.array(fc.oneof(fc.nat(254), fc.nat(254), fc.integer()), { minLength: 7, maxLength: 7 });
    const property = fc.property(motion, words, fc.integer({ min: -1, max: 5 }), (written, given, player) => {
      yard.put(written).simulation.moveCapsule(player, given, given[0]);
      yard.simulation.step([{ kind, player, words: given }]);
      yard.hold(EAST);
      expect(() => yard.simulation.restore(yard.simulation.checkpoint())).not.toThrow();
    });
    fc.assert(property, { seed: 8, numRuns: 150 });
  });

  test("a game with no direct type refuses inputs, and holds no state for them", () => {
    const pack = fieldPack(`
player: { type: walker, start: gate }
markers: { gate: { at: [2, 2] } }
types: { walker: { body: { speed: 3 } } }`);
    const simulation = new Simulation(checkedKernel, pack);
    const commands: Command[] = [
      { kind: "join", name: "Walker" },
      { kind: "input", sequence: 1 },
    ];
    simulation.step(commands.map((command) => packCommand(pack, 1, command)));
    expect(simulation.events(["refused"])).toMatchObject([{ name: "the game has no direct control" }]);
    expect(simulation.readCapsule(1)).toBeUndefined();
    expect(simulation.view(simulation.checkpoint()).column("players", "velocityX")).toHaveLength(0);
  });
});
