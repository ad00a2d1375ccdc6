import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../host/scenes/random.ts";
import { terrainPack } from "../../../host/scenes/terrain-pack.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { isInWall, terrain } from "../../support/crowds.ts";
import { checkedKernel } from "../../support/kernel.ts";

function mover(ground) {
  const { queries } = new Simulation(checkedKernel, terrainPack(ground));
  return (x, y, dx, dy) => queries.moveBody("walker", { x, y }, { x: dx, y: dy });
}

describe("moving a body", () => {
  it("stops it at a wall, and slides it along", () => {
    const { x, y } = mover(terrain(10, 10, [5, 0, 1, 10]))(2.5, 2.5, 40, 3);
    expect(x).toBeCloseTo(4.6, 3);
    expect(y).toBeCloseTo(5.5, 3);
  });

  it("slips it round a corner that only its edge has caught", () => {
    const move = mover(terrain(10, 10, [5, 0, 1, 5]));
    expect(move(3.5, 5.2, 4, 0).x).toBeGreaterThan(6.5);
    expect(move(3.5, 4.8, 4, 0).x).toBeCloseTo(4.6, 3);
  });

  it("never takes it into a wall, or between two that touch at a corner, at any speed", () => {
    const random = seededRandom(1);
    const costs = new Uint8Array(900).map((_, cell) =>
      Number((cell % 30) + Math.floor(cell / 30) !== 29 && (cell === 0 || random() > 0.15)),
    );
    const ground = { width: 30, height: 30, costs };
    const move = mover(ground);
    let at = { x: 0.5, y: 0.5 };
    let furthest = 0;
    for (let step = 0; step < 30_000; step++) {
      const reach = random() ** 4 * 40;
      at = move(at.x, at.y, (random() - 0.5) * reach, (random() - 0.5) * reach);
      if (isInWall(ground, at)) expect.fail(`step ${step} ends in a wall`);
      furthest = Math.max(furthest, at.x + at.y);
    }
    expect(furthest).toBeGreaterThan(28);
    expect(furthest).toBeLessThan(29.3);
  });
});
