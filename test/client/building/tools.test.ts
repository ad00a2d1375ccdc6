import { Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Control } from "../../../client/building/bindings.ts";
import { toWorld, UP } from "../../../client/building/box.ts";
import { Joiner } from "../../../client/building/joiner.ts";
import { Physgun } from "../../../client/building/physgun.ts";
import type { Rigging } from "../../../client/building/rigging.ts";
import { surfaceAlong } from "../../../client/building/siting.ts";
import { Strokes } from "../../../client/building/strokes.ts";
import type { Handling, Tool, Workplace } from "../../../client/building/tool.ts";
import { readCast } from "../../../client/crowd/cast.ts";
import { Corrections } from "../../../client/crowd/corrections.ts";
import { Props, type Prop } from "../../../client/crowd/props.ts";
import { REFUSALS } from "../../../client/hud/refusals.ts";
import { restingPose } from "../../../client/models/batch.ts";
import { linear } from "../../../client/scene/colors.ts";
import { directionOf, inScene } from "../../../client/scene/eye-camera.ts";
import { readLand } from "../../../client/terrain/land.ts";
import type { BuildingIntent } from "../../../host/building/intents.ts";
import { holdOf } from "../../../host/building/views.ts";
import { playField, type Playthrough } from "../../support/yaml-pack.ts";

const YARD = `
game: { building: { tools: [physgun, weld, hinge, rope] } }
controls: { camera: first }
player: { type: worker, start: start }
markers: { start: { at: [10, 10] } }
types:
  worker: { health: 10, body: { speed: 4, radius: 0.3, height: 1.8 }, direct: {} }
  slab: { rigid: { box: [1, 2, 0.4], mass: 10 } }
placements:
  ahead: { type: slab, at: [13, 10], facing: 20 }
  aside: { type: slab, at: [13, 11.5] }
  far: { type: slab, at: [10, 20] }
`;

/** A player's hands on the real kernel, a frame to each tick. */
class Hands implements Workplace {
  readonly reach = 8;
  readonly delaySeconds = 0.3;
  readonly sent: string[] = [];
  yaw = 0;
  private held = new Set<Control>();

  constructor(readonly game: Playthrough) {}

  get props(): Props {
    const { pack, state } = this.game;
    const cast = readCast(pack);
    const staging = { cast, corrections: new Corrections(cast, 0), land: readLand(pack, 0) };
    return new Props({ previous: state, current: state, blend: 1 }, staging);
  }

  prop(id: string): Prop {
    return this.props.find(this.game.entity(id).id)!;
  }

  send(intent: BuildingIntent): void {
    this.sent.push(intent.kind);
    this.game.send(intent, 1);
  }

  refusal(intent: BuildingIntent): string | undefined {
    return this.game.simulation.queries.refusal(1, intent);
  }

  work(tool: Tool, ticks: number, controls: Control[] = [], more: Partial<Handling> = {}): this {
    for (let tick = 0; tick < ticks; tick++) {
      this.look(tool);
      const pressed = new Set(controls.filter((control) => !this.held.has(control)));
      this.held = new Set(controls);
      tool.handle({ held: this.held, pressed, right: 0, up: 0, wheel: 0, taps: false, seconds: 1 / 30, ...more });
      this.game.run();
    }
    return this;
  }

  private look(tool: Tool): void {
    const { props: all, yaw, game } = this;
    const ray = new Ray(inScene({ ...game.body(), z: 1.6 }), directionOf({ yaw, pitch: 0 }));
    const around = { land: readLand(game.pack, 0), props: all.near(ray.origin, 12) };
    const surface = surfaceAlong(around, ray, 12);
    const unseen = { beam: () => undefined, mark: () => undefined, toolOf: () => ({}) };
    const rigging = { ...unseen, strokes: new Strokes(), marks: new Strokes() } as unknown as Rigging;
    tool.see({ ...around, all, ray, yaw, surface, prop: surface?.prop as Prop, rigging, body: 0, seconds: 1 / 30 });
  }
}

const start = async (): Promise<Hands> => new Hands(await playField(YARD));

test("a prop that is turned by hand goes by steps, and its model turns with the kernel's body", async () => {
  const hands = await start();
  const gun = new Physgun(hands, () => 1);
  const facing = (): Vector3 => new Vector3(1, 0, 0).applyQuaternion(hands.prop("ahead").turn);
  expect(facing().distanceTo(directionOf({ yaw: Math.PI / 9, pitch: 0 }))).toBeLessThan(0.005);
  hands.work(gun, 5, ["primary"]).work(gun, 1, ["primary"], { wheel: 5 });
  hands.work(gun, 1, ["primary", "rotate"], { right: 0.4, up: -0.31 }).work(gun, 60, ["primary"]);
  expect(facing().distanceTo(directionOf({ yaw: -Math.PI / 12, pitch: Math.PI / 6 }))).toBeLessThan(0.03);
  expect(hands.game.entity("ahead").x).toBeCloseTo(15.06, 1);

  const pose = restingPose(linear("#ffffff"));
  const prop = hands.prop("ahead");
  hands.props.pose(prop.row, pose);
  expect(inScene(pose).distanceTo(toWorld(prop, UP.clone().negate()))).toBeLessThan(1e-6);

  hands.work(gun, 3, ["primary", "secondary"]);
  expect([hands.prop("ahead").frozen, hands.sent.at(-1)]).toEqual([true, "freeze"]);
  expect(hands.sent.filter((kind) => kind === "hold").length).toBeLessThan(5);
  expect(hands.work(gun, 1).work(gun, 2, ["secondary"]).prop("ahead").frozen).toBe(false);
});

test("a tap lifts and another drops, and what is out of reach is refused in a player's words", async () => {
  const hands = await start();
  const gun = new Physgun(hands, () => 1);
  hands.work(gun, 1, ["primary"], { taps: true }).work(gun, 5, [], { taps: true });
  expect(holdOf(hands.game.state, 1)?.target).toBe(hands.game.entity("ahead").id);
  hands.work(gun, 2, ["primary"], { taps: true }).work(gun, 1);
  expect(holdOf(hands.game.state, 1)).toBeUndefined();
  hands.yaw = Math.PI / 2;
  hands.work(gun, 2, ["primary"]);
  expect([REFUSALS[gun.refusal!], hands.sent.at(-1)]).toEqual(["Too far away", "release"]);
});

test.each(["weld", "hinge", "rope"] as const)("two picks make a %s, and the other button undoes it", async (kind) => {
  const hands = await start();
  const tool = new Joiner(hands, kind);
  const joints = (): number => Array.from(hands.game.state.column("joints", "first")).filter(Boolean).length;
  hands.work(tool, 1, ["primary"]).work(tool, 1).work(tool, 1, ["primary"]).work(tool, 1);
  expect(hands.sent).toEqual([]);
  hands.yaw = 0.45;
  hands.work(tool, 1, ["primary"]).work(tool, 1);
  expect([tool.refusal, joints()]).toEqual([undefined, 1]);
  hands.work(tool, 1, ["secondary"]).work(tool, 1);
  expect([tool.refusal, joints()]).toEqual([undefined, 0]);
});

test("a prop hides the tag of whoever is behind it, but not its own", async () => {
  const hands = await start();
  const eyes = new Vector3(10, 1.6, 10);
  const hides = (sought: number, x: number, y: number, z: number): boolean => {
    const way = inScene({ x, y, z }).sub(eyes);
    return hands.props.hide(sought, new Ray(eyes, way.clone().normalize()), way.length());
  };
  expect(hides(0, 16, 10, 1.6)).toBe(true);
  expect([hides(0, 12, 10, 1.6), hides(0, 16, 10, 3), hides(0, 16, 8, 1.6)]).toEqual([false, false, false]);
  expect(hides(hands.prop("ahead").id, 13, 10, 1.6)).toBe(false);
});
