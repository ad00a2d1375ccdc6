import fc from "fast-check";
import { Quaternion, Ray, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import type { Figure } from "../../../client/crowd/crowd.ts";
import { Boom } from "../../../client/direct/boom.ts";
import { converge } from "../../../client/direct/crosshair.ts";
import { sightIn } from "../../../client/direct/viewpoint.ts";
import { Picker } from "../../../client/input/picker.ts";
import { directionOf, EyeCamera, inScene, onMap, type Spot } from "../../../client/scene/eye-camera.ts";
import { kindAt, readLand } from "../../../client/terrain/land.ts";
import { clearance, supportAt } from "../../../client/terrain/obstacles.ts";
import { loadPack } from "../../../server/packs/load.ts";
import { mistakes, Playthrough } from "../../support/yaml-pack.ts";

const arena = await loadPack("test/support/packs/arena");
const land = readLand(arena, 0);

/** Evenly spread, where fast-check's doubles crowd round zero. */
const between = (least: number, most: number) =>
  fc.noBias(fc.integer({ min: 0, max: 99_990 })).map((step) => least + ((most - least) * (step + 0.5)) / 99_991);
const bearings = fc.record({ yaw: between(0, 2 * Math.PI), pitch: between(-1.5, 1.5) });

function isInside({ x, y, z }: Spot, slack = 0): boolean {
  const within = land.solids.filter((solid) => supportAt({ ...land, solids: [solid] }, x, y, 99) > z - slack);
  const wall = land.barriers![kindAt(land, Math.floor(x), Math.floor(y))];
  return z < wall + slack || within.some((solid) => z > solid.z - slack);
}

const openSpots = fc
  .record({ x: between(9, 32), y: between(1.1, 30.9), z: between(0.1, 3.5) })
  .filter((spot) => !isInside(spot, 0.05));

describe("the land as it is drawn", () => {
  test("stops a ray where the kernel does", async () => {
    const { queries } = (await Playthrough.start(arena)).simulation;
    let hits = 0;
    const property = fc.property(openSpots, bearings, (from, bearing) => {
      const ray = new Ray(inScene(from), directionOf(bearing));
      const range = Math.min(8, ...[from.y, 32 - from.y].map((toEdge) => toEdge / Math.abs(ray.direction.z)));
      const hit = queries.cast({ from, direction: onMap(ray.direction), range, layers: ["static"] });
      hits += Number(hit !== undefined && hit.point.z > 0.01);
      expect(clearance(land, ray, range)).toBeCloseTo(hit?.distance ?? range, 1);
    });
    fc.assert(property, { seed: 8, numRuns: 600 });
    expect(hits).toBeGreaterThan(40);
  });

  test("has walls of the location's height, whatever their tile says", () => {
    const tiles = { ...arena.look.tiles, brick: { ...arena.look.tiles.brick, height: 1 } };
    const heightAt = (look: object, x: number): number | undefined => {
      const drawn = readLand({ ...arena, look: { ...arena.look, ...look } }, 0);
      return drawn.tiles[kindAt(drawn, x, 5)].height;
    };
    expect([heightAt({ tiles }, 0), heightAt({ tiles: {} }, 0), heightAt({ tiles }, 1)]).toEqual([3, 3, undefined]);
    expect(heightAt({ tiles, controls: { ...arena.look.controls, camera: "follow" } }, 0)).toBe(1);
  });

  test("holds marks on a ramp, and under a roof or on it", () => {
    const supports = [supportAt(land, 13, 5, 2), supportAt(land, 18, 26, 0.3), supportAt(land, 18, 26, 2)];
    expect(supports).toEqual([1, 0, expect.closeTo(1.6, 3)]);
  });
});

describe("the third person's camera", () => {
  test("is never inside anything, nor has anything between it and the eyes", () => {
    let shortened = 0;
    const property = fc.property(openSpots, bearings, (eyes, bearing) => {
      const boom = new Boom();
      const lens = boom.extend(land, eyes, bearing, 10);
      const way = Array.from({ length: 41 }, (_, step) => onMap(inScene(eyes).lerp(inScene(lens), step / 40)));
      shortened += Number(boom.length < 3);
      expect(way.filter((spot) => isInside(spot, -1e-6))).toEqual([]);
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
    expect(shortened).toBeGreaterThan(40);
  });

  test("stays under a roof that the eyes almost touch", () => {
    const lens = new Boom().extend(land, { x: 20, y: 25.6, z: 1.2 }, { yaw: 0, pitch: -0.6 }, 10);
    expect(lens.z).toBeLessThan(1.25);
  });

  test("comes in before a prop", () => {
    const wall = { centre: new Vector3(6, 9, 16), turn: new Quaternion(), half: new Vector3(0.1, 2, 2), round: false };
    expect(new Boom().extend(land, { x: 8, y: 16, z: 9 }, { yaw: 0, pitch: 0 }, 10, [wall]).x).toBeCloseTo(6.32, 2);
  });

  test("has the body shoot at what is under the crosshair, and walk the way that it looks", () => {
    const eyes = { x: 8, y: 16, z: 9 };
    const property = fc.property(bearings, between(2, 30), (bearing, distance) => {
      const lens = new Boom().extend(land, eyes, bearing, 10);
      const sent = converge({ ...bearing, forward: 1, strafe: 0 }, lens, eyes, distance);
      const [shot, way] = [directionOf(sent), directionOf(bearing)];
      const landed = inScene(eyes).addScaledVector(shot, distance / shot.dot(way));
      expect(new Ray(inScene(lens), way).distanceToPoint(landed)).toBeLessThan(1e-5);
      const walked = sent.yaw + Math.atan2(sent.strafe, sent.forward);
      expect(Math.cos(walked - bearing.yaw)).toBeCloseTo(1, 9);
    });
    fc.assert(property, { seed: 8, numRuns: 50 });
  });
});

test("an eye has the way that it faces in the middle, and culls nothing that is in its picture", () => {
  const camera = new EyeCamera();
  camera.resize(1600, 900);
  const others = fc.record({ x: between(-20, 20), y: between(-20, 20), z: between(-20, 20) });
  const property = fc.property(bearings, others, (bearing, other) => {
    camera.eye = { x: 0, y: 0, z: 0, ...bearing, sight: 40, fieldOfView: 100 };
    camera.follow(camera.eye, 0.016);
    const ahead = onMap(directionOf(bearing));
    expect(camera.project(ahead.x, ahead.y, ahead.z)).toEqual({ x: expect.closeTo(800), y: expect.closeTo(450) });
    if (camera.frames(other.x, other.y, other.z)) expect(camera.sees(other.x, other.y, 0)).toBe(true);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
  expect(camera.sees(50, 0, 1)).toBe(false);
});

test("the crosshair takes the nearest body in its line, and none that it passes over or that is behind", () => {
  const picker = new Picker();
  const columns = { id: [1, 2, 3], type: [0, 0, 0], animation: [], player: [0, 0, 0], faction: [], pose: [] };
  for (const [row, x] of [9, 5, -3].entries()) {
    const figure = {
      row,
      columns,
      role: { maxHealth: 9, radius: 0.5 },
      pose: { x, y: 0, z: 0 },
      height: x > 6 ? 3 : 1,
    };
    picker.add(figure as unknown as Figure, { player: 1, body: 0, target: 0, enemies: 0, x: 0, y: 0 });
  }
  const first = (height: number, range = 20): unknown => {
    const found = picker.first(new Ray(new Vector3(0, height, 0), new Vector3(1, 0, 0)), range);
    return found && [found.target.id, found.distance];
  };
  expect([first(0.5), first(2), first(4), first(2, 8)]).toEqual([[2, 4.5], [1, 8.5], undefined, undefined]);
});

test("the fog ends within what a replicated room sends", () => {
  expect([sightIn(arena, true), sightIn(arena, false)]).toEqual([32, 56]);
});

test("a pack is told of a hand that holds no model, and of selecting from eye level", () => {
  expect(mistakes("controls: { held: gun }").join()).toContain('there is no model "gun"');
  expect(mistakes("controls: { camera: first, select: true }").join()).toContain("looks from above");
});
