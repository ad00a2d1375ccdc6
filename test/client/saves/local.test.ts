import { expect, test } from "vitest";
import { readLocal } from "../../../client/saves/local.ts";
import { OrbitCamera } from "../../../client/scene/camera.ts";

test.each([
  undefined,
  null,
  "text",
  { spot: { x: 1 }, selection: ["1"], groups: { 1: 7, all: [1] } },
  { cameras: { street: { yaw: 1 }, harbour: null }, tracked: 3 },
  { player: 0, camera: null },
  { player: 1.5, camera: { yaw: "1", pitch: 1, distance: 9 } },
])("local state of %j is left out", (local) => expect(readLocal(local)).toEqual({}));

test("a camera that is out of range is brought within it", () => {
  const camera = new OrbitCamera();
  camera.pose = readLocal({ camera: { yaw: 1, pitch: -5, distance: 1e9 } }).camera!;
  expect(camera.pose).toEqual({ yaw: 1, pitch: expect.closeTo(0.49), distance: 80 });
});
