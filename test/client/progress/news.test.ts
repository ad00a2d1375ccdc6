import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isProgressDrawable, progressWords } from "../../../client/progress/drawable.ts";
import { PROGRESS_REFUSALS } from "../../../client/progress/refusals.ts";
import { progressToast } from "../../../client/progress/toasts.ts";
import { installedPath } from "../../../server/installation.ts";
import { fair, fairPack } from "../../assembly/progress/fair.ts";

test("levels, unlocks, jobs and ranks are news to their player alone", () => {
  const game = fair().join(2).give({ ore: 10 }).open("post");
  const news = (deed: () => unknown, player = 1): string[] => {
    const from = game.log.length;
    deed();
    const toasts = game.log.slice(from).flatMap((event) => progressToast(event, game.reader(player)) ?? []);
    return toasts.map(({ heading, text, amount }) => [heading, text, amount].filter(Boolean).join(", "));
  };
  expect(news(() => game.do("mine", 60))).toEqual(["Level 1, Mining", "Level 2, Mining", "Unlocked, Shafts"]);
  expect(news(() => game.do("mine", 100), 2)).toEqual([]);
  expect(news(() => game.send({ kind: "takeJob", job: "haul" }))).toEqual(["New job, Haul"]);
  expect(news(() => game.send({ kind: "finishJob" }))).toEqual(["Job finished, Haul"]);
  expect([4, 1, 1, -2].flatMap((change) => news(() => game.do("please", change)))).toEqual([
    "Reputation, Town, 4",
    "New rank: Town, Face",
    "Reputation, Town, 1",
    "New rank: Town, Stranger",
  ]);
});

test("each of the kernel's reasons has a player's words", () => {
  const source = readFileSync(installedPath("assembly/progress/events.ts"), "utf8");
  const reasons = Array.from(source.matchAll(/declareReason\("(.*)"\)/g), ([, reason]) => reason);
  expect(Object.keys(PROGRESS_REFUSALS)).toEqual(reasons);
});

test("a replay's pack is not drawn if a list would be endless, or a row has no words", () => {
  const pack = fairPack();
  expect([progressWords.safeParse(pack.progress).success, isProgressDrawable(pack)]).toEqual([true, true]);
  const skills = { ...pack.tables.skills, columns: { levelCount: [2 ** 31, 1] } };
  expect(isProgressDrawable({ ...pack, tables: { ...pack.tables, skills } })).toBe(false);
  expect(isProgressDrawable({ ...pack, progress: { ...pack.progress, jobs: [] } })).toBe(false);
});
