import { expect, test } from "vitest";
import { ranking } from "../../../client/hud/ranking.ts";
import type { PlayerView } from "../../../host/simulation/snapshot.ts";

const players = [5, 40, 20, 40, 99].map((gold, row): PlayerView => {
  const record = { name: "", bot: undefined, location: "", body: 0, cooldownTicks: {} };
  return { ...record, id: row + 1, present: gold !== 99, variables: { gold } };
});

function shownTo(viewer: number): string[] {
  return ranking(players, "gold", viewer, 3).map(({ rank, player }) => `${rank}: ${player.id}`);
}

test("the best who are present come first, and ties go to whoever joined first", () => {
  expect(shownTo(2)).toEqual(["1: 2", "2: 4", "3: 3"]);
});

test("the viewer is always shown, with their true rank", () => {
  expect(shownTo(1)).toEqual(["1: 2", "2: 4", "4: 1"]);
});
