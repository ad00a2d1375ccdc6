import { expect, test } from "vitest";
import { compilePack } from "../../../host/pack/compile.ts";
import { playthroughFiles, readPlaythroughs } from "../../../host/playthrough/read.ts";
import { runPlaythrough } from "../../../host/playthrough/run.ts";
import { lotFiles } from "../../support/lot.ts";
import { kernel } from "../../support/room.ts";

const { pack, source } = compilePack(lotFiles());

/** Gives the first mistake or failure. */
async function run(steps: readonly string[], saveEveryStep = false): Promise<string> {
  const lines = steps.map((step) => `    - ${step}\n`).join("");
  const yaml = `playthroughs:\n  a:\n   players: [ann, bob]\n   steps:\n${lines}`;
  const files = playthroughFiles(new Map([["tests/a.yaml", yaml]]));
  try {
    const [playthrough] = readPlaythroughs({ pack: pack!, source: source!, schema: kernel.schema }, files);
    return (await runPlaythrough(playthrough, { kernel, pack: pack!, saveEveryStep })).failure?.message ?? "passed";
  } catch (error) {
    return (error as Error).message;
  }
}

test("steps build, gather and store by name, and a restart keeps all of it", async () => {
  const steps = [
    "{ place: { slot: crate, at: [13, 10], yaw: 45 }, as: low }",
    "place: { item: crate, at: [13, 10], z: 1, as: high }",
    "{ event: placed, entity: high }",
    "attach: { joint: weld, target: high, other: { entity: low } }",
    "{ place: { slot: chest, at: [10, 13] }, as: box }",
    "visit: box",
    "store: { item: nail, count: 7 }",
    "take: { item: nail, count: 2 }",
    "wear: helmet",
    "{ drop: { slot: nail, count: 1 }, as: spilt }",
    "{ detach: high, player: bob, refused: true }",
    "befriend: { friend: bob }",
    "{ use: { nearest: vein }, until: has(ore) == 4, every: 200ms, within: 10s }",
    "select: ore",
    "walk: home",
    "reopen",
    "expect: [entity(low).joints == 1, entity(spilt).exists, has(nail) == 6, has(ore) == 4, has(crate) == 2]",
    "{ detach: high, player: bob }",
    "expect: entity(low).joints == 0",
    "visit: box",
    "take: nail",
    "expect: has(nail) == 11",
  ];
  expect(await run(steps, true)).toBe("passed");
});

test.each([
  ["select: ore", 'cannot select: the player has no "ore"'],
  ["select: oar", 'there is no item "oar"'],
  ["store: nail", "cannot store: the player has no container open"],
  ["wear: nail", '"nail" is not armour'],
  ["grab: low", 'there is no placement "low"'],
  ["{ stop: , as: low }", "this goes only with one of act, place, drop"],
  ["{ drop: nail, as: near }", '"near" is the id of a placement'],
  ["attach: { joint: glue, target: near }", 'there is no joint "glue"'],
  ["attach: { joint: weld, target: {} }", "this needs one of at, entity, nearest"],
  ["befriend: cy", '"cy" is not in the game'],
  ["{ walk: [100, 100], within: 1s }", "waited 1s, and the body was still on its way"],
])("%s says what is wrong", async (step, message) => {
  expect(await run([step])).toContain(message);
});
