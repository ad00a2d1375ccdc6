import { expect, test } from "vitest";
import { Buttons } from "../../../host/simulation/capsule.ts";
import { Lot, type Prop } from "./lot.ts";

const SLAB: Prop = { size: [3, 3, 0.2], at: [4, 16, 0.1], mass: 5 };
const MAT: Prop = { size: [2, 2, 0.1], at: [4, 16, 0.25], mass: 1 };

test.each([
  ["what they stand on", [SLAB]],
  ["what bears what they stand on", [SLAB, MAT]],
])("nobody flies by lifting %s", (_, props) => {
  const lot = new Lot(props, {}, { game: { building: { tools: ["physgun"] } } }).put({ z: 0.31, pitch: -1.5 });
  lot.hold({ pitch: -1.5 }, 5);
  // It cannot be grabbed while it is stood on, so they take it in the middle of a jump.
  lot.hold({ pitch: -1.5, buttons: Buttons.jump }, 3);
  lot.tick([1, { kind: "grab", target: lot.id(0) }]).tick([1, { kind: "hold", distance: 0.1 }]);
  expect(lot.refusals()).toEqual([]);
  const path = [...lot.hold({ pitch: -1.5 }, 30), ...lot.hold({ pitch: -1.5, buttons: Buttons.jump }, 120)];
  expect(Math.max(...path.map(({ z }) => z))).toBeLessThan(3);
  expect(lot.after({ pitch: -1.5 }, 60).z).toBeLessThan(0.35);
  expect(lot.events.filter(({ kind }) => kind === "released").map(({ name }) => name)).toEqual([
    "the player is standing on it",
  ]);
});
