import { join } from "node:path";
import { expect, test } from "vitest";
import { lockstride } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";

const GAME = {
  "game.yaml": "game: { id: sample }\nlocations: { a: { map: a.txt } }\ntypes: { stone: {} }\nroomVariables: { n: 1 }",
  "a.txt": "..",
};
const TESTS = `playthroughs:
  good: { steps: [{ wait: 1s }, { expect: room.n == 1 }] }
  bad: { steps: [{ wait: 2s }, { expect: room.n == 2 }] }`;

test("Horde's playthroughs pass, across saves too", async () => {
  const { status, stdout } = await lockstride("test", "horde", "--save-every-step", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { passed: 3, failed: 0, errors: [] }]);
}, 60_000);

test("a failure gives status 1, its place, and a replay that ends there", async () => {
  const [pack, replays] = [scratchFolder({ ...GAME, "tests/a.yaml": TESTS }), scratchFolder()];
  const { status, stdout } = await lockstride("test", pack, "--record", replays);
  expect(status).toBe(1);
  expect(stdout).toContain("FAILED  bad: tick 21\n  tests/a.yaml:3:42: expected room.n == 2 (room.n is 1)");
  expect(stdout).toContain("1 passed, 1 failed");
  const replayed = await lockstride("replay", join(replays, "bad.replay"), "--json");
  expect(JSON.parse(replayed.stdout)).toMatchObject({ tick: 21 });
});

test("a mod is laid on and brings its own playthroughs, and a filter picks among them", async () => {
  const mod = scratchFolder({
    "mod.yaml": "mod: { id: b, game: sample }\npatch: { roomVariables: { n: 2 } }",
    "tests/b.yaml": "playthroughs: { not-bad: { steps: [{ expect: room.n == 2 }] } }",
  });
  const { status, stdout } = await lockstride(
    "test",
    scratchFolder({ ...GAME, "tests/a.yaml": TESTS }),
    "--mod",
    mod,
    "--only",
    "bad",
    "--json",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { passed: 2, failed: 0 }]);
});

test("a pack with no playthroughs does not pass", async () => {
  const { status, stdout, stderr } = await lockstride("test", scratchFolder(GAME), "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { passed: 0, failed: 0 }]);
  expect(stderr).toContain("this pack has no playthroughs");
});
