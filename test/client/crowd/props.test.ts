import { Quaternion, type InstancedBufferGeometry, type Mesh } from "three";
import { expect, test } from "vitest";
import { turnOf } from "../../../client/building/box.ts";
import { readCast } from "../../../client/crowd/cast.ts";
import { Corrections } from "../../../client/crowd/corrections.ts";
import { Crowd } from "../../../client/crowd/crowd.ts";
import type { Lamps } from "../../../client/effects/lamps.ts";
import { Batches } from "../../../client/models/batches.ts";
import { EyeCamera } from "../../../client/scene/eye-camera.ts";
import type { Staging } from "../../../client/scene/stage.ts";
import { readLand } from "../../../client/terrain/land.ts";
import type { Frame } from "../../../host/game/game.ts";
import { BONES } from "../../../host/pack/look/look.ts";
import { playField } from "../../support/yaml-pack.ts";

const YARD = `
types: { crate: { rigid: { box: [1, 1, 1], mass: 5, frozen: true } }, post: { health: 5 } }
placements:
  near: { type: crate, at: [4, 4], facing: 90 }
  yonder: { type: crate, at: [28, 4], z: 2, facing: 180 }
  post: { type: post, at: [6, 6] }
`;

/** What each draw call is given, and how many entities were dressed with labels and lights. */
function draw(...frames: Frame[]): { readonly calls: InstancedBufferGeometry[]; readonly dressed: number } {
  const pack = frames[0].current.pack as Staging["pack"];
  const [cast, camera] = [readCast(pack), new EyeCamera()];
  camera.eye = { x: 1, y: 4, z: 1.6, yaw: 0, pitch: 0, sight: 56, fieldOfView: 95 };
  camera.follow(camera.eye, 1);
  const [corrections, clock] = [new Corrections(cast, 0), { seconds: 0, elapsed: 0 }];
  const staging: Staging = { pack, cast, corrections, camera, clock, land: readLand(pack, 0), quality: "low" };
  const crowd = new Crowd(staging, new Batches(pack.look, {}, "characters"));
  let dressed = 0;
  for (const frame of frames) crowd.draw(frame, staging, {} as Lamps, () => dressed++);
  return {
    calls: crowd.batches.group.children.map((mesh) => (mesh as Mesh<InstancedBufferGeometry>).geometry),
    dressed,
  };
}

function copyIn(call: InstancedBufferGeometry, copy: number): { readonly place: number[]; readonly turn: Quaternion } {
  const read = (name: string): number[] => [0, 1, 2, 3].map((part) => call.attributes[name].getComponent(copy, part));
  return { place: read("place"), turn: new Quaternion().fromArray(read("turn")) };
}

test("near and far props of a model are one draw call, and only that model is given turns", async () => {
  const { state } = await playField(YARD);
  const { calls, dressed } = draw({ previous: state, current: state, blend: 1 });
  const [crates, posts] = [true, false].map((turns) => calls.find((call) => call.hasAttribute("turn") === turns)!);
  expect([calls.length, crates.instanceCount, posts.instanceCount, dressed]).toEqual([2, 2, 1, 2]);
  expect([copyIn(crates, 0).place, copyIn(crates, 1).place]).toEqual([
    [4, expect.closeTo(0), 4, 0],
    [28, expect.closeTo(2), 4, 0],
  ]);
  expect(copyIn(crates, 0).turn.angleTo(turnOf(Math.PI / 2))).toBeLessThan(0.01);
  expect(copyIn(crates, 1).turn.angleTo(turnOf(Math.PI))).toBeLessThan(0.01);
});

test("a far sleeper that has been moved unseen is drawn at its new place", async () => {
  const game = await playField(YARD);
  const before = game.state;
  const after = game.send({ kind: "teleport", target: game.entity("yonder").id, x: 25, y: 9 }).run().state;
  const { calls } = draw(...[before, after].map((state) => ({ previous: state, current: state, blend: 1 })));
  const [x, , y] = copyIn(
    calls.find((call) => call.hasAttribute("turn"))!,
    1,
  ).place;
  expect([x, y]).toEqual([25, 9]);
});

test("a player's selected item is drawn in their hand, on the bone of the arm", async () => {
  const game = await playField(`
markers: { start: { at: [6, 4] } }
player: { type: worker, start: start, on: { create: [{ give: wand }] } }
types: { worker: { health: 10, body: { speed: 4, radius: 0.3 } } }
inventory: { slots: 4, hotbar: 2 }
items: { wand: { name: Wand, model: wand } }
models: { wand: { parts: [{ size: [0.1, 0.1, 0.5] }] } }`);
  const bonesDrawn = ({ state }: typeof game): Set<number>[] =>
    draw({ previous: state, current: state, blend: 1 }).calls.map(
      ({ attributes: { joint } }) => new Set(Array.from({ length: joint.count }, (_, vertex) => joint.getW(vertex))),
    );
  expect(bonesDrawn(game.run())).toEqual([expect.anything(), new Set([BONES.indexOf("rightArm")])]);
  expect(bonesDrawn(game.send({ kind: "select", slot: 1 }, 1).run())).toHaveLength(1);
});

test("a tumbling prop is drawn part of the way from one tick's turn to the next, the shorter way round", async () => {
  const { state } = await playField(YARD);
  const tumbling = (radians: number, sign: number): typeof state => {
    const [cos, sin] = [Math.cos(radians / 2), Math.sin(radians / 2)].map((part) => sign * part * 2 ** 24);
    const filled = (value: number): Int32Array => new Int32Array(state.column("entities", "id").length).fill(value);
    const rigid = Uint8Array.from(state.column("entities", "rigid"), (was) => Math.min(was, 1));
    return state.patched(0, {
      entities: { rigid, turnX: filled(0), turnY: filled(0), turnZ: filled(sin), turnW: filled(cos) },
    });
  };
  const { calls } = draw({ previous: tumbling(0.2, 1), current: tumbling(1, -1), blend: 0.25 });
  const { turn } = copyIn(
    calls.find((call) => call.hasAttribute("turn"))!,
    0,
  );
  expect(turn.angleTo(turnOf(0.4))).toBeLessThan(0.002);
});
