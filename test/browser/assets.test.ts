import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { sail, SAIL_BYTES, SAMPLE_MODELS, sampleFiles } from "../support/gltf.ts";
import { fieldPack } from "../support/yaml-pack.ts";
import { play, serve, useBrowser } from "./site.ts";

const newPage = useBrowser();

/** Two of each model, side by side in the middle of the field. */
function pairs(models: readonly string[]): string {
  const place = (model: string, row: number): string[] =>
    [13.5, 18.5].map(
      (x, copy) => `${model}${copy}: { type: ${model}, at: [${x}, ${16 + [0, -4, 3][row]}], facing: 60 }`,
    );
  const types = models.map((model) => `${model}: { model: ${model} }`);
  return `types: { ${types.join(", ")} }\nplacements: { ${models.flatMap(place).join(", ")} }\n`;
}

async function open(page: Page, pack: CompiledPack): Promise<void> {
  await play(page, await serve(pack), "game=test");
  await page.waitForFunction(() => !lockstride!.stage.loading);
  await page.evaluate(() => {
    lockstride!.game.pace!.set({ paused: true });
    lockstride!.camera.pose = { yaw: 0, pitch: 0.8, distance: 20 };
  });
}

/** The pixels round each of a pair at a moment, while the second plays a named clip. */
function portraits(page: Page, model: string, seconds: number, clip = "idle"): Promise<string[]> {
  return page.evaluate(
    ({ model, seconds, clip }) => {
      const { stage, camera, game } = lockstride!;
      const pair = [0, 1].map((copy) => game.snapshot().entity(`${model}${copy}`)!);
      stage.crowd.clips.clear();
      stage.crowd.clips.set(pair[1].id, clip);
      // A jump of the clock skips the fade between clips.
      for (const moment of [seconds - 1, seconds]) {
        stage.staging.clock.seconds = moment;
        lockstride!.step();
      }
      const pen = new OffscreenCanvas(camera.width, camera.height).getContext("2d")!;
      pen.drawImage(stage.renderer.domElement, 0, 0, camera.width, camera.height);
      const spots = pair.map(({ x, y }) => camera.project(x, y, 0.8));
      return spots.map(({ x, y }) => String.fromCharCode(...pen.getImageData(x - 25, y - 25, 50, 50).data));
    },
    { model, seconds, clip },
  );
}

function changed(before: readonly string[], after: readonly string[]): boolean[] {
  return before.map((pixels, copy) => pixels !== after[copy]);
}

async function expectOwnClips(page: Page, model: string): Promise<void> {
  const [idle, mixed] = [await portraits(page, model, 5), await portraits(page, model, 5, "other")];
  expect(changed(idle, mixed), `only the second ${model} takes the other clip`).toEqual([false, true]);
  expect(changed(mixed, await portraits(page, model, 5.25, "other")), `each ${model} moves`).toEqual([true, true]);
}

const TOWN = `
models:
  sail: { gltf: sail.gltf, height: 1, clips: { idle: Lean, other: { clip: Grow, loop: true } } }
  flag:
    parts: [{ size: [1, 0.4, 0.4], at: [0, 1, 0], texture: bricks }]
    animations:
      idle: { bones: { root: { time: 1s, turn: [0, 180, 0] } } }
      other: { loop: true, bones: { body: { time: 1s, move: [0, -0.7, 0] } } }
  lamp: { light: { color: "#ffffff", radius: 2 } }
textures: { bricks: { pattern: bricks, colors: ["#ffffff", "#aa3311"] } }
tiles: { wall: { texture: bricks, height: 1 } }
sounds: { wind: { wave: noise } }
scene: { modes: { night: { sun: "#000000", ambient: "#101020", fog: "#000000", sound: wind } } }
`;
const BASE = `
game: { id: test, modes: [day, night] }
locations: { field: { map: field.txt, legend: { "#": { tile: wall, blocked: true } } } }
types: { lamp: { local: true, model: lamp } }
placements: { lamp: { type: lamp, at: [16, 21] } }
markers: { middle: { at: [16, 20] } }
actions: { dusk: { do: [{ mode: night }, { spawn: lamp, at: { marker: middle } }] } }
`;
const town = fieldPack(TOWN + pairs(["sail", "flag"]), {
  "base.yaml": BASE,
  "sail.gltf": sail(),
  "field.txt": `${".".repeat(10)}#${".".repeat(21)}\n`.repeat(32),
});

test("copies of a skinned model play their own clips, survive a lost context, and fade into the night", async () => {
  const page = await newPage();
  await open(page, town);
  for (const model of ["sail", "flag"]) await expectOwnClips(page, model);
  // The light map, the ground, the raised cells, and one for each model.
  expect(await page.evaluate(() => lockstride!.stage.drawCalls)).toBe(5);

  const day = await portraits(page, "sail", 5);
  const stage = await page.evaluateHandle(() => lockstride!.stage);
  await stage.evaluate(async ({ renderer }) => {
    const next = (kind: string): Promise<unknown> =>
      new Promise((done) => renderer.domElement.addEventListener(kind, () => setTimeout(done)));
    renderer.forceContextLoss();
    await next("webglcontextlost");
    renderer.forceContextRestore();
    await next("webglcontextrestored");
  });
  expect(changed(day, await portraits(page, "sail", 5))).toEqual([false, false]);

  await page.evaluate(() => lockstride!.game.pace!.set({ paused: false }));
  const faded = stage.evaluate(async ({ dissolve }) => {
    while (!dissolve.active) await new Promise(requestAnimationFrame);
  });
  await page.getByRole("button", { name: /dusk/ }).click();
  await faded;
  await page.waitForFunction(
    (stage) => stage.crowd.decorDrawn === 2 && stage.ambience.playing && !stage.dissolve.active,
    stage,
  );
  const brightness = (pixels: string): number =>
    [...pixels].reduce((sum, byte, at) => sum + (at % 4 < 3 ? byte.charCodeAt(0) : 0), 0);
  expect(brightness((await portraits(page, "sail", 5))[0])).toBeLessThan(brightness(day[0]) / 4);
});

test("a reload keeps the context, its programs and the models, and frees the rest", async () => {
  const [page, server] = [await newPage(), await serve(town)];
  await play(page, server, "room=test");
  await page.waitForFunction(() => !lockstride!.stage.loading);
  const renderer = await page.evaluateHandle(() => lockstride!.stage.renderer);
  const held = (): Promise<object> =>
    renderer.evaluate(
      ({ info }) => (lockstride!.step(), { ...info.memory, programs: info.programs!.map(({ id }) => id) }),
    );
  const before = await held();
  for (const title of ["Second", "Third", "Fourth"]) {
    server.replacePack(sealPack({ ...town, title }));
    const first = await page.waitForFunction(
      (title) => lockstride?.pack.title === title && { loading: lockstride.stage.loading },
      title,
    );
    expect(await first.jsonValue()).toEqual({ loading: false });
  }
  expect(await renderer.evaluate((renderer) => renderer === lockstride!.stage.renderer)).toBe(true);
  expect(await held()).toEqual(before);
});

test("the page fetches nothing that a hostile pack names, and loads the glTF code only for a pack with glTF", async () => {
  const page = await newPage();
  const [requests, errors]: string[][] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => errors.push(message.text()));
  await open(page, fieldPack(pairs(["box"]) + "models: { box: { parts: [{ size: 1 }] } }"));
  expect(requests.join()).not.toMatch(/\/import-/);

  const changes = {
    sail: { images: [{ uri: "bait.png" }] },
    flag: { buffers: [{ uri: "/bait.bin", byteLength: SAIL_BYTES.length }] },
  };
  const gltfs = Object.fromEntries(
    Object.entries(changes).map(([id, change]) => [id, new TextEncoder().encode(sail(change))]),
  );
  const named = (gltf: string): object => ({ ...town.look.models.sail, gltf });
  const models = { ...town.look.models, sail: named("sail"), flag: named("flag"), lamp: named("/bait.glb") };
  await open(page, sealPack({ ...town, look: { ...town.look, models, gltfs } } as CompiledPack));
  expect(requests.join()).toMatch(/\/import-/);
  expect(requests.join()).not.toMatch(/bait/);
  expect(errors.filter((error) => /cannot be drawn.*refers to another file/s.test(error))).toHaveLength(2);
});

test("the sample fox, robot and knight animate, with two copies of each in different clips", async ({ skip }) => {
  const files = sampleFiles() ?? skip("needs LOCKSTRIDE_TEST_DATA to name a folder that has gltf/");
  const [page, models] = [await newPage(), ["knight", "robot", "fox"]];
  await open(page, fieldPack(SAMPLE_MODELS + pairs(models), files));
  for (const model of models) await expectOwnClips(page, model);
});
