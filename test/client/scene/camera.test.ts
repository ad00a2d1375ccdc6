import { expect, test } from "vitest";
import { OrbitCamera } from "../../../client/scene/camera.ts";

function cameraOver(width: number, height: number, yaw: number, pitch = 0): OrbitCamera {
  const camera = new OrbitCamera();
  camera.resize(width, height);
  camera.orbit(yaw, pitch);
  camera.follow({ x: 50, y: 40 }, 0);
  return camera;
}

test.each([0, 1, 4])("a click lands on the ground that is drawn there, at yaw %d", (yaw) => {
  const camera = cameraOver(800, 600, yaw);
  const ground = camera.groundAt(camera.project(53, 38, 0));
  expect(ground.x).toBeCloseTo(53);
  expect(ground.y).toBeCloseTo(38);
});

test("the top of the map starts at the top of the screen", () => {
  const { x, y } = cameraOver(800, 600, 0).project(55, 35, 0);
  expect(x).toBeGreaterThan(400);
  expect(y).toBeLessThan(300);
});

test("it sees what reaches into the view, and nothing else", () => {
  const camera = cameraOver(800, 600, 0);
  const edge = camera.groundAt({ x: 800, y: 300 });
  expect(camera.sees(edge.x + 1, edge.y, 2)).toBe(true);
  expect(camera.sees(edge.x + 3, edge.y, 2)).toBe(false);
});

test("the ground in view stays bounded when an upright screen looks towards the horizon", () => {
  const camera = cameraOver(390, 844, 0, -10);
  expect(camera.area().reach).toBeLessThan(camera.distance * 2);
});
