import { expect } from "vitest";
import type { Game } from "../../host/game/game.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import type { SharedRoom } from "./room.ts";

/** Every game has confirmed a recent tick, and then reaches the room's hash. */
export function expectInStep(stage: SharedRoom, games: readonly Game[]): void {
  const hashes = new Map<number, string>();
  for (let frame = 0; frame < 25; frame++) {
    stage.run(20);
    hashes.set(stage.room.confirmed.tick, formatHash(stage.room.confirmed.hash));
  }
  expect(hashes.size).toBeGreaterThan(2);
  for (const { status } of games) expect(status.confirmedHash).toBe(hashes.get(status.confirmedTick));
}
