import { expect, test } from "vitest";
import { Lot, lotPack, near, RATE } from "./lot.ts";

const PACK = lotPack(`
types:
  walker: { body: { radius: 0.4, speed: 3 }, health: 5, on: { killed: { become: puck } } }
  puck: { rigid: { box: [0.6, 0.6, 0.6], friction: 0 } }
  shelf: { rigid: { box: [2, 0.2, 2], frozen: true } }
placements:
  shelf: { type: shelf, at: [12, 10], z: 2, facing: 90 }
  top: { type: box, at: [12, 10], z: 2.2 }
  secret: { type: box, at: [2, 2], hidden: true }
functions:
  toPuck: { become: puck }
  toWalker: { become: walker }
  toBuilder: { become: builder }
  toAnvil: { become: anvil }
  split: { spawn: puck }
`);

const call = (lot: Lot, name: string, target: number): Lot => lot.order({ kind: "call", function: name, target });

test("a placement gives the underside, and what is hidden wakes its load and comes back where it was put", () => {
  const lot = new Lot(PACK).wait(2 * RATE);
  const shelf = lot.entity("shelf");
  expect(shelf).toMatchObject({ state: "frozen", ...near({ z: 2.1 }, 3) });
  expect(lot.entity("top")).toMatchObject({ state: "asleep", ...near({ z: 2.7 }) });
  expect(lot.entity("secret")).toMatchObject({ location: "(absent)", state: "frozen" });
  lot.order({ kind: "setHidden", target: shelf.id, hidden: true }).wait(2 * RATE);
  expect(lot.entity("top").z).toBeCloseTo(0.5, 1);
  lot.order({ kind: "setHidden", target: shelf.id, hidden: false });
  expect(lot.entity("shelf")).toMatchObject({ x: 12, y: 10, z: shelf.z, turn: shelf.turn, state: "frozen" });
});

test("joints go when a body is removed or teleported, and stay when it becomes another rigid type", () => {
  const lot = new Lot(PACK).select("torch");
  const [hub, ...spokes] = [16, 14.5, 17.5].map((y) => lot.place(8, y, 1));
  for (const other of spokes) lot.must({ kind: "attach", joint: "weld", target: hub, other });
  expect(call(lot, "toAnvil", hub).entity(hub)).toMatchObject({ z: 1.5, kilograms: 400, state: "frozen" });
  expect(lot.partners(hub)).toEqual(spokes);
  expect(lot.order({ kind: "remove", target: spokes[0] }).partners(hub)).toEqual([spokes[1]]);
  expect(lot.order({ kind: "teleport", target: hub, x: 12, y: 22 }).entity(hub)).toMatchObject({
    x: 12,
    y: 22,
    z: 0.5,
  });
  expect(lot.state.column("joints", "first")).toHaveLength(0);
});

test("a walker keeps its velocity as it becomes rigid, even by dying, and as it becomes a walker again", () => {
  const lot = new Lot(PACK);
  const [walker, victim] = [lot.spawn("walker", 6, 24), lot.spawn("walker", 6, 26)];
  lot
    .order({ kind: "move", x: 19, y: 24, entities: [walker] })
    .order({ kind: "move", x: 19, y: 26, entities: [victim] })
    .wait(10);
  expect(call(lot, "kill", victim).velocity(victim)[0]).toBeCloseTo(3, 1);
  expect(call(lot, "toPuck", walker).velocity(walker)[0]).toBeCloseTo(3, 1);
  const before = lot.entity(walker);
  expect(before.z).toBeCloseTo(0.3, 1);
  const after = call(lot, "toWalker", walker).entity(walker);
  expect([(after.x - before.x) * RATE, after.z, after.state]).toEqual([expect.closeTo(3, 1), 0, undefined]);
});

test("a player's capsule becomes rigid and back in mid-air, and flies on", () => {
  const lot = new Lot(PACK).put({ z: 5, velocityX: 4, velocityZ: 3, grounded: false });
  const body = lot.body();
  expect(call(lot, "toPuck", body).velocity(body)).toEqual(
    [4, 0, 3 - 9.81 / RATE].map((part) => expect.closeTo(part, 1)),
  );
  expect(lot.entity(body).z).toBeCloseTo(5.4, 1);
  const capsule = call(lot, "toBuilder", body).simulation.readCapsule(1);
  expect(capsule).toMatchObject({ grounded: false, ...near({ velocityX: 4, velocityZ: 3 - (9.81 + 20) / RATE }) });
  expect(capsule?.z).toBeCloseTo(5.17, 1);
});

test("a push is an impulse, which moves a heavy body less and a frozen one not at all", () => {
  const lot = new Lot(
    lotPack(`
types: { light: { rigid: { sphere: 0.5, friction: 0 } }, heavy: { extends: light, rigid: { mass: 100 } } }
functions: { shove: { push: 1 } }`),
  );
  const props = [lot.spawn("light", 8, 10), lot.spawn("heavy", 8, 12), lot.place(8, 16)];
  expect(props.map((id) => call(lot, "shove", id).velocity(id)[0])).toEqual(
    [5, 1, 0].map((speed) => expect.closeTo(speed, 1)),
  );
});

test("a rigid body that a rule spawns beside another is at its height", () => {
  const lot = new Lot(PACK);
  expect(call(lot, "split", lot.place(8, 16, 4)).entity(lot.last("spawned").entity).z).toBeGreaterThan(4);
});
