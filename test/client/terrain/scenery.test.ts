import { expect, test, vi } from "vitest";
import { Glows } from "../../../client/effects/glows.ts";
import { Lamps } from "../../../client/effects/lamps.ts";
import { Particles } from "../../../client/effects/particles.ts";
import { Batches } from "../../../client/models/batches.ts";
import { OrbitCamera } from "../../../client/scene/camera.ts";
import { LightMap } from "../../../client/scene/light-map.ts";
import { createGround } from "../../../client/terrain/ground.ts";
import { readLand } from "../../../client/terrain/land.ts";
import { Scenery } from "../../../client/terrain/scenery.ts";
import { playField } from "../../support/yaml-pack.ts";

const STREET = `
game: { id: street, modes: [night, dawn, day] }
locations: { field: { map: field.txt, legend: { "L": lamp } } }
tiles: { lamp: { colors: "#888888", props: [{ model: lamp }] } }
models: { lamp: { light: { color: "#ffffff", radius: 4 }, parts: [{ size: 1, glow: 1 }] } }
scene: { modes: { dawn: { lamps: 0.5 }, day: { lamps: 0 } } }
`;

test("a scene's lamps dim the light and the glow of props", async () => {
  const { pack } = await playField("types: { stone: {} }", { "base.yaml": STREET, "field.txt": ".L.\n" });
  const { look } = pack;
  const [camera, lightMap, batches] = [new OrbitCamera(), new LightMap(), new Batches(look, {}, "scenery")];
  camera.follow({ x: 1, y: 0 }, 1);
  const lamps = new Lamps(look, { seconds: 0, elapsed: 0 }, lightMap, new Glows(), new Particles());
  const { blocks, solids } = createGround(readLand(pack, 0), pack, {});
  const scenery = new Scenery(readLand(pack, 0), look, batches, blocks, solids);
  const strengths: number[] = [];
  const glows: number[] = [];
  vi.spyOn(lightMap, "light").mockImplementation((...light) => void strengths.push(light[4]));
  vi.spyOn(batches.of(look.models.lamp), "add").mockImplementation(({ fallen }) => void glows.push(1 - fallen));
  for (const ground of [0, 1, 2]) {
    scenery.repaint(readLand(pack, ground));
    scenery.draw(camera, camera.area(), lamps, 0);
  }
  expect(strengths.map((strength) => strength / strengths[0])).toEqual([1, 0.5]);
  expect(glows).toEqual([1, 0.5, 0]);
});
