// A capsule among everything else that the kernel does.
import { describe, expect, test } from "vitest";
import { bodyOf, restoringBody } from "../../../host/persistence/characters.ts";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { EAST, RADIUS, WEST, Yard, type Plan, type Solid } from "./yard.ts";

const DECK: Solid = { box: [10, 12, 0, 6, 8, 3] };
const BRIDGE: Solid = { box: [2, 14, 3, 6, 4, 0.5] };
const count = (yard: Yard, kind: string): number => yard.events.filter((event) => event.kind === kind).length;
const animationOf = (yard: Yard): string | undefined => yard.simulation.snapshot().entity(yard.body.entity)?.animation;

/** A yard in which `cause` runs a rule on the runner. */
function withRule(rule: object, plan: Plan = {}): { yard: Yard; cause: () => Yard } {
  const yard = new Yard({ ...plan, more: { functions: { rule }, ...plan.more } });
  return { yard, cause: () => yard.order({ kind: "call", function: "rule", player: 1 }) };
}

function withThing(thing: object, at: number[], plan: Plan = {}): Yard {
  const factions = { us: { enemies: ["them"] }, them: { enemies: ["us"] } };
  const more = { types: { thing }, placements: { thing: { type: "thing", at } }, factions };
  return new Yard({ runner: { faction: "us" }, ...plan, more });
}

describe("orders", () => {
  test("walk it round a solid to the very spot, with or without idle inputs", () => {
    const [silent, idle] = [0, 1].map(() => new Yard({ solids: [DECK] }).tick([1, { kind: "move", x: 20, y: 16 }]));
    silent.wait(150);
    idle.hold({}, 150);
    for (const yard of [silent, idle]) {
      expect(Math.hypot(yard.body.x - 20, yard.body.y - 16)).toBeLessThan(0.07);
      expect(yard.body).toMatchObject({ z: 0, steered: false, velocityX: 0 });
      expect(count(yard, "arrived")).toBe(1);
    }
  });

  test.each([
    ["the top of a solid", { x: 12, z: 3 }],
    ["a cell that a solid partly covers", { x: 4.4 }],
  ])("get it off %s", (_, start) => {
    const yard = new Yard({ solids: [DECK, { box: [4.9, 14, 0, 1, 4, 3] }] }).put(start);
    const { x, y, z } = yard.tick([1, { kind: "move", x: 20, y: 4 }]).wait(200).body;
    expect(Math.hypot(x - 20, y - 4, z)).toBeLessThan(0.07);
  });

  test("end at the first input that moves", () => {
    const yard = new Yard().tick([1, { kind: "move", x: 30, y: 16 }]);
    expect(yard.after({ yaw: 2 }, 10)).toMatchObject({ steered: true, y: 16 });
    expect(yard.body.x).toBeCloseTo(6, 1);
    expect(yard.after({ strafe: 1 }).steered).toBe(false);
    expect(yard.wait(60).body.x).toBeCloseTo(6, 1);
  });
});

describe("being put somewhere", () => {
  test("a teleport ends its flight, and leaves it on top of a solid or beside a wall", () => {
    const yard = new Yard({ solids: [DECK], walls: [[20, 20]] }).put({ z: 9, velocityX: 9, grounded: false });
    const target = yard.body.entity;
    expect(yard.order({ kind: "teleport", target, x: 12, y: 16 }).body).toMatchObject({ x: 12, z: 3, velocityX: 0 });
    const { x, y, z } = yard.order({ kind: "teleport", target, x: 20.5, y: 20.5 }).body;
    expect([Math.hypot(x - 20.5, y - 20.5), z]).toEqual([1, 0]);
  });

  test("a footprint that appears on it moves it aside, and then stops it", () => {
    const yard = new Yard({ more: { types: { hut: { footprint: [1, 1] } } } }).put({ x: 4.5, y: 16.5 });
    const { x, y } = yard.order({ kind: "spawn", type: "hut", x: 4.5, y: 16.5 }).body;
    expect(Math.hypot(x - 4.5, y - 16.5)).toBe(1);
    expect(yard.put({ x: 2, y: 16.5 }).after(EAST, 30).x).toBe(4 - RADIUS);
  });

  test("an edit elsewhere leaves it on its solid", () => {
    const yard = new Yard({ solids: [DECK] }).put({ x: 12, z: 3 });
    yard.order({ kind: "setCells", x: 1, y: 30, width: 1, height: 1, blocked: true });
    expect(yard.body).toMatchObject({ x: 12, y: 16, z: 3 });
  });

  test.each([3.5, 0])("a stored character comes back at its height of %f, on a bridge or under it", (z) => {
    const { pack, simulation } = new Yard({ solids: [BRIDGE] }).put({ z });
    const stored = bodyOf(pack, simulation.view(simulation.checkpoint()), 1) ?? undefined;
    const later = new Yard({ solids: [BRIDGE] }).put({ x: 20 });
    later.tick([1, restoringBody(pack, simulation, stored)[0]]);
    expect(later.wait(20).body).toMatchObject({ x: 4, y: 16, z, grounded: true });
  });
});

describe("rules", () => {
  test("the dead heed no input but still fall, and respawn at rest", () => {
    const { yard, cause } = withRule({ damage: 100, target: "self" }, { runner: { respawn: "2s" } });
    yard.put({ z: 5, grounded: false });
    cause();
    const lying = yard.after({ forward: 1, yaw: 2, buttons: Buttons.jump }, 40);
    expect(lying).toMatchObject({ x: 4, z: 0, yaw: 0, frozen: true, lastInput: 40 });
    expect(yard.wait(30).body).toMatchObject({ x: 1.5, y: 1.5, z: 0, frozen: false });
  });

  test("a boost makes it faster, and prediction knows when that ends", () => {
    const [authority, client] = [0, 1].map(() => withRule({ boost: "speed", by: "100%", for: "1s" }).cause());
    const path = authority.hold(EAST, 50);
    expect(path[25].velocityX).toBeCloseTo(12, 2);
    expect(path[49].velocityX).toBeCloseTo(6, 2);
    expect(path.map((_, tick) => client.predict(EAST, tick + 1).x)).toEqual(path.map(({ x }) => x));
  });

  test("a knockback carries it up a ramp, and not through a wall", () => {
    const solids: Solid[] = [{ ramp: [5, 12, 0, 2, 8, 1], rises: "east" }, { box: [7, 12, 0, 0.1, 8, 5] }];
    const yard = withThing({ body: {}, on: { touch: { push: 20, target: "other" } } }, [3.3, 16], { solids });
    expect(yard.wait(40).body.x).toBe(7 - RADIUS);
    expect(yard.body.z).toBeCloseTo(1, 3);
  });

  test("it stands still through a cutscene", () => {
    const yard = new Yard({ more: { cutscenes: { dawn: { shots: [{ for: "1s", marker: "start" }] } } } });
    yard.order({ kind: "playCutscene", cutscene: "dawn", player: 1 });
    expect(yard.after(EAST, 25)).toMatchObject({ x: 4, frozen: true });
    expect(yard.after(EAST, 25).x).toBeGreaterThan(6);
  });

  test("a key that is still held does not end a new conversation, but walking off later does", () => {
    const more = {
      speakers: { host: { name: "Host" } },
      dialogues: { chat: { speaker: "host", start: "hello", nodes: { hello: { say: "Hello." } } } },
    };
    const yard = new Yard({ more }).order({ kind: "talk", dialogue: "chat", player: 1 });
    const line = (): number => yard.simulation.view(yard.simulation.checkpoint()).column("players", "line")[0];
    expect(yard.after(EAST, 15).x).toBe(4);
    yard.hold({ yaw: 1 }, 15);
    expect(line()).not.toBe(0);
    yard.hold(EAST);
    expect(line()).toBe(0);
  });

  test("becoming a type that is not direct puts it back on the floor", () => {
    const more = { types: { toad: { body: { speed: 1 } } } };
    const { yard, cause } = withRule({ become: "toad" }, { solids: [BRIDGE], more });
    const { entity } = yard.put({ z: 3.5 }).body;
    const { simulation } = cause();
    expect(simulation.readCapsule(1)).toBeUndefined();
    expect(simulation.snapshot().entity(entity)).toMatchObject({ x: 4, z: 0 });
  });

  test("a wall sets off `touchWorld`, and the ground and a step do not", () => {
    const solids: Solid[] = [{ box: [6, 12, 0, 4, 8, 0.25] }, DECK];
    const yard = new Yard({ solids, runner: { on: { touchWorld: { event: "bump" } } } });
    yard.hold(EAST, 25);
    expect(count(yard, "signal")).toBe(0);
    yard.hold(EAST, 10);
    expect(count(yard, "signal")).toBeGreaterThan(0);
  });

  test("it touches what is on its level, and not what is under its bridge", () => {
    const yard = withThing({ body: { solid: false }, on: { touch: { event: "felt" } } }, [6, 16], { solids: [BRIDGE] });
    expect(count(yard.put({ x: 6, z: 3.5 }).wait(3), "signal")).toBe(0);
    expect(count(yard.put({ z: 0 }).wait(1), "signal")).toBe(1);
  });

  test("it walks while it is pushed on, and then idles", () => {
    const yard = new Yard();
    yard.hold(EAST, 3);
    expect(animationOf(yard)).toBe("walk");
    expect(animationOf(yard.wait(5))).toBe("idle");
  });
});

describe("other bodies", () => {
  const post = { body: { radius: 0.5, height: 1 } };

  test.each([6, 15])("at a speed of %i it rests against one that cannot move", (speed) => {
    const path = withThing(post, [8, 16], { body: { speed } }).hold(EAST, 60);
    expect(Math.max(...path.map(({ x }) => x))).toBeLessThan(8 - 0.5 - RADIUS + 0.04);
    expect(path[59].x).toBeCloseTo(path[58].x, 2);
  });

  test("two that run at each other stop face to face", () => {
    const yard = new Yard().tick([2, { kind: "join", name: "Other" }]);
    yard.simulation.writeCapsule(2, { ...yard.body, x: 10 });
    for (let tick = 0; tick < 60; tick++) yard.tick([1, yard.input(EAST)], [2, yard.input(WEST)]);
    expect(yard.body.x).toBeCloseTo(7 - RADIUS, 1);
    expect(yard.simulation.readCapsule(2)?.x).toBeCloseTo(7 + RADIUS, 1);
  });

  test("it passes over one, and a biter below cannot reach it", () => {
    const biter = {
      ...post,
      health: 9,
      faction: "them",
      sight: { range: 5 },
      attack: { damage: 1, range: 1 },
      on: { sight: "attack" },
    };
    const yard = withThing(biter, [7, 16], { solids: [BRIDGE] }).put({ z: 3.5 });
    expect(yard.put({ x: 6.9 }).wait(60).body).toMatchObject({ x: expect.closeTo(6.9) as number, y: 16 });
    expect(count(yard, "damaged")).toBe(0);
    expect(count(yard.put({ x: 6, z: 0 }).wait(60), "damaged")).toBeGreaterThan(0);
  });

  test("a walker goes round it", () => {
    const yard = withThing({ body: { radius: 0.4, speed: 3 } }, [1.5, 16]);
    const walker = (): { id: number; x: number; y: number } =>
      yard.simulation.snapshot().entity("thing") ?? expect.fail();
    yard.order({ kind: "move", x: 9, y: 16, entities: [walker().id] });
    const gaps = Array.from({ length: 120 }, () => {
      const { x, y } = yard.wait(1).body;
      return Math.hypot(x - walker().x, y - walker().y);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(0.6);
    expect(walker().x).toBeGreaterThan(8.9);
  });
});
