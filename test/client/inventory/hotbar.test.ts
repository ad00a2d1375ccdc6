import { expect, test } from "vitest";
import { Hotbar } from "../../../client/inventory/hotbar.ts";
import { locksOn } from "../../../client/inventory/recipes.ts";
import { usageOf } from "../../../client/inventory/usage.ts";
import { Toasts } from "../../../client/story/toasts.ts";
import type { GameStatus } from "../../../host/game/game.ts";
import { recipesOf } from "../../../host/inventory/views.ts";
import { idsOf } from "../../../host/pack/compiled.ts";
import type { Intent } from "../../../host/simulation/commands.ts";
import { fieldPack, Playthrough } from "../../support/yaml-pack.ts";

const pack = fieldPack(`
player: { type: miner, start: door, on: { create: [{ give: ore, count: 5 }, { give: pick }] } }
markers: { door: { at: [8.5, 8.5] } }
placements: { vein: { type: vein, at: [10, 8.5] } }
inventory: { slots: 6, hotbar: 3 }
items: { ore: { name: Ore }, pick: { name: Pick, tool: { kind: dig } } }
skills: { digging: { name: Digging, levels: [5, 10] } }
unlocks: { forging: { name: Forging, when: { digging: 2 } } }
recipes: { pick: { takes: { ore: 2 }, gives: { pick: 1 }, if: unlocked(forging) } }
types:
  miner: { body: { radius: 0.35, speed: 6, height: 1.8 }, direct: {}, health: 10 }
  vein:
    name: Vein
    body: { radius: 0.5 }
    resource: { gives: { ore: 2 }, uses: 2, every: 100ms, regrow: 90s, tool: dig, needsTool: true }
`);

async function start() {
  const game = (await Playthrough.start(pack)).join(1).run(2);
  const reader = () => ({ pack, snapshot: game.state, player: 1 });
  const gather = (): void => void game.send({ kind: "use", target: game.entity("vein").id }, 1).run(10);
  return { game, reader, gather };
}

test("a selection shows before the room has it, and is the room's afterwards", async () => {
  const { game } = await start();
  const onTheWay: Intent[] = [];
  const hotbar = new Hotbar(
    {
      pack,
      playerId: 1,
      spectator: false,
      snapshot: () => game.state,
      submit: (intent) => void onTheWay.push(intent),
      get status() {
        const prediction = { pendingCommands: onTheWay.length };
        return { connection: "connected", confirmedTick: game.state.tick, prediction } as GameStatus;
      },
    },
    () => undefined,
  );
  const slotAfter = (intent: Intent): number => (game.send(intent, 1).run(), hotbar.update(), hotbar.slot);
  expect([hotbar.step(-1), hotbar.takeKey("2"), hotbar.takeKey("4"), hotbar.item]).toEqual([true, true, false, "pick"]);
  expect(onTheWay).toEqual([2, 1].map((slot) => ({ kind: "select", slot })));
  expect([slotAfter(onTheWay.shift()!), slotAfter(onTheWay.shift()!)]).toEqual([1, 1]);
  expect(slotAfter({ kind: "select", slot: 0 })).toBe(0);
});

test("the prompt names the tool that a resource needs, what is left, and when it is back", async () => {
  const { game, reader, gather } = await start();
  const usage = () => usageOf(reader(), idsOf(pack, "types").indexOf("vein"), game.entity("vein").id);
  expect(usage()).toEqual({ verb: "Gather", name: "Vein", note: "Needs: Pick" });
  game.send({ kind: "select", slot: 1 }, 1).run();
  gather();
  expect(usage().note).toBe("1 left");
  gather();
  expect(usage().note).toBe("Back in 1:30");
});

test("what is picked up makes one piece of news with the total, and what leaves the pack makes none", async () => {
  const { game, reader, gather } = await start();
  const toasts = new Toasts(() => undefined);
  game.send({ kind: "select", slot: 1 }, 1).log.length = 0;
  gather();
  gather();
  game.send({ kind: "give", item: "pick", player: 1, count: -1 }).run();
  expect(game.events("itemLost")).toHaveLength(1);
  toasts.take(game.log, reader(), false);
  expect(toasts.shown).toMatchObject([{ text: "Ore", amount: 4, total: 9 }]);
});

test("a locked recipe names its unlock, and the skill that is lacking", async () => {
  const { reader } = await start();
  expect(locksOn(reader(), recipesOf(reader())[0])).toEqual([{ name: "Forging", how: "Needs Digging 2" }]);
});
