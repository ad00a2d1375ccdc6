import { expect, test } from "vitest";
import { lockstride } from "../../support/command.ts";

async function sim(...words: string[]): Promise<{ tick: number; hash: string; entities: number; msPerTick: number }> {
  const { status, stdout, stderr } = await lockstride("sim", "horde", "--json", ...words);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout) as never;
}

test("the seed and the bots decide the hash", async () => {
  const run = (seed: string, bots: string) => sim("--ticks", "100", "--seed", seed, "--bots", bots);
  const [first, again, ...others] = await Promise.all([run("5", "4"), run("5", "4"), run("6", "4"), run("5", "3")]);
  expect(first).toMatchObject({ tick: 100, hash: again.hash });
  expect(first.hash).toMatch(/^[0-9a-f]{16}$/);
  expect(first.msPerTick).toBeGreaterThan(0);
  expect(others.map(({ hash }) => hash)).not.toContain(first.hash);
});

test("the sync test passes for 3,000 ticks with bots, and changes nothing", { timeout: 600_000 }, async () => {
  const words = ["--ticks", "3000", "--bots", "16"];
  const [tested, plain] = await Promise.all([sim(...words, "--sync-test"), sim(...words)]);
  expect(tested).toMatchObject({ tick: 3000, hash: plain.hash });
  expect(tested.entities).toBeGreaterThan(16);
});

test("a rule that keeps failing is listed once, with its count", async () => {
  const words = ["sim", "test/support/packs/workshop", "--ticks", "31", "--bots", "1"];
  const message = 'a rule of "worker" failed: division by zero, at game.yaml:29';
  const [json, plain] = await Promise.all([lockstride(...words, "--json"), lockstride(...words)]);
  expect(JSON.parse(json.stdout)).toMatchObject({ faults: [{ message, firstTick: 10, count: 3 }] });
  expect(plain.stdout).toContain(`Warning: ${message} (3×, first at tick 10)`);
});
