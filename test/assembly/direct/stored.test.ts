import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { carriedKernel } from "../../../host/replay/carried-kernel.ts";
import { ReplayPlayer } from "../../../host/replay/player.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { decodeSave, encodeSave } from "../../../host/save/save-file.ts";
import { loadGame, saveGame } from "../../../host/save/save.ts";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { examplesOf } from "../../support/examples.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";
import { EAST, Yard, type Plan } from "./yard.ts";

const EASTWARDS = { from: { x: 1, y: 1.5, z: 1 }, direction: { x: 1, y: 0, z: 0 }, range: 20 };

function loaded(from: Yard, plan: Plan): Yard {
  const yard = new Yard(plan);
  loadGame(yard.simulation, yard.pack, decodeSave(encodeSave(saveGame(from.simulation, from.pack))));
  return yard;
}

test("a save taken in mid-air goes on as the game would have", () => {
  const yard = new Yard();
  yard.hold({ ...EAST, pitch: 0.5, buttons: Buttons.jump | Buttons.crouch }, 6);
  const copy = loaded(yard, {});
  expect(copy.body).toMatchObject({ grounded: false, crouched: true });
  expect(copy.wait(30).simulation.hash()).toBe(yard.wait(30).simulation.hash());
});

test("a save opens in a pack that has put a solid where the body was", () => {
  const { body } = loaded(new Yard(), { solids: [{ box: [2, 14, 0, 4, 4, 2] }] });
  expect(body).toMatchObject({ x: 4, y: 16, z: 2 });
});

test("the kernel of an old replay has no capsules, and says so", async () => {
  const replay = new Replay(readFileSync(new URL("../../corpus/v1.replay", import.meta.url)));
  const { simulation } = new ReplayPlayer(replay, await carriedKernel(replay));
  const hash = simulation.hash();
  simulation.moveCapsule(1, [1, 254, 0, 0, 0, 0, 0]);
  simulation.writeCapsule(1, new Yard().body);
  expect([simulation.readCapsule(1), simulation.queries.cast(EASTWARDS)]).toEqual([undefined, undefined]);
  expect(simulation.hash()).toBe(hash);
});

test("the manual's example plays as it says", async () => {
  const game = (await Playthrough.start(compiled(examplesOf("movement")))).join();
  for (let sequence = 1; sequence <= 50; sequence++) game.send({ kind: "input", sequence, ...EAST }, 1).run();
  expect(game.body().z).toBe(2);
  const hit = game.simulation.queries.cast({ ...EASTWARDS, layers: ["static"] });
  expect(hit?.distance).toBeCloseTo(4, 3);
  expect(hit?.entity).toBe(0);
});
