import { describe, expect, test } from "vitest";
import { isInput } from "../../host/room/input-queue.ts";
import type { Bundle } from "../../host/simulation/commands.ts";
import { INCIDENTS } from "./incidents.ts";
import { serialOf } from "./orders.ts";
import type { Page } from "./page.ts";
import { describeFailure, PLAY_MS, simulate } from "./simulate.ts";
import { Tally } from "./tally.ts";
import type { Setting, World } from "./world.ts";

const QUICK_SEEDS = 100;

test(`${QUICK_SEEDS} seeds pass, and between them have every kind of fault`, async () => {
  const tally = new Tally();
  for (let seed = 1; seed <= QUICK_SEEDS; seed++) {
    const outcome = await simulate(seed);
    if (outcome.failures.length > 0) expect.fail(describeFailure(outcome));
    tally.merge(outcome.counts);
  }
  const faults = [...Object.keys(INCIDENTS), "repeated message", "reordered tick"].map((name) => `fault: ${name}`);
  const effects = ["relay rooms", "late joins", "spectators joined", "reconnects", "desyncs", "rollbacks"];
  expect([...faults, ...effects].filter((name) => !tally.counts[name])).toEqual([]);
});

test.each<[Setting, number]>([
  [{ mode: "replicated" }, 10],
  [{ mode: "replicated", direct: true }, 3],
  [{ direct: true }, 4],
])("with %j, %i seeds pass", async (setting, seeds) => {
  const tally = new Tally();
  for (let seed = 1; seed <= seeds; seed++) {
    const outcome = await simulate(seed, setting);
    if (outcome.failures.length > 0) expect.fail(describeFailure(outcome));
    tally.merge(outcome.counts);
  }
  const effects = ["commands", "reconnects", ...(setting.direct ? ["inputs", "corrections"] : [])];
  expect(effects.filter((name) => !tally.counts[name])).toEqual([]);
});

test.each([5, 6])("seed %i gives the same run twice", async (seed) => {
  const run = async (): Promise<object> => {
    const lines: string[] = [];
    return { lines, ...(await simulate(seed, { trace: (line) => lines.push(line) })) };
  };
  expect(await run()).toEqual(await run());
});

/** Changes the first bundle that has two commands of one player. */
function inRoom(change: (first: Bundle[number], second: Bundle[number]) => Bundle): (world: World) => void {
  return (world) => {
    world.tamper = (bundle) => {
      const marked = bundle.filter((command) => serialOf(command) !== undefined);
      const [first, second] = marked.filter(({ player }) => player === marked[0].player);
      if (!second) return bundle;
      world.tamper = (later) => later;
      return [...bundle.filter((command) => command !== first && command !== second), ...change(first, second)];
    };
  };
}

/** Does something to each page that is open when the play is over. */
function inPages(harm: (page: Page) => void): (world: World) => void {
  return ({ clock, pages }) => clock.after(PLAY_MS, () => pages.filter(({ retired }) => !retired).forEach(harm));
}

function flipSeed({ replica }: Page): void {
  const { simulation } = replica!;
  simulation.memory[simulation.addressOf("room", "seed")] ^= 1;
}

function spoilBetweenFrames(page: Page): void {
  const draw = page.draw.bind(page);
  flipSeed(page);
  page.draw = () => {
    flipSeed(page);
    draw();
    flipSeed(page);
  };
}

function ignoreTokens({ room }: World): void {
  const admit = room.admit.bind(room);
  room.admit = (connection, hello) => admit(connection, hello.attempt > 0 ? hello : { ...hello, token: "" });
}

function freezePicture({ game }: Page): void {
  const snapshot = game.snapshot();
  game.snapshot = () => Object.create(snapshot, { tick: { value: snapshot.tick + 10 } }) as typeof snapshot;
}

describe.each([
  ["lockstep", 1],
  ["relay", 2],
])("in a %s room, the checks catch", (_, firstSeed) => {
  test.each<[string, (world: World) => void, RegExp]>([
    ["a lost command", inRoom((first) => [first]), /command \d+ was lost/],
    ["a command applied twice", inRoom((first, second) => [first, second, second]), /was applied twice/],
    ["commands out of order", inRoom((first, second) => [second, first]), /is out of order/],
    ["a command for the wrong player", inRoom((first, second) => [first, { ...second, player: 31 }]), /another player/],
    [
      "a desync that has no excuse",
      ({ clock, pages }) => clock.after(PLAY_MS, () => flipSeed(pages.at(-1)!)),
      /saw a desync/,
    ],
    ["a false hash", inPages(({ confirmed }) => confirmed.set(1, 1n)), /confirmed a wrong hash/],
    ["a wrong state", inPages(spoilBetweenFrames), /ended with a wrong state/],
    [
      "a wrong hash in the room",
      ({ room }) => Object.defineProperty(room, "confirmed", { value: { tick: 1, hash: 1n } }),
      /room's hash/,
    ],
    ["a token that is ignored", ignoreTokens, /came back to another seat/],
    ["a wrong picture", inPages(freezePicture), /shows a wrong picture/],
    ["an event given twice", inPages(({ events }) => events.push(...events)), /the event .* twice/],
    ["a client that is stuck", inPages((page) => (page.draw = () => {})), /never caught up|still/],
    ["a game that ends", inPages(({ game }) => game.session.end("planted")), /game ended: planted/],
  ])("%s", async (_, plant, failure) => {
    // A seed may not give the fault its chance, as when the page that it touches is corrupted anyway.
    let report = "";
    for (let seed = firstSeed; seed < 30 && !failure.test(report); seed += 2) {
      report = describeFailure(await simulate(seed, { plant }));
    }
    expect(report).toMatch(failure);
    expect(report).toMatch(/To reproduce: npm run netsim -- --seeds 1 --from \d+/);
  });
});

function tripleInputs(world: World): void {
  world.tamper = (bundle) => [...bundle, ...bundle.filter(isInput), ...bundle.filter(isInput)];
}

function misplaceBody({ game }: Page): void {
  const update = game.update.bind(game);
  game.update = () => {
    const { own, ...frame } = update();
    return { ...frame, own: own && { ...own, x: own.x + 0.1 } };
  };
}

test.each<[string, (world: World) => void, RegExp, boolean]>([
  ["a wrong picture", inPages(freezePicture), /shows a wrong picture/, false],
  ["an event given twice", inPages(({ events }) => events.push(...events)), /the event .* twice/, false],
  ["inputs that were not paid for", tripleInputs, /took too many steps/, true],
  ["a body drawn out of its place", inPages(misplaceBody), /draws their own body/, true],
])("in a replicated room, the checks catch %s", async (_, plant, failure, direct) => {
  const report = describeFailure(await simulate(1, { mode: "replicated", direct, plant }));
  expect(report).toMatch(failure);
  expect(report).toContain(`--from 1 --mode replicated${direct ? " --direct" : ""} --trace`);
});
