import { DataUtils } from "three";
import { expect, test } from "vitest";
import { Playheads } from "../../../client/crowd/playheads.ts";
import { restingPose, type Pose } from "../../../client/models/batch.ts";
import { keyframeRig } from "../../../client/models/keyframes.ts";
import { linear } from "../../../client/scene/colors.ts";
import { bonesOf } from "../../../host/pack/look/bones.ts";
import { fieldPack } from "../../support/yaml-pack.ts";

// Each clip lifts the root through heights of its own, so a height tells the clip and the moment.
const lift = (from: number, keys = ""): string =>
  `{ ease: linear, ${keys} bones: { root: [{ move: [0, ${from}, 0] }, { time: 1s, move: [0, ${from + 1}, 0] }] } }`;
const { doll } = fieldPack(`
models:
  doll:
    parts: [{ size: 1 }]
    bones: { hand: { at: [1, 1, 0], parent: rightArm } }
    joints: { shoulder: [0, 1, 0] }
    animations:
      walk: ${lift(2, "speed: 2,")}
      attack: [${lift(4, "impact: 200ms,")}, ${lift(6)}]
      death: ${lift(8)}
      open: ${lift(10)}
      wave: { bones: { rightArm: { turn: [0, 0, 90] }, hand: { scale: 2 } } }
`).look.models;
const rig = keyframeRig(doll)!;

/** Where a bone takes a point at a frame. */
function moved(frame: number, bone: string, point: number[]): number[] {
  const first = (Math.round(frame) * rig.bones + bonesOf(doll).indexOf(bone)) * 12;
  const cell = (at: number): number => DataUtils.fromHalfFloat(rig.table[first + at]);
  return [0, 4, 8].map((row) => [...point, 1].reduce((sum, value, column) => sum + value * cell(row + column), 0));
}

function player(): (seconds: number, state: Partial<Pose>, named?: string, row?: number) => Pose & { lift: number } {
  const playheads = new Playheads();
  return (seconds, state, named, row = 0) => {
    const pose = { ...restingPose(linear("#ffffff")), ...state };
    playheads.advance(row, rig, named, seconds, true, pose);
    return { ...pose, lift: Number(moved(pose.frame, "hand", [0, 0, 0])[1].toFixed(1)) };
  };
}

test("a bone turns about its joint, and carries its children", () => {
  const [x, y] = moved(rig.clips.get("wave")![0].first, "hand", [1.5, 1, 0]);
  expect([x, y]).toEqual([expect.closeTo(0), expect.closeTo(3)]);
});

test("each strike of a combo has its clip, whose impact is the strike's", () => {
  const play = player();
  expect([0.5, 1, 1.5, 2].map((strikeProgress) => play(0, { strikeProgress }).lift)).toEqual([4.1, 4.2, 4.6, 0]);
  expect([1, 2].map((combo) => play(0, { strikeProgress: 1, combo }).lift)).toEqual([6.5, 4.2]);
});

test("a walk repeats at its speed, and death overrules it and holds", () => {
  const play = player();
  play(0, {});
  expect([1, 1.2, 1.7].map((seconds) => play(seconds, { walking: 1 }).lift)).toEqual([2, 2.4, 2.4]);
  expect([0.5, 9].map((deadSeconds) => play(2, { walking: 1, deadSeconds }).lift)).toEqual([8.5, 9]);
});

test("a named clip fades in and plays once, unless the entity is first seen in it", () => {
  const play = player();
  const before = play(0, {}, "no-such-clip");
  expect(play(1, {}, "open")).toMatchObject({ lift: 10, fade: 1, formerFrame: before.frame });
  expect(play(1.5, {}, "open")).toMatchObject({ lift: 10.5, fade: 0 });
  expect(play(1.5, {}, "open", 1)).toMatchObject({ lift: 11, fade: 0 });
  expect(play(5, {}, "open").lift).toBe(11);
});
