import { expect, test } from "vitest";
import { Toasts } from "../../../client/story/toasts.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { examplesOf } from "../../support/examples.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const pack = compiled(examplesOf("story"));
const cash = (value: number): Command => ({ kind: "setPlayerVariable", variable: "cash", player: 1, value });

async function start(): Promise<{
  toasts: Toasts;
  chimes: string[];
  after: (commands: Command[], jumped?: boolean) => string[];
}> {
  const game = (await Playthrough.start(pack)).join(1).join(2).run();
  const chimes: string[] = [];
  const toasts = new Toasts(({ kind }) => chimes.push(kind));
  const after = (commands: Command[], jumped = false): string[] => {
    for (const command of commands) game.send(command);
    toasts.take(game.run().log.splice(0), { pack, snapshot: game.state, player: 1 }, jumped);
    return toasts.shown.map(({ heading, amount, text }) => `${amount ?? heading} ${text}`);
  };
  expect(after([])).toEqual([]);
  return { toasts, chimes, after };
}

test("gains add up, and another player's are no news", async () => {
  const { after } = await start();
  const loaves = (player: number): Command => ({ kind: "give", item: "loaf", player, count: 2 });
  after([loaves(1), loaves(2), cash(3)]);
  expect(after([loaves(1)])).toEqual(["4 Loaf", "-2 crowns"]);
});

test("a load or a seek clears the news, and its change of money is none", async () => {
  const { after, toasts, chimes } = await start();
  expect(after([cash(6)])).toEqual(["1 crowns"]);
  expect(after([cash(50)], true)).toEqual([]);
  toasts.pass(1);
  expect([after([]), chimes]).toEqual([[], []]);
});

test("a load of an earlier tick clears the news, even if no frame showed the jump", async () => {
  const { after, toasts } = await start();
  expect(after([cash(6)])).toEqual(["1 crowns"]);
  toasts.take([], { pack, snapshot: (await Playthrough.start(pack)).join(1).run().state, player: 1 }, false);
  expect(toasts.shown).toEqual([]);
});

test("a quest is announced without its objectives, chimes once, and goes", async () => {
  const { after, toasts, chimes } = await start();
  expect(after([{ kind: "changeQuest", quest: "bread", change: "unlock" }])).toEqual(["New quest The last loaf"]);
  for (let second = 0; second < 5; second++) toasts.pass(1);
  expect([after([]), chimes]).toEqual([[], ["quest"]]);
});

test("news of an objective gives way to the next news of its quest", async () => {
  const { after } = await start();
  after([{ kind: "changeQuest", quest: "bread", change: "unlock" }]);
  expect(after([{ kind: "changeQuest", quest: "bread.ride", change: "complete" }])).toContain(
    "New objective Find the keeper",
  );
  expect(after([{ kind: "changeQuest", quest: "bread", change: "fail" }])).toEqual([
    "New quest The last loaf",
    "Quest failed The last loaf",
  ]);
});
