import { describe, expect, it } from "vitest";
import { giveNewGoals } from "../../../bench/scenes/new-goals.ts";
import { Crowd } from "../../../host/scenes/crowd.ts";
import { makeField, Roaming } from "../../../host/scenes/field.ts";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { pathLength } from "../../../host/simulation/queries.ts";
import { block, isInWall, runCrowd, terrain } from "../../support/crowds.ts";
import { checkedKernel as kernel, kernel as releaseKernel } from "../../support/kernel.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const WANTED = 1;

function run(crowd, ticks) {
  let work = 0;
  for (let tick = 0; tick < ticks; tick++) {
    crowd.step();
    work += crowd.simulation.searchWork;
  }
  return work;
}

function walking(ground, start, goal) {
  const crowd = new Crowd(kernel, ground, [start]);
  crowd.send(0, goal);
  run(crowd, 2);
  return crowd;
}

function expectAt({ x, y }, [cellX, cellY]) {
  expect(Math.hypot(x - cellX - 0.5, y - cellY - 0.5)).toBeLessThan(0.1);
}

function mazePack(settings, types = "") {
  const rows = Array.from({ length: 30 }, (_, y) =>
    y % 6 === 2 ? ".".repeat(3).padEnd(30, "#") : y % 6 === 5 && y < 29 ? "#".repeat(27) + "..." : ".".repeat(30),
  );
  const yaml = `
game: { id: maze, ${settings} }
player: { type: walker, start: top }
markers: { top: { at: [28.5, 0.5] } }
locations: { maze: { map: maze.txt } }
types: { walker: { body: { speed: 6 } }, ${types} }`;
  return compiled(new Map(Object.entries({ "maze.txt": rows.join("\n"), "game.yaml": yaml })));
}

describe("a walker's route", () => {
  it("is smoothed, clears every corner, and is never longer than the grid path", () => {
    const random = seededRandom(4);
    for (let trial = 0; trial < 60; trial++) {
      const costs = new Uint8Array(40 * 40).map(() => Number(random() > 0.05 + (trial % 4) * 0.08));
      const ground = { width: 40, height: 40, costs };
      const [start, goal] = [0, 30].map((corner) => [corner + between(random, 0, 9), corner + between(random, 0, 9)]);
      const path = new Crowd(kernel, ground, []).simulation.queries.path(start, goal);
      if (!path) continue;
      const { walkers, enteredWall, restedAt } = runCrowd(kernel, ground, [start], [goal], 600);
      expectAt(walkers[0], goal);
      expect(enteredWall).toBe(false);
      expect(restedAt).toBeLessThanOrEqual(pathLength(path) / 0.3 + 5);
    }
    expect(runCrowd(kernel, terrain(64, 64), [[0, 0]], [[60, 25]], 600).restedAt).toBeLessThanOrEqual(65 / 0.3 + 3);
  });

  it("goes round costly ground when that is quicker, and is slower across it", () => {
    const crossing = (...boxes) => runCrowd(kernel, terrain(30, 9, ...boxes), [[0, 4]], [[29, 4]], 900).restedAt;
    expect(crossing([10, 1, 10, 8, 5])).toBeLessThan(crossing() + 15);
    expect(crossing([10, 0, 10, 9, 5]) - crossing()).toBeCloseTo(40 / 0.3, -1);
  });

  it("ends in one arrival event", () => {
    const crowd = walking(terrain(20, 20, [10, 0, 1, 15]), [2, 2], [18, 2]);
    const arrivals = Array.from({ length: 200 }, () => (crowd.step(), crowd.simulation.events())).flat();
    expect(arrivals).toMatchObject([{ kind: "arrived", entity: 1 }]);
  });

  it("costs nothing when it is ordered again, on the way or at its end", () => {
    const [repeated, once] = [1, 2].map(() => walking(terrain(20, 20, [10, 0, 1, 15]), [2, 2], [18, 2]));
    for (let tick = 0; tick < 200; tick++) {
      repeated.send(0, [18, 2]);
      expect(run(repeated, 1)).toBe(0);
    }
    run(once, 200);
    expect(repeated.hash).toBe(once.hash);
  });

  it("keeps a large body out of a gap that only a small one fits", async () => {
    const map = ["....#....", "....#....", ".........", "....#....", "....#....", ...Array(4).fill(".........")].join(
      "\n",
    );
    const yaml =
      "game: { id: gap }\nlocations: { a: { map: a.txt } }\ntypes: { giant: { body: { radius: 1.2, speed: 3 } } }";
    const game = (await Playthrough.start(compiled(new Map(Object.entries({ "a.txt": map, "a.yaml": yaml }))))).join();
    game.send({ kind: "spawn", type: "giant", x: 1.5, y: 2.5 }).send({ kind: "move", x: 7.5, y: 2.5, entities: [1] });
    game.runUntil((state) => state.entity(1)?.x > 4.5, 100);
    expect(game.entity(1).y).toBeGreaterThanOrEqual(5 + 1.2 - 0.001);
    expectAt(game.run(60).entity(1), [7, 2]);
  });
});

describe("an unreachable goal", () => {
  const walled = terrain(96, 96, [50, 0, 1, 70], [70, 40, 11, 1], [70, 50, 11, 1], [70, 40, 1, 11], [80, 40, 1, 11]);

  it("means the nearest reachable cell", () => {
    expectAt(runCrowd(kernel, walled, [[2, 2]], [[78, 45]], 900).walkers[0], [81, 45]);
    expectAt(runCrowd(kernel, walled, [[75, 45]], [[2, 47]], 900).walkers[0], [71, 47]);
  });

  it.each([
    ["one goal", () => 45],
    ["many goals", (walker) => 44 + (walker % 3)],
  ])("causes 1,000 walkers no more search work than the nearest reachable cell, with %s", (_, rowOf) => {
    const [unreachable, nearest] = [79, 81].map((x) => {
      const crowd = new Crowd(kernel, walled, block(2, 2, 40, 1000));
      for (let walker = 0; walker < 1000; walker++) crowd.send(walker, [x, rowOf(walker)]);
      return run(crowd, 100);
    });
    expect(unreachable).toBeGreaterThan(0);
    expect(unreachable).toBeLessThanOrEqual(nearest);
  });
});

describe("a goal that many share", () => {
  it("gets one flow field, and no legs", () => {
    const crowd = new Crowd(kernel, terrain(64, 64, [30, 0, 2, 50]), block(2, 2, 20, 300));
    crowd.submit({ kind: "move", x: 50.5, y: 10.5, entities: Array.from({ length: 300 }, (_, index) => index + 1) });
    run(crowd, 5);
    const snapshot = crowd.simulation.snapshot();
    expect([snapshot.column("fields", "goal").length, snapshot.column("legs", "cell").length]).toEqual([1, 0]);
    run(crowd, 1200);
    expect(crowd.walkers().filter(({ x, y, moving }) => moving || Math.hypot(x - 50.5, y - 10.5) > 16)).toEqual([]);
  });
});

describe("the work budget", () => {
  it("lets 10,000 who get goals at once all set out in the first tick, and have their paths within three seconds", () => {
    const { ticksToMove, ticksToRoute } = giveNewGoals(new Roaming(releaseKernel, makeField(10_000)));
    expect(ticksToMove).toBe(1);
    expect(ticksToRoute).toBeGreaterThan(5);
    expect(ticksToRoute).toBeLessThanOrEqual(30);
  });

  it("serves a player at once while others wait, and starves nobody", async () => {
    const game = (await Playthrough.start(mazePack("pathBudget: 100"))).join().run();
    for (let index = 0; index < 25; index++) {
      game.send({ kind: "spawn", type: "walker", x: index + 0.5, y: 1.5 });
      game.send({ kind: "move", x: index + 0.5, y: 28.5, entities: [index + 2] });
    }
    const waiting = () => Array.from(game.state.column("entities", "route"), (route) => route === WANTED);
    game.run().send({ kind: "move", x: 28.5, y: 28.5 }, 1).run();
    expect(waiting()[0]).toBe(false);
    expect(waiting().filter(Boolean).length).toBeGreaterThan(20);
    expect(game.state.column("room", "pathDebt")[0]).toBeGreaterThan(0);
    game.run(2500);
    expect(game.state.entities().filter(({ y }) => y < 26)).toEqual([]);
  });

  it("gets a walker there in stages when the legs run out", async () => {
    const game = (await Playthrough.start(mazePack("capacity: { legs: 2 }"))).join();
    game.send({ kind: "move", x: 28.5, y: 28.5 }, 1).run(600);
    expect(game.events("full")[0].name).toBe("legs");
    expect(game.events("arrived")).toHaveLength(1);
    expectAt(game.body(), [28, 28]);
  });
});

describe("a change to the ground", () => {
  const setCells = (x, y, width, height, blocked) => ({ kind: "setCells", x, y, width, height, blocked });

  it("makes a walker whose way it shuts replan, and no other", () => {
    const crowd = walking(terrain(40, 20), [2, 5], [37, 5]);
    crowd.submit(setCells(10, 15, 20, 1, true));
    expect(run(crowd, 1)).toBe(0);
    crowd.submit(setCells(33, 0, 1, 12, true));
    expect(run(crowd, 1)).toBeGreaterThan(0);
    const ground = terrain(40, 20, [10, 15, 20, 1], [33, 0, 1, 12]);
    expect(Array.from(crowd.simulation.snapshot().ground("map"))).toEqual(Array.from(ground.costs));
    for (let tick = 0; tick < 200; tick++) expect(isInWall(ground, (crowd.step(), crowd.walkers()[0]))).toBe(false);
    expectAt(crowd.walkers()[0], [37, 5]);
  });

  it("lets a walker take a way that has opened, to a goal that was out of reach or round a wall", () => {
    for (const wallHeight of [60, 58]) {
      const crowd = walking(terrain(20, 60, [10, 0, 1, wallHeight]), [2, 2], [18, 2]);
      crowd.submit(setCells(10, 2, 1, 1, false));
      run(crowd, 60);
      expectAt(crowd.walkers()[0], [18, 2]);
    }
  });

  it("moves a body out of a cell that it blocks", () => {
    const crowd = new Crowd(kernel, terrain(9, 9), [[4, 4]]);
    crowd.submit(setCells(4, 3, 3, 3, true));
    crowd.step();
    expectAt(crowd.walkers()[0], [3, 4]);
  });

  it("leaves no state behind once it is undone", () => {
    const [changed, untouched] = [1, 2].map(() => new Crowd(kernel, terrain(70, 9, [40, 2, 2, 2]), [[0, 0]]));
    for (const command of [setCells(20, 5, 500, 2, true), setCells(40, 2, 2, 2, false)]) changed.submit(command);
    changed.step();
    for (const command of [setCells(20, 5, 500, 2, false), setCells(40, 2, 2, 2, true)]) changed.submit(command);
    changed.step();
    run(untouched, 2);
    expect(changed.hash).toBe(untouched.hash);
  });
});
