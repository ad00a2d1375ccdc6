import { expect, test } from "vitest";
import { readCast } from "../../../client/crowd/cast.ts";
import { Corrections } from "../../../client/crowd/corrections.ts";
import { Crowd } from "../../../client/crowd/crowd.ts";
import type { Lamps } from "../../../client/effects/lamps.ts";
import { Batches } from "../../../client/models/batches.ts";
import { REST_FRAME } from "../../../client/models/rig.ts";
import { OrbitCamera } from "../../../client/scene/camera.ts";
import type { Staging } from "../../../client/scene/stage.ts";
import { readLand } from "../../../client/terrain/land.ts";
import { playField } from "../../support/yaml-pack.ts";

const lamp = (shines: string): string => `
types: { lamp: { model: lamp, poses: [dark, lit] } }
placements: { lamp: { type: lamp, at: [3, 4] } }
models:
  lamp:
    shines: ${shines}
    light: { color: "#ffffff", radius: 4 }
    parts: [{ size: 1 }]
    animations: { lit: { bones: { root: { time: 1s, scale: 2 } } } }
`;

test("an entity plays the clip of its pose, and shines only in the poses that its model names", async () => {
  const game = await playField(lamp("lit"));
  const { pack } = game;
  const [cast, camera] = [readCast(pack), new OrbitCamera()];
  camera.follow({ x: 3, y: 4 }, 1);
  const [corrections, clock] = [new Corrections(cast, pack.capacities.entities), { seconds: 0, elapsed: 0 }];
  const staging: Staging = { pack, cast, corrections, camera, clock, land: readLand(pack, 0), quality: "low" };
  const crowd = new Crowd(staging, new Batches(pack.look, {}, "characters"));
  const shown = [];
  for (const pose of ["dark", "lit", "dark"]) {
    const { state } = game.send({ kind: "setPose", pose, target: 1 }).run();
    const figures: object[] = [];
    crowd.draw({ previous: state, current: state, blend: 0 }, staging, {} as Lamps, (figure) =>
      figures.push({ shining: figure.shining, resting: figure.pose.frame === REST_FRAME }),
    );
    shown.push(...figures);
  }
  const dark = { shining: false, resting: true };
  expect(shown).toEqual([dark, { shining: true, resting: false }, dark]);
});

test("a model cannot shine in a pose that no type has", async () => {
  await expect(playField(lamp("lot"))).rejects.toThrow('there is no pose "lot"');
});
