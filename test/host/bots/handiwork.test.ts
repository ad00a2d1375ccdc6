import { expect, test } from "vitest";
import { botIntents } from "../../../host/bots/bots.ts";
import { joinedTo } from "../../../host/building/bodies.ts";
import type { Intent } from "../../../host/simulation/commands.ts";
import { Lot, lotPack, RATE, Slot } from "../../assembly/building/lot.ts";

const lotWith = (rules: string, more = ""): Lot =>
  new Lot(lotPack(`bots: { a: { every: 500ms, rules: [${rules}] } }\n${more}`));
const decision = (lot: Lot): Intent[] => botIntents(lot.pack, lot.state, 1, RATE);

function play(lot: Lot, ticks: number): Lot {
  for (let tick = 0; tick < ticks; tick++) lot.tick(1, ...botIntents(lot.pack, lot.state, 1));
  expect(lot.log.filter(({ kind }) => kind === "refused")).toEqual([]);
  return lot;
}

test("a bot walks up to a prop, grabs it and throws it at a marker", () => {
  const lot = lotWith("{ order: throw, marker: start }, { order: grab, nearest: 20, where: target.x > 14 }").select(
    "kit",
  );
  const box = lot.spawn("box", 15, 16);
  const { x, y } = play(lot, 4 * RATE).entity(box);
  expect(lot.last("thrown")).toMatchObject({ entity: box, player: 1 });
  expect([x < 12, y < 14]).toEqual([true, true]);
});

test("a bot welds what lies together into one, and leaves another's property alone", () => {
  const lot = lotWith("{ order: weld, nearest: 8, type: box }");
  const boxes = [15, 16.5, 18].map((y) => lot.spawn("box", 8, y));
  lot.place(8, 19.5, 0, 2);
  expect(decision(lot)).toEqual([
    { kind: "select", slot: Slot.torch },
    { kind: "attach", joint: "weld", target: boxes[1], other: boxes[0] },
  ]);
  expect(joinedTo(play(lot, 2 * RATE).state, boxes[0])).toEqual(boxes);
  expect(decision(lot)).toEqual([]);
});

test("a bot passes over what is too heavy, held or in a safe zone, and a tool that is in hand already", () => {
  const lot = lotWith("{ order: select, item: gun }, { order: grab, nearest: 20 }");
  lot.spawn("boulder", 6, 14);
  lot.spawn("box", 4, 29);
  lot.must({ kind: "grab", target: lot.spawn("box", 7, 20) }, 2);
  expect(decision(lot)).toEqual([]);
  expect(decision(lot.select("pin"))).toEqual([{ kind: "select", slot: Slot.gun }]);
});

test("a bot places what it carries, and packs it up", () => {
  const lot = lotWith(
    "{ order: packUp, nearest: 8 }, { order: place, item: kit, marker: plot, distance: 0 }",
    "markers: { plot: { at: [8, 14] } }",
  );
  play(lot, RATE);
  expect(lot.last("placed")).toMatchObject({ x: 8, y: 14 });
  expect([lot.last("packedUp").name, lot.count("kit")]).toEqual(["kit", 5]);
});

test("a bot takes up the tool that a node needs, and stops when the node is spent", () => {
  const lot = lotWith(
    "{ order: use, nearest: 8, type: seam }",
    `items: { pick: { name: Pick, tool: { kind: dig } } }
types: { seam: { body: {}, resource: { gives: { kit: 1 }, uses: 2, every: 100ms, tool: dig, needsTool: true } } }`,
  ).order({ kind: "give", item: "kit", player: 1, count: -4 });
  lot.spawn("seam", 6, 16);
  expect(decision(lot)).toEqual([]);
  play(lot.order({ kind: "give", item: "pick", player: 1, count: 1 }), 2 * RATE);
  expect([lot.count("kit"), decision(lot)]).toEqual([3, []]);
});
