import { describe, expect, it } from "vitest";
import { BOX, propPack, staggeredPile, type Prop } from "../../../bench/scenes/props.ts";
import { loadGame, saveGame } from "../../../host/save/save.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel, kernel } from "../../support/kernel.ts";
import { tumbleBundles, tumblePack } from "../../support/tumble.ts";
import { distance, play, settle, stack, stateOf, TYPES } from "./scene.ts";

const POSE = ["x", "y", "z", "turnX", "turnY", "turnZ", "turnW", "rigid"];

describe("rest", () => {
  it.each([10, 30, 60])("a stack of ten stands and falls asleep at %i ticks a second", async (tickRate) => {
    const game = settle(await play(stack(10), [], { game: { tickRate } }), 3 * tickRate);
    expect(distance(game.entity(10), { x: 10, y: 10, z: 9.5 })).toBeLessThan(0.05);
    expect(game.state.column("contacts", "first")).toHaveLength(0);
  });

  it("a pile of 500 that is dropped settles, with nothing sinking, exploding or creeping", async () => {
    const props = staggeredPile("box", 10, 10, 5).map(([type, x, y, z], at): Prop => {
      return [type, x * 1.3, y * 1.3, z * 1.3 + 0.2, (at * 37) % 30];
    });
    const game = settle(await play(props), 300);
    const boxes = game.state.entities("box");
    expect(Math.min(...boxes.map(({ z }) => z))).toBeGreaterThan(0.49);
    expect(Math.max(...boxes.map(({ z }) => z))).toBeLessThan(4.6);
    expect(Math.max(...boxes.map(({ x, y }, at) => Math.hypot(x - props[at][1], y - props[at][2])))).toBeLessThan(4);
    const nearest = boxes.map((box, at) => Math.min(...boxes.slice(0, at).map((other) => distance(box, other))));
    expect(Math.min(...nearest)).toBeGreaterThan(0.98);
    const poses = () => POSE.map((name) => Array.from(game.state.column("entities", name)));
    const settled = poses();
    game.run(30);
    expect(poses()).toEqual(settled);
  });

  it("a pile that may not sleep does not creep", async () => {
    const game = await play(staggeredPile("box", 3, 3, 4), [], { types: { box: { ...BOX, sleeps: false } } });
    const before = game.run(60).state.entities("box");
    const after = game.run(300).state.entities("box");
    expect(Math.max(...after.map((box, at) => distance(box, before[at])))).toBeLessThan(0.002);
  });

  it.each([
    { kind: "remove", target: 1 },
    { kind: "teleport", target: 1, x: 25, y: 25 },
  ] as const)("an island wakes as one on $kind of its support, and no other does", async (command) => {
    const game = settle(await play([...stack(4), ...stack(2, 20)]), 90);
    game.send(command).run();
    expect([2, 3, 4, 5, 6].map((id) => stateOf(game, id))).toEqual(["awake", "awake", "awake", "asleep", "asleep"]);
    expect(settle(game, 150).entity(4).z).toBeCloseTo(2.5, 1);
  });

  it("blocking a cell wakes what is beside it, and nothing else", async () => {
    const game = settle(await play([...stack(1, 10.5, 10.5), ...stack(1, 20)]), 90);
    game.send({ kind: "setCells", x: 11, y: 10, width: 1, height: 1, blocked: true }).run();
    expect([1, 2].map((id) => stateOf(game, id))).toEqual(["awake", "asleep"]);
  });

  it("a full pool of contacts is reported, and nothing sinks", async () => {
    const game = (await play(stack(6), [], { game: { capacity: { contacts: 3 } } })).run(60);
    expect(game.events("full", "contacts")).not.toHaveLength(0);
    expect(game.entity(6).z).toBeCloseTo(5.5, 1);
  });
});

describe("state", () => {
  it("gives the same ticks after a rollback, in a checked kernel with cold caches", () => {
    const [warm, cold] = [kernel, checkedKernel].map((build) => new Simulation(build, tumblePack));
    for (const bundle of tumbleBundles(100)) {
      cold.step();
      cold.restore(warm.checkpoint());
      cold.dropCaches();
      for (const simulation of [warm, cold]) simulation.step(bundle);
      expect(cold.hash()).toBe(warm.hash());
    }
  });

  it.each([
    ["joints", "second", 12345, /a joint is broken/],
    ["joints", "kind", 0, /a joint is broken/],
    ["entities", "turnW", 0, /not a rotation/],
  ])("refuses a checkpoint with a damaged %s.%s", (table, column, value, message) => {
    const simulation = new Simulation(kernel, tumblePack);
    simulation.step(tumbleBundles(1)[0]);
    const checkpoint = simulation.checkpoint();
    simulation.view(checkpoint).column(table, column)[0] = value;
    expect(() => simulation.restore(checkpoint)).toThrow(message);
  });

  it("lays a save with a weld over a pack whose types have changed", async () => {
    const props = [...stack(1, 8, 4), ...stack(1, 8, 5, 0.5)];
    const game = settle(await play(props, [{ kind: "attach", joint: "weld", target: 1, other: 2 }]), 150);
    const pack = propPack({ props, types: { anvil: BOX, ...TYPES, box: { ...BOX, mass: 90, sleeps: false } } });
    const loaded = new Simulation(checkedKernel, pack);
    loadGame(loaded, pack, saveGame(game.simulation, game.pack));
    for (let tick = 0; tick < 30; tick++) loaded.step();
    const [one, other] = loaded.snapshot().entities("box");
    expect(loaded.snapshot().column("joints", "first")).toHaveLength(1);
    expect(distance(one, other)).toBeCloseTo(Math.hypot(1, 0.5), 3);
  });
});
