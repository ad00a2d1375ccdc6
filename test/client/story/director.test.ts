import { expect, test } from "vitest";
import { OrbitCamera } from "../../../client/scene/camera.ts";
import { Director } from "../../../client/story/director.ts";
import { signpost } from "../../../client/story/signposts.ts";

const HOME = { x: 10, y: 10 };
const shot = { distance: 4, pitch: 10, bearing: 90, cut: false };

function cameraAtHome(): OrbitCamera {
  const camera = new OrbitCamera();
  camera.resize(800, 600);
  camera.follow(HOME, 0);
  return camera;
}

test("a shot moves the camera beyond a player's limits, and it comes back as they had it", () => {
  const camera = cameraAtHome();
  const { pose, framing } = camera;
  const director = new Director(camera, () => false);
  const film = (ticksLeft: number): void => {
    director.film({ id: "a", shotId: "a.1", shot, ticks: 10, ticksLeft }, { x: 20, y: 10 }, 0);
    camera.follow(HOME, 0.1);
  };
  film(5);
  expect(camera.framing).toMatchObject({ x: 15, distance: 17 });
  film(0);
  camera.zoom(2);
  camera.orbit(1, 1);
  expect(camera.distance).toBe(4);
  expect(camera.lens.position.x).toBeCloseTo(20 - 4 * Math.cos(Math.PI / 18));
  expect(camera.pose).toEqual(pose);
  director.rest(HOME, 0.4);
  expect(camera.focus.x).toBe(15);
  director.rest(HOME, 0.4);
  expect([camera.framing, camera.directed]).toEqual([framing, false]);
});

test.each([
  [{ x: 11, y: 10 }, undefined],
  [{ x: 90, y: 10 }, 0],
  [{ x: 10, y: -90 }, -90],
  [{ x: 10, y: 900 }, 90],
])("a goal at %j is marked on the screen, with an arrow at %s degrees", (at, degrees) => {
  const { x, y, away } = signpost(cameraAtHome(), { ...at, location: "", kind: "objective", color: "" }, 0);
  expect(away?.degrees).toBe(degrees);
  expect([x > 0 && x < 800, y > 0 && y < 600]).toEqual([true, true]);
});
