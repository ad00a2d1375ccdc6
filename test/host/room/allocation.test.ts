import { expect, test } from "vitest";
import { allocatedATick, growthOf, MOST_GROWTH, withCrowds } from "../../../bench/scenes/hosted.ts";
import { kernel } from "../../support/kernel.ts";

/** The least that a fault could cost for each entity: a byte in a buffer, and an item of an array. */
function waste(turn) {
  const { length } = turn.snapshot().column("entities", "id");
  return [new Uint8Array(length), new Array(length).fill(0)];
}

test.each(["lockstep", "replicated"])("a steady tick of a %s room allocates no more for more entities", (mode) =>
  withCrowds(kernel, { mode }, async (crowds) => {
    // That many ticks take in one of the journal's checkpoints.
    const steady = growthOf(await allocatedATick(crowds, 100));
    expect(steady.heap).toBeLessThan(MOST_GROWTH.heap);
    expect(steady.buffers).toBeLessThan(MOST_GROWTH.buffers);

    for (const { hosted, runners } of crowds) {
      expect(Math.min(...runners.map(({ updates }) => updates))).toBeGreaterThan(200);
      expect(hosted.playerCount).toBe(12);
      hosted.room.match.addSource({ name: "waste", ticked: waste });
    }
    const wasteful = growthOf(await allocatedATick(crowds, 50));
    expect(wasteful.heap).toBeGreaterThan(MOST_GROWTH.heap);
    expect(wasteful.buffers).toBeGreaterThan(MOST_GROWTH.buffers);
  }),
);
