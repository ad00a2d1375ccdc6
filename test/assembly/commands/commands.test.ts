import { describe, expect, it } from "vitest";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { COMMAND_KINDS, MAX_ORDERED_ENTITIES } from "../../../host/simulation/commands.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { meleePack } from "../../support/melee.ts";
import { playField } from "../../support/yaml-pack.ts";

const YAML = `
player: { type: hero, start: middle }
markers: { middle: { at: [16, 16] } }
playerVariables: { gold: 1 }
types: { hero: { body: { speed: 3 }, health: 5 }, ant: { body: { radius: 0.1, speed: 3 } } }
actions:
  buy: { if: player.gold >= 1, do: { set: player.gold -= 1 } }
  throw: { aim: point, range: 4, cooldown: 1s, do: { spawn: stone } }
`;

const refusals = (game) => game.events("refused").map(({ player, name }) => `${player}: ${name}`);

describe("the kernel's commands", () => {
  it("are the ones that the host can pack", () => {
    expect(checkedKernel.schema.commands.toSorted()).toEqual(COMMAND_KINDS.toSorted());
  });

  it("let no player order another's character, or act before joining", async () => {
    const game = (await playField(YAML)).join(2).run(30);
    const before = game.body(2);
    game
      .send({ kind: "move", x: 1, y: 1, entities: [before.id] }, 1)
      .send({ kind: "stop" }, 3)
      .join(2)
      .run(10);
    expect(game.body(2)).toMatchObject({ x: before.x, y: before.y, order: "none" });
    expect(refusals(game)).toEqual([
      "1: the entity belongs to somebody else",
      "3: the player is not in the room",
      "2: the player is already in the room",
    ]);
  });

  it("take one order for 1,024 entities, of which those that can obey do", async () => {
    const game = await playField(YAML);
    for (let ant = 1; ant < MAX_ORDERED_ENTITIES; ant++) {
      game.send({ kind: "spawn", type: "ant", x: (ant % 32) + 0.5, y: (ant >> 5) + 0.5 }, 1);
    }
    const entities = [9999, ...game.run().state.ownedBy(1).slice(1)];
    game.send({ kind: "move", x: -5, y: -5, entities }, 1).run();
    expect(game.state.entities("ant").filter(({ order }) => order === "goTo")).toHaveLength(MAX_ORDERED_ENTITIES - 1);
    expect(refusals(game)).toEqual(["1: there is no such entity"]);
    expect(() => game.send({ kind: "stop", entities: [1, ...entities] }, 1).run()).toThrow("1 to 1024 ids");
  });

  it("check an action's condition, range and cooldown, even twice in one tick", async () => {
    const game = await playField(YAML);
    for (const x of [30, 17, 17]) game.send({ kind: "act", action: "throw", x, y: 16 }, 1);
    game.send({ kind: "act", action: "buy" }, 1).send({ kind: "act", action: "buy" }, 1).run();
    expect(refusals(game)).toEqual([
      "1: the aim is out of range",
      "1: the action is not ready",
      "1: the action is not allowed now",
    ]);
    expect([game.state.player(1).variables.gold, game.state.entities("stone").length]).toEqual([0, 1]);
  });

  it("cannot trap it or break its state, whatever their words", () => {
    const random = seededRandom(1);
    const [simulation, twin] = [1, 2].map(() => new Simulation(checkedKernel, meleePack));
    const word = () =>
      [
        between(random, 0, 1),
        random() < 0.5
          ? between(random, 0, 6)
          : Math.max(0, simulation.snapshot().column("room", "lastId")[0] - between(random, 0, 20)),
        between(random, 0, 1600),
        2 ** 31 - between(random, 0, 1),
        2 ** 32 - 1,
      ][(between(random, 0, 9) % 7) % 5];
    const command = () => ({
      kind: between(random, 0, COMMAND_KINDS.length),
      player: random() < 0.9 ? between(random, 0, 4) : word(),
      words: Array.from({ length: between(random, 0, 7) }, word),
    });
    const reasons = new Set();
    for (let tick = 0; tick < 4000; tick++) {
      simulation.step(Array.from({ length: between(random, 0, 12) }, command));
      for (const { kind, name } of simulation.events()) if (kind === "refused") reasons.add(name);
      twin.restore(simulation.checkpoint());
    }
    expect(reasons.size).toBeGreaterThanOrEqual(8);
  });
});
