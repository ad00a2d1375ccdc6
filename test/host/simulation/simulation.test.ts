import { describe, expect, it } from "vitest";
import { CommandError, intentFault, packCommand } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { kernel } from "../../support/kernel.ts";
import { meleeBundles, meleePack } from "../../support/melee.ts";

describe("a snapshot", () => {
  it("is cached until the state changes, and then stays as it was", () => {
    const simulation = new Simulation(kernel, meleePack);
    const [joins, ...rest] = meleeBundles(1, 50);
    simulation.step(joins);
    const first = simulation.snapshot();
    const entities = first.entities();
    expect(simulation.snapshot()).toBe(first);
    for (const bundle of rest) simulation.step(bundle);
    expect(simulation.snapshot().revision).toBeGreaterThan(first.revision);
    expect(simulation.snapshot().entities()).not.toEqual(entities);
    expect([first.tick, first.entities()]).toEqual([1, entities]);
  });

  it("finds an entity by its serial or its authored id, and nothing by any other", () => {
    const snapshot = new Simulation(kernel, meleePack).snapshot();
    expect(snapshot.entity("den")).toMatchObject({ type: "den", location: "yard", x: 21.5, y: 2.5 });
    expect(snapshot.entity(snapshot.entity("den").id).authoredId).toBe("den");
    expect([0, 99, "", "nobody"].map((id) => snapshot.entity(id))).toEqual(Array(4).fill(undefined));
  });
});

describe("a simulation", () => {
  it("carries nothing over from another of the same kernel", () => {
    const hashes = [1, 2, 1].map((seed) => {
      const simulation = new Simulation(kernel, meleePack);
      for (const bundle of meleeBundles(seed, 200)) simulation.step(bundle);
      return simulation.hash();
    });
    expect(hashes[2]).toBe(hashes[0]);
    expect(hashes[1]).not.toBe(hashes[0]);
  });

  it("takes on another's state", () => {
    const [source, copy] = [1, 2].map((seed) => new Simulation(kernel, meleePack, seed));
    for (const bundle of meleeBundles(1, 200)) source.step(bundle);
    copy.copyFrom(source);
    expect([copy.tick, copy.hash()]).toEqual([200, source.hash()]);
  });
});

describe("packing a command", () => {
  it.each([
    [{ kind: "fly" }, 'there is no command "fly"'],
    [{ kind: "move", x: NaN, y: 1 }, "move: x must be a number"],
    [{ kind: "chase", target: 1.5 }, "chase: target must be a whole number"],
    [{ kind: "stop", entities: [] }, "a list of 1 to 1024 ids"],
    [{ kind: "act", action: "sing" }, '"sing" is not among the pack\'s actions'],
  ])("names what is wrong with %j", (command, message) => {
    expect(() => packCommand(meleePack, 1, command)).toThrow(CommandError);
    expect(() => packCommand(meleePack, 1, command)).toThrow(message);
  });

  it("cuts a long name between two characters, and drops control characters", () => {
    const { words } = packCommand(meleePack, 1, { kind: "join", name: `a\n\0${"夜".repeat(30)}` });
    expect(new TextDecoder().decode(Uint8Array.from(words.slice(2)))).toBe(`a${"夜".repeat(15)}`);
  });

  it("tells an intent from what only the authority may send", () => {
    expect(intentFault(packCommand(meleePack, 1, { kind: "stop" }))).toBeUndefined();
    expect(intentFault(packCommand(meleePack, 1, { kind: "remove", target: 1 }))).toBe('players may not send "remove"');
  });
});
