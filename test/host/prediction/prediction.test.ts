import { describe, expect, it, onTestFinished, vi } from "vitest";
import { between, seededRandom } from "../../../host/scenes/random.ts";
import { Simulation } from "../../../host/simulation/simulation.ts";
import { bodyOf, corrupt, SharedRoom, TICK_MS } from "../../support/room.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

const pack = fieldPack(`
player: { type: walker, start: middle }
markers: { middle: { at: [16, 16], radius: 6 } }
types: { walker: { body: { speed: 3 } } }
actions: { wave: { do: [{ spawn: stone }, { event: waved }] } }
`);
const FRAME_MS = 20;

async function playing(roundTripMs, options = {}) {
  const stage = new SharedRoom(pack);
  stage.delayMs = () => roundTripMs / 2;
  const game = await stage.join("Ada", options);
  stage.run(5000);
  return { stage, game };
}

/** Orders a walk, and counts the ticks on screen until the body has set out. */
function ticksToRespond({ stage, game }) {
  const { tick } = game.snapshot();
  const { x, y } = bodyOf(game.snapshot(), game.playerId);
  game.submit({ kind: "move", x: x > 16 ? x - 1 : x + 1, y });
  while (bodyOf(game.snapshot(), game.playerId).x === x) stage.run(FRAME_MS);
  const ticks = game.snapshot().tick - tick;
  stage.run(2000 + FRAME_MS);
  return ticks;
}

function framesOf({ stage, game }, count, before = () => {}) {
  return Array.from({ length: count }, (_, index) => {
    before(index);
    stage.clock.advance(FRAME_MS);
    for (const other of stage.games) if (other !== game) other.update();
    return game.update();
  });
}

const momentOf = ({ current, blend }) => current.tick - 1 + blend;

describe("a player's own command", () => {
  it.each([0, 60, 200, 440])(
    "shows on the next tick, and is never taken back, with round trips of %i ms",
    async (ms) => {
      const scene = await playing(ms);
      expect(Array.from({ length: 10 }, () => ticksToRespond(scene))).toEqual(Array(10).fill(1));
      expect(scene.game.status.prediction).toMatchObject({ rollbacks: 0, pendingCommands: 0, inputDelayTicks: 0 });
    },
  );

  it("waits for the room when prediction is off", async () => {
    expect(ticksToRespond(await playing(200, { predict: false }))).toBeGreaterThanOrEqual(3);
  });

  it("is delayed only by the latency beyond 500 ms", async () => {
    const scene = await playing(900);
    for (let trial = 0; trial < 5; trial++) expect([5, 6]).toContain(ticksToRespond(scene));
    expect(scene.game.status.prediction).toMatchObject({ maxLeadTicks: 5, rollbacks: 0 });
    expect(scene.game.status.prediction.leadTicks).toBeLessThanOrEqual(5);
  });

  it("gives its events once, though it comes late and is simulated many times", async () => {
    const { stage, game } = await playing(200);
    game.drainEvents();
    stage.delayMs = () => 350;
    game.submit({ kind: "act", action: "wave" });
    stage.delayMs = () => 100;
    stage.run(TICK_MS);
    expect(game.drainEvents().map(({ kind }) => kind)).toEqual(["acted", "spawned"]);
    stage.run(3000);
    expect(game.drainEvents().map(({ kind }) => kind)).toEqual(["signal"]);
    expect(game.status.prediction.rollbacks).toBeGreaterThan(0);
    expect(game.snapshot().entities("stone")).toHaveLength(1);
  });
});

describe("the lead", () => {
  it("follows the latency up and down, and the picture never jumps or goes back", async () => {
    const scene = await playing(40);
    const leads = [400, 40].map((ms) => {
      scene.stage.delayMs = () => ms / 2;
      const moments = framesOf(scene, 1000).map(momentOf);
      const steps = moments.slice(1).map((moment, index) => moment - moments[index]);
      expect(Math.min(...steps)).toBeGreaterThan(0);
      expect(Math.max(...steps)).toBeLessThan(0.25);
      return scene.game.status.prediction.leadTicks;
    });
    expect(leads[0]).toBeGreaterThanOrEqual(4);
    expect(leads[1]).toBeLessThanOrEqual(1);
  });

  it.each([
    [12, 3],
    [40, 0],
  ])("shrinks on a machine whose ticks cost %i ms, to %i ticks, and the game goes on", async (costMs, maxLeadTicks) => {
    const scene = await playing(440);
    const { step } = Simulation.prototype;
    const costly = vi.spyOn(Simulation.prototype, "step").mockImplementation(function (bundle) {
      if (this !== scene.stage.room.match.simulation) scene.stage.clock.stall(costMs);
      return step.call(this, bundle);
    });
    onTestFinished(() => costly.mockRestore());
    scene.stage.run(15_000);
    expect(scene.game.status.prediction.maxLeadTicks).toBe(maxLeadTicks);
    expect(scene.game.status.prediction.leadTicks).toBeLessThanOrEqual(maxLeadTicks);
    expect(ticksToRespond(scene)).toBeGreaterThan(1);
    expect(scene.stage.tick - scene.game.status.confirmedTick).toBeLessThan(6);
  });
});

describe("a rollback", () => {
  it("takes in another player's command, and gives both versions of the tick on screen", async () => {
    const scene = await playing(300);
    const other = await scene.stage.join("Bo");
    scene.stage.run(3000);
    other.submit({ kind: "move", x: 1, y: 1 });
    const corrections = framesOf(scene, 50).flatMap(({ correction }) => correction ?? []);
    expect(corrections).toHaveLength(1);
    const [{ shown, corrected }] = corrections;
    expect(corrected.tick).toBe(shown.tick);
    expect(bodyOf(corrected, other.playerId).x).toBeLessThan(bodyOf(shown, other.playerId).x - 0.3);
  });

  it("raises no false alarm at high latency, because the prediction is never hashed", async () => {
    const scene = await playing(700);
    const other = await scene.stage.join("Bo");
    const random = seededRandom(1);
    scene.stage.delayMs = () => between(random, 200, 500);
    const hash = vi.spyOn(Simulation.prototype, "hash");
    onTestFinished(() => hash.mockRestore());
    const frames = framesOf(scene, 1500, (frame) => {
      if (frame % 10 === 0) [scene.game, other][frame % 20 ? 0 : 1].submit({ kind: "move", x: random() * 32, y: 9 });
    });
    expect(new Set(hash.mock.contexts).size).toBe(3);
    expect(scene.game.status.desyncs).toBe(0);
    expect(scene.game.status.prediction.rollbacks).toBeGreaterThan(30);
    expect(frames.every(({ previous, current }) => current.tick === previous.tick + 1)).toBe(true);
  });

  it("that is due while the prediction is at its limit stays pending until it has run", async () => {
    const scene = await playing(200);
    const { stage, game } = scene;
    const other = await stage.join("Bo");
    stage.run(3000);
    stage.delayMs = () => 0;
    other.submit({ kind: "act", action: "wave" });
    stage.delayMs = () => 3000;
    stage.run(2500);
    expect(game.status.prediction.leadTicks).toBe(5);
    expect(game.snapshot().entities("stone")).toEqual([]);
    stage.run(1500);
    expect(game.snapshot().entities("stone")).toHaveLength(1);
  });
});

describe("a repair", () => {
  it("also replaces the predicted kernel, which may have run the damage", async () => {
    const scene = await playing(200);
    const { predictor } = scene.game.playback;
    predictor.simulation.memory[predictor.simulation.addressOf("entities", "handle") + 4 * 7] = 1;
    corrupt(scene.game, "room", "seed");
    scene.stage.run(3000);
    expect(predictor.simulation.memory[predictor.simulation.addressOf("entities", "handle") + 4 * 7]).toBe(0);
  });

  it("does not stop the picture, or lose a command that is waiting", async () => {
    const scene = await playing(200);
    const moments = framesOf(scene, 150, (frame) => {
      if (frame === 10) corrupt(scene.game, "room", "seed");
      if (frame === 18) scene.game.submit({ kind: "act", action: "wave" });
    }).map(momentOf);
    expect(moments.slice(1).filter((moment, index) => moment <= moments[index])).toEqual([]);
    expect(scene.game.status).toMatchObject({ desyncs: 1, prediction: { pendingCommands: 0 } });
    expect(scene.game.snapshot().entities("stone")).toHaveLength(1);
    expect(scene.game.drainEvents().filter(({ kind }) => kind === "acted")).toHaveLength(1);
  });
});
