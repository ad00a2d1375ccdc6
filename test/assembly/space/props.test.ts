import fc from "fast-check";
import { expect, test } from "vitest";
import { packValue, idsOf, ONE } from "../../../host/pack/compiled.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { valuesOf } from "../../support/views.ts";
import { fieldPack, playField, Playthrough } from "../../support/yaml-pack.ts";

const YAML = `
player: { type: hero, start: home }
markers: { home: { at: [2, 2] } }
factions: { folk: { enemies: [things] }, things: {} }
zones: { pit: { area: [20, 20, 4, 4], for: all, on: { enter: { event: in }, exit: { event: out } } } }
types:
  hero: { body: { speed: 6 }, health: 9, faction: folk, direct: {}, attack: { damage: 4, cooldown: 200ms } }
  rover:
    body: { speed: 4, radius: 0.8 }
    on: { spawn: { wander: 3 }, arrived: { wander: 3 }, touch: { event: felt } }
  crate: { rigid: { box: [1, 1, 1], mass: 9 }, on: { used: { event: opened } } }
  urn: { rigid: { box: [1, 1, 1], mass: 9, frozen: true }, health: 5, faction: things }
  clock: { rigid: { box: [1, 1, 1], mass: 9, frozen: true }, timers: { tick: { every: 1s, do: { event: ticked } } } }
functions:
  survey: { target: { each: 6 }, do: { event: found, value: whole(target.x) } }
  harden: { become: crate }
  soften: { become: rover }
`;
const pack = fieldPack(YAML);
const coordinate = fc.integer({ min: 2, max: 60 }).map((halves) => halves / 2);
const deed = fc.record({ kind: fc.nat(7), pick: fc.nat(99), x: coordinate, y: coordinate });

test("searches find every prop, in the same order whatever is cached", async () => {
  const property = fc.asyncProperty(fc.array(deed, { minLength: 60, maxLength: 80 }), async (deeds) => {
    const games = [await Playthrough.start(pack), await Playthrough.start(pack)].map((game) => game.join().run());
    const [warm, cold] = games;
    for (const { kind, pick, x, y } of deeds) {
      const others = warm.state.entities().filter(({ player }) => !player);
      const target = others[pick % others.length]?.id ?? 99;
      const commands: Command[] = [
        ...["crate", "crate", "urn", "rover"].map((type) => ({ kind: "spawn", type, x, y }) as const),
        { kind: "remove", target },
        { kind: "teleport", target, x, y },
        ...["harden", "soften"].map((name) => ({ kind: "call", function: name, target }) as const),
      ];
      cold.simulation.dropCaches();
      for (const game of games) game.send(commands[kind]).send({ kind: "call", function: "survey", target }).run();
      expect(valuesOf(cold.state)).toEqual(valuesOf(warm.state));
      expect(cold.simulation.events()).toEqual(warm.simulation.events());
      expect(cold.simulation.hash()).toBe(warm.simulation.hash());
      const reach = (type: string): number =>
        pick / 4 + packValue(pack, "types", "radius", idsOf(pack, "types").indexOf(type)) / ONE;
      const inside = warm.state.entities().filter((one) => Math.hypot(one.x - x, one.y - y) <= reach(one.type));
      expect(new Set(warm.simulation.queries.within({ x, y }, pick / 4))).toEqual(new Set(inside.map(({ id }) => id)));
    }
    expect(warm.signals("found").length).toBeGreaterThan(5);
  });
  await fc.assert(property, { seed: 3, numRuns: 4, endOnFailure: true });
});

test("props at rest still have zones, timers, uses and wounds", async () => {
  const game = await playField(YAML);
  const spawn = (type: string, x: number, y: number): number =>
    game.send({ kind: "spawn", type, x, y }).run().events("spawned").at(-1)!.entity;
  const [crate, urn] = [spawn("crate", 22, 22), spawn("urn", 2, 6), spawn("clock", 30, 2)];
  game.run(30).send({ kind: "teleport", target: crate, x: 6, y: 2 }).run(30);
  expect([game.signals("in").length, game.signals("out").length, game.signals("ticked").length]).toEqual([1, 1, 6]);
  game.send({ kind: "use", target: crate }, 1).runUntil(() => game.signals("opened").length > 0, 50);
  game.send({ kind: "attackMove", x: 4, y: 4 }, 1).runUntil((state) => !state.entity(urn)?.alive, 80);
});
