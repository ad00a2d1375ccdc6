import { expect, test } from "vitest";
import { EAST, STILL, Track } from "../../support/course.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

const pack = fieldPack(`
game: { tickRate: 30 }
player: { type: runner, start: start, on: { create: [{ xp: running, amount: 2 }, { tally: stride, amount: 7 }] } }
markers: { start: { at: [2.5, 4.5] } }
types: { runner: { body: { radius: 0.35, speed: 6 }, direct: {} } }
skills: { running: { levels: [1, 2, 3] } }
stats: { stride: { per: { running: 13 }, boosts: speed } }
functions: { train: { xp: running } }
`);

test("a replicated client predicts a boosted speed, except while it has yet to hear of a level", async () => {
  const track = await Track.open("replicated", { pack });
  const run = (): number[] => {
    const before = track.game.status.prediction.corrections;
    track.hold(EAST, 800);
    const speed = Math.round(track.witness.body().velocityX * 100) / 100;
    track.hold(STILL, 1200);
    const { x, y, z } = track.witness.body();
    expect(track.own).toMatchObject({ x, y, z });
    return [speed, Math.sign(track.game.status.prediction.corrections - before)];
  };
  expect(run()).toEqual([7.98, 0]);
  track.clock.after(300, () => track.command({ kind: "call", function: "train", player: 1 }));
  expect(run()).toEqual([8.76, 1]);
  expect(run()).toEqual([8.76, 0]);
});
