import fc from "fast-check";
import { expect, it } from "vitest";
import { propPack, type Prop } from "../../../bench/scenes/props.ts";
import { packCommand, type Command } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";

const side = fc.constantFrom(0.04, 0.3, 2, 16);
const rigid = fc.record({
  box: fc.tuple(side, side, side),
  mass: fc.constantFrom(0.01, 20, 30000),
  friction: fc.constantFrom(0, 2),
  bounce: fc.constantFrom(0, 1),
});
const joint = fc.record({
  kind: fc.constant("attach" as const),
  joint: fc.constantFrom("weld" as const, "hinge" as const, "rope" as const),
  target: fc.integer({ min: 1, max: 4 }),
  other: fc.integer({ min: 0, max: 4 }),
});

it("any bodies, overlapping and joined anyhow, leave a state that passes its checks", () => {
  const scenes = fc.property(fc.tuple(rigid, rigid, rigid, rigid), fc.array(joint, { minLength: 3 }), (all, joints) => {
    const types = Object.fromEntries(all.map((type, at) => [`t${at}`, type]));
    const props = all.map((_, at): Prop => [`t${at}`, 14 + at * 0.3, 14, at, at * 25]);
    const pack = propPack({ types, props, game: { gravity: 100, capacity: { entities: 8 } } });
    const simulation = new Simulation(checkedKernel, pack);
    const opening: Command[] = [{ kind: "join", name: "Builder" }, ...joints];
    simulation.step(opening.map((command) => packCommand(pack, 1, command)));
    for (let tick = 0; tick < 40; tick++) {
      simulation.step();
      simulation.restore(simulation.checkpoint());
    }
    expect(Math.min(...Array.from(simulation.snapshot().column("entities", "z")))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(scenes, { seed: 9, numRuns: 15, endOnFailure: true });
});
