import { describe, expect, it } from "vitest";
import { carriedOf, ELSEWHERE, resourceOf, wieldedBy } from "../../../host/inventory/views.ts";
import { StateView } from "../../../host/kernel/checkpoint.ts";
import { carryOver } from "../../../host/save/carry.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { Camp, camp, campPack } from "./camp.ts";

function changed(game: Camp, changes: Record<string, string>): Camp {
  const pack = campPack(changes);
  return new Camp(pack, carryOver(game.simulation, game.pack, pack).simulation);
}

const waiting = (game: Camp) => carriedOf(game.reader()).waiting.map(({ item, count }) => `${count} ${item.id}`);
const quick = (from: number) => ({ kind: "moveStack", from, to: ELSEWHERE }) as const;

describe("under a changed pack", () => {
  it("smaller stacks spread out, and what has no slot waits", () => {
    const game = changed(camp().give({ log: 20, axe: 1 }), { "Log, stack: 10": "Log, stack: 6" });
    expect([game.bag(), waiting(game), game.has().log]).toEqual(["6 log, 6 log, 1 axe, 6 log", ["2 log"], 20]);
  });

  it("stacks move out of slots that are gone, and keep their items when new ones are added", () => {
    const before = camp().give({ log: 1, plank: 2, axe: 1, gem: 4 }).give({ log: -1 });
    before.send({ kind: "select", slot: 1 });
    const game = changed(before, {
      "slots: 4, hotbar: 2": "slots: 2, hotbar: 1",
      "items:": "items:\n  a: { name: A }",
    });
    expect([game.bag(), waiting(game), wieldedBy(game.reader()).id]).toEqual(["1 axe, 2 plank", ["4 gem"], "axe"]);
  });

  it("armour whose slot is gone is taken off", () => {
    const before = camp().give({ cap: 1, vest: 1 });
    before.step([1, quick(0)], [1, quick(1)]);
    const game = changed(before, { "slot: head": "slot: arm" });
    expect([game.bag(), game.worn()]).toEqual(["1 cap, -, -, -", "-, 1 vest"]);
  });

  it.each([
    ["is unchanged goes on", { "Log, stack: 10": "Log, stack: 11" }, ["3 plank"], { log: 2 }],
    ["is gone is refunded", { "  plank: { takes": "  board: { takes" }, [], { log: 5 }],
    ["is dearer is refunded", { "{ log: 1 }, gives": "{ log: 2 }, gives" }, [], { log: 5 }],
    ["needs something else is refunded", { "{ log: 1 }, gives": "{ gem: 1 }, gives" }, [], { log: 5 }],
  ])("a queued recipe that %s", (_, changes, queue, items) => {
    const before = camp().give({ log: 5 });
    before.send({ kind: "craft", recipe: "plank", count: 3 });
    const game = changed(before, changes);
    expect([game.queue(), game.has()]).toEqual([queue, items]);
  });

  it("a container keeps what it can, and spills the rest", () => {
    const before = camp().give({ log: 10, plank: 4, gem: 1 });
    const chest = before.spawn("chest");
    before.step([1, { kind: "use", target: chest }], [1, quick(0)], [1, quick(1)], [1, quick(2)]);
    const game = changed(before, { "slots: 3": "slots: 2", "Log, stack: 10": "Log, stack: 7" });
    game.send({ kind: "use", target: chest });
    expect([game.opened(), game.lying()]).toEqual(["7 log, 4 plank", ["3 log", "1 gem"]]);
  });

  it("a node follows its new uses and time", () => {
    const before = camp();
    const tree = before.spawn("tree");
    before.send({ kind: "use", target: tree });
    const game = changed(before, { "uses: 3": "uses: 1", "regrow: 3s": "regrow: 1s" });
    expect([game.state.entity(tree).pose, resourceOf(game.reader(), tree).regrowsInTicks]).toEqual(["spent", 10]);
  });
});

describe("a checkpoint whose items are damaged", () => {
  it("is refused, or runs without a trap", () => {
    const game = camp().join(2).give({ log: 12, ore: 9, axe: 1 }).give({ vest: 1, gem: 3 }, 2);
    const targets = ["chest", "tree", "anvil", "nugget"].map((type) => game.spawn(type));
    game.step([1, { kind: "use", target: targets[0] }], [1, quick(0)], [1, { kind: "craft", recipe: "axe" }]);
    const [good, random] = [game.simulation.checkpoint(), seededRandom(9)];
    const ours = ["handling", "slots", "shelves", "queue", "wares", "items"];
    const columns = game.simulation.tables.flatMap(({ name, columns: all }) =>
      all.filter(({ per }) => name === "stacks" || ours.includes(per)).map((column) => [name, column] as const),
    );
    const pick = <Item>(list: readonly Item[]): Item => list[between(random, 0, list.length - 1)];
    const slot = (): number => pick([0, 1, 2, 3, 4, 5, 256, 257, ELSEWHERE]);
    const intents = (): Command[] => [
      { kind: "use", target: pick(targets) },
      { kind: "moveStack", from: slot(), to: slot() },
      { kind: "drop", slot: slot() },
      { kind: "craft", recipe: "plank" },
      { kind: "cancelCraft", index: 0 },
      { kind: "give", item: "log", player: 1, count: pick([-50, 50]) },
      { kind: "remove", target: targets[0] },
      { kind: "input", sequence: 1, buttons: 7 },
    ];
    let accepted = 0;
    for (let trial = 0; trial < 200; trial++) {
      const bytes = good.slice();
      const view = new StateView(game.simulation.tables, bytes);
      for (let wound = 0; wound < 4; wound++) {
        const [table, { name, most }] = pick(columns);
        const values = view.column(table, name);
        if (values.length > 0)
          values[between(random, 0, values.length - 1)] = pick([0, 1, 2, 3, 8, Math.min(most, 1e6)]);
      }
      try {
        game.simulation.restore(bytes);
      } catch (error) {
        expect(error.constructor.name).toBe("CheckpointError");
        continue;
      }
      accepted++;
      for (let tick = 0; tick < 12; tick++) game.step([1, pick(intents())], [2, pick(intents())]);
      game.simulation.restore(game.simulation.checkpoint());
    }
    expect(accepted).toBeGreaterThan(50);
  });
});
