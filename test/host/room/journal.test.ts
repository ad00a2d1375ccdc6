import { expect, test } from "vitest";
import { Match } from "../../../host/room/match.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { horde, kernel } from "../../support/room.ts";

test("the journal leads to each recent tick, and what it has given out outlasts its own memory of it", () => {
  const match = new Match({ kernel, pack: horde });
  match.addBots(1);
  const [hashes, given] = [[0n], []];
  for (let tick = 1; tick <= 700; tick++) {
    match.step();
    hashes.push(match.simulation.hash());
    if (tick % 350 === 0)
      given.push(...[10, 110, 290].map((back) => [tick - back, match.journal.leadingTo(tick - back)]));
  }
  expect(match.journal.leadingTo(60)).toBeUndefined();
  const twin = new Simulation(kernel, horde);
  for (const [tick, { checkpoint, bundles }] of given) {
    twin.restore(checkpoint);
    for (const bundle of bundles) twin.step(bundle);
    expect(twin.hash()).toBe(hashes[tick]);
  }
});
