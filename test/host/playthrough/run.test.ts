import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compilePack } from "../../../host/pack/compile.ts";
import { formatProblem } from "../../../host/pack/errors.ts";
import type { PackFiles } from "../../../host/pack/source/files.ts";
import { playthroughFiles, readPlaythroughs } from "../../../host/playthrough/read.ts";
import { runPlaythrough, type Outcome, type RunOptions, type SetUp } from "../../../host/playthrough/run.ts";
import { INTENT_KINDS } from "../../../host/playthrough/schema.ts";
import { installedKernel, installedPath } from "../../../server/installation.ts";
import { readFolder } from "../../../server/packs/folder.ts";
import { examplesOf } from "../../support/examples.ts";
import { fieldFiles } from "../../support/yaml-pack.ts";

const GAME = fieldFiles(`
player: { type: hero, start: home, on: { join: [{ spawn: dog, controlled: true }, { spawn: dog, controlled: true }] } }
factions: { good: { enemies: [bad] }, bad: {} }
roomVariables: { pulls: 0, zero: 0 }
playerVariables: { gold: 5 }
markers: { home: { at: [5, 5] }, well: [{ at: [30, 30] }, { at: [10, 5] }] }
placements:
  old-lever: { type: lever, at: [5, 9] }
  near: { type: rat, at: [12, 12] }
  far: { type: rat, at: [20, 20] }
types:
  hero: { body: { radius: 0.4, speed: 8 }, health: 9, faction: good, attack: { range: 1, damage: 5, cooldown: 200ms } }
  dog: { body: { radius: 0.3, speed: 8 } }
  rat: { body: { radius: 0.3 }, health: 10, faction: bad }
  lever: { on: { used: [{ set: room.pulls += 1 }, { event: pulled, value: room.pulls }] } }
  wall: { footprint: [1, 1], cost: { player.gold: 3 } }
  gate: { footprint: [1, 1] }
actions:
  build: { place: [gate, wall] }
  dig: { cooldown: 1s, do: { set: player.gold += 1 } }
  crash: { do: { set: room.pulls = 1 / room.zero } }
`);

async function runFiles(game: PackFiles, yaml: string, options: Partial<RunOptions> = {}): Promise<Outcome[]> {
  const [kernel, files] = [await installedKernel(), new Map([...game, ["tests/waves.yaml", yaml]])];
  const { pack, source, errors } = compilePack(files);
  if (!pack || !source) throw new Error(errors.map(formatProblem).join("\n"));
  const playthroughs = readPlaythroughs({ pack, source, schema: kernel.schema }, playthroughFiles(files));
  return Promise.all(playthroughs.map((playthrough) => runPlaythrough(playthrough, { kernel, pack, ...options })));
}

/** The first step is on line 4, at column 7. */
async function run(steps: readonly string[], options?: Partial<RunOptions>, more = ""): Promise<string> {
  const yaml = `playthroughs:\n  a:\n   steps:\n${steps.map((step) => `    - ${step}\n`).join("")}${more}`;
  const [{ failure, tick }] = await runFiles(GAME, yaml, options);
  return failure ? `tick ${tick}, ${failure.line}:${failure.column}: ${failure.message}` : "passed";
}

test.each<[string, string[]]>([
  ["a marker's nearest spot", ["move: well", "wait: 2s", "expect: [self.x > 9, self.x < 11, self.y < 6]"]],
  ["a point", ["move: [7.5, 2]", "until: self.y < 2.5", "stop", "expect: self.idle"]],
  [
    "an authored id",
    ["use: old-lever", "{ event: pulled, value: 1, within: 5s }", "expect: entity('old-lever').distance < 2"],
  ],
  [
    "the nearest of a type",
    [
      "chase: { nearest: rat }",
      "{ event: killed, entity: near, type: rat, within: 9s }",
      "expect: entity(far).health > entity(near).health",
    ],
  ],
  [
    "an intent that repeats",
    [
      "{ chase: { nearest: rat }, until: count(rat) == 0 }",
      "{ event: killed, count: 2 }",
      "{ event: killed, count: 0 }",
    ],
  ],
  [
    "refusals while it repeats",
    ["{ act: dig, every: 100ms, until: player.gold == 8, refused: not ready }", "expect: clock > 2s"],
  ],
  [
    "units",
    ["move: { at: [25, 5], units: dog }", "{ event: arrived, type: dog, count: 2, within: 9s }", "expect: self.x < 7"],
  ],
  [
    "a choice and its price",
    [
      "act: { action: build, type: wall, at: [9, 9] }",
      "{ act: { action: build, type: wall, at: [9, 2] }, refused: afford }",
      "expect: [count(wall) == 1, player.gold == 2]",
    ],
  ],
  [
    "players who come and go",
    [
      "join: bob",
      "{ act: dig, player: bob }",
      "expect: [players == 2, player.gold == 5]",
      "{ event: acted, name: dig, player: bob }",
      "leave: player",
      "expect: [players == 1, player.gold == 6]",
    ],
  ],
])("a playthrough passes, across saves too, with %s", async (_, steps) => {
  expect(await run(steps, { saveEveryStep: true })).toBe("passed");
});

test.each([
  [
    ["wait: 1s", "expect: [true, player.gold > self.health]"],
    "tick 11, 5:22: expected player.gold > self.health (player.gold is 5, self.health is 9)",
  ],
  [["expect: entity(far).type == dog or entity(far).x < 1"], "(entity(far).type is rat, entity(far).x is 20)"],
  [["{ until: count(rat) == 0, within: 2s }"], "tick 21, 4:16: waited 2s for count(rat) == 0 (count(rat) is 2)"],
  [["act: dig", "act: dig"], 'tick 3, 5:7: an intent of "player" was refused because the action is not ready'],
  [["act: dig", "{ act: dig, refused: afford }"], "is not ready, and not because the player cannot afford it"],
  [["{ act: dig, refused: true }"], 'expected "act" to be refused, and it was accepted'],
  [["act: crash"], "failed: division by zero"],
  [["chase: { nearest: wall }"], 'cannot chase: there is no living "wall" in field'],
  [["use: [1, 1]"], "no entity is at (1, 1)"],
  [["stop: { units: rat }"], 'no living units of "rat"'],
  [["{ act: dig, player: bob }"], '"bob" is not in the game'],
  [
    ["use: old-lever", "{ event: pulled, value: 2, within: 3s }"],
    "and found 0; the latest: signal (name pulled, value 1",
  ],
  [["act: dig", "event: acted", "event: acted"], "6:7: expected the event acted, and found 0"],
  [["use: old-lever", "{ event: used, count: 0, within: 5s }"], "expected no event used, and found 1"],
])("a failure says where, when and why: %j", async (steps, message) => {
  expect(await run(steps)).toContain(message);
});

test("every mistake in a file is reported before anything runs", async () => {
  const steps = [
    "mvoe: well",
    "move: wel",
    "act: dgi",
    "expect: entity(nera).alive",
    "run: opneing",
    "{ wait: 1s, expect: true }",
    "chase",
    "{ event: kiled }",
    "{ act: dig, refused: tired }",
    "{ stop: , within: 1s }",
    "spawn: rat",
  ];
  const error = await run(steps, {}, "sequences: { opening: [{ run: opening }] }").catch(
    (thrown: Error) => thrown.message,
  );
  const hints = [
    '"move"?',
    '"well"?',
    '"dig"?',
    '"near"?',
    '"opening"?',
    "a step of its own",
    "needs one of",
    '"killed"?',
    "the reasons are",
    'needs "until"',
    "unknown key",
    "in a circle",
  ];
  expect(error.split("\n")).toEqual(
    hints.map((hint, at) => expect.stringMatching(new RegExp(`^tests/waves.yaml:${at + 4}:.*${hint}`)) as unknown),
  );
});

test("sequences run for the player that is named, and cannot multiply without end", async () => {
  const steps = ["join: bob", "{ run: earn, player: bob }", "expect: player.gold == 5"];
  expect(await run(steps, {}, "sequences: { earn: [{ act: dig }, { expect: player.gold == 6 }] }")).toBe("passed");
  const doubling = Array.from({ length: 50 }, (_, at) => `s${at}: [{ run: s${at + 1} }, { run: s${at + 1} }]`);
  await expect(run(["run: s0"], {}, `sequences: { ${doubling.join(", ")}, s50: [stop] }`)).rejects.toThrow(
    "limit of 100000 steps",
  );
});

test("each match is set up, and a source with a memory of its own fails across saves", async () => {
  let open = 0;
  const setUp: SetUp = (match) => {
    let ticks = 0;
    match.addSource({
      name: "a counter",
      ticked: (turn) => turn.submit({ kind: "setVariable", variable: "pulls", value: ++ticks }),
    });
    open++;
    return () => open--;
  };
  const steps = ["wait: 1s", "expect: room.pulls > 5"];
  expect(await run(steps, { setUp })).toBe("passed");
  expect(await run(steps, { setUp, saveEveryStep: true })).toContain("4:7: after saving and loading, the hash is");
  expect(open).toBe(0);
});

test("the example of docs/playthroughs.md passes, and fails as shown", async () => {
  const page = readFileSync(installedPath("docs/playthroughs.md"), "utf8");
  const [horde, yaml] = [await readFolder(installedPath("content/horde")), /```yaml\n(.*?)```/s.exec(page)?.[1] ?? ""];
  expect((await runFiles(horde, yaml)).map(({ failure }) => failure)).toEqual([undefined]);
  const [{ failure }] = await runFiles(horde, yaml.replace("room.wave == 0", "room.wave == 5"));
  expect(page).toContain(
    `${formatProblem(failure!)}\n  ${formatProblem({ ...failure!.callers[0], message: "run from here" })}`,
  );
  expect(INTENT_KINDS.filter((kind) => !page.includes(`\`${kind}\``))).toEqual([]);
});

const STORY = examplesOf("story");

async function runStory(steps: string, game = STORY): Promise<string> {
  const [{ failure }] = await runFiles(game, `playthroughs: { a: { steps: [${steps}] } }`);
  return failure?.message ?? "passed";
}

test("the conversation in docs/playthroughs.md passes", async () => {
  const yaml = examplesOf("playthroughs");
  const page = [...yaml.values()].find((text) => text.includes("visit: baker")) ?? "";
  expect((await runFiles(STORY, page)).map(({ failure }) => failure)).toEqual([undefined]);
});

test.each([
  [
    "{ visit: baker }, { say: Sell me }, { visit: { nearest: baker } }, { say: Sell me }, { expect: has(loaf) == 2 }",
    "passed",
  ],
  ["{ visit: baker }, { visit: baker }, { hear: floured }, { hear: harbour }, { hear: harbour }", "passed"],
  ["{ visit: baker }, { choose: { line: baker.ask } }, { hear: near the harbour }", "passed"],
  ["{ visit: baker, within: 100ms }", "waited 0.1s, and it was not used"],
  ["{ visit: gate }", 'cannot visit: the entity "gate" is in harbour, and not in street'],
  ["{ say: Not today }", 'expected the choice "Not today", and the player is not in a conversation'],
  ["{ visit: baker }, { say: [I could, Not today] }", 'the conversation ended with "Ring for a cab."'],
  ["{ visit: baker }, { hear: Ring }", 'before the choices "I could be.", "Sell me a loaf.", "Not today."'],
])("the steps %s give: %s", async (steps, outcome) => {
  expect(await runStory(steps)).toContain(outcome);
});

test("words that the pack does not have, and autoplay with no bot or no end, are mistakes", async () => {
  await expect(runStory("{ say: Two loaves }")).rejects.toThrow('no choice has "Two loaves" in it');
  await expect(runStory("{ hear: Good day }")).rejects.toThrow('no line has "Good day" in it');
  await expect(runStory("{ autoplay: all, until: has(key) }")).rejects.toThrow("the pack has no bots");
  await expect(runStory("{ autoplay: all }")).rejects.toThrow('this needs "until"');
});

test("autoplay plays the players that it names, and no others", async () => {
  const game = new Map([
    ...GAME,
    ["bots.yaml", "bots: { hunter: { rules: [{ nearest: 40, type: rat, order: chase }] } }"],
  ]);
  const steps = "{ join: bob }, { autoplay: bob, until: count(rat) == 0 }, { expect: self.y < 7 }";
  expect(await runStory(`${steps}, { expect: self.y > 15, player: bob }`, game)).toBe("passed");
});
