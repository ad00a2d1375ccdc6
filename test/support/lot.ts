// A small game with props, a container, an inventory and progress: all the state that a sandbox keeps.
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { compiled } from "./yaml-pack.ts";

export const LOT = `
game:
  id: lot
  tickRate: 30
  persistent: true
  capacity: { entities: 64, players: 2 }
  building: { tools: [physgun, weld, hinge, rope] }
locations: { field: { map: field.txt } }
markers: { home: { at: [10, 10] } }
player:
  type: hand
  start: home
  on: { create: [{ give: crate, count: 4 }, { give: chest }, { give: nail, count: 12 }, { give: helmet }] }
inventory: { slots: 8, hotbar: 2, drop: sack }
items:
  crate: { name: Crate, stack: 5, place: crate }
  chest: { name: Chest, place: chest }
  nail: { name: Nail, stack: 10 }
  ore: { name: Ore, stack: 10 }
  helmet: { name: Helmet, armour: { slot: head, defence: 10% } }
recipes: { box: { takes: { nail: 2 }, gives: { crate: 1 }, time: 20s } }
placements:
  near: { type: vein, at: [10, 8] }
  far: { type: vein, at: [10, 4] }
types:
  hand: { body: { radius: 0.3, speed: 6 }, health: 10 }
  sack: { rigid: { box: [0.3, 0.3, 0.3], mass: 2 } }
  ball: { rigid: { sphere: 0.4, mass: 2 } }
  crate: { rigid: { box: [1, 1, 1], mass: 20 } }
  chest: { rigid: { box: [1, 0.6, 0.6], mass: 30 }, container: { slots: 4 } }
  vein: { body: { radius: 0.3 }, resource: { gives: { ore: 1 }, uses: 2, every: 200ms, regrow: 60s } }
`;

type Edit = readonly [from: string, to: string];

export function lotFiles(more = "", ...edits: Edit[]): Map<string, string> {
  const yaml = edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`the game has no "${from}"`);
    return text.replace(from, to);
  }, LOT);
  const field = `${".".repeat(128)}\n`.repeat(128);
  return new Map(Object.entries({ "game.yaml": yaml, "field.txt": field, "more.yaml": more }));
}

export function lot(more = "", ...edits: Edit[]): CompiledPack {
  return compiled(lotFiles(more, ...edits));
}

/** The durable values of a table's rows in use, with ids for handles, in an order that is not that of the rows. */
export function durableRows(state: Snapshot, table: string, isWanted: (row: number) => boolean = () => true): string[] {
  const columns = state.columnsOf(table).filter(({ durable, width }) => durable && width > 0);
  const keys = Array.from(state.column(table, columns[0].name));
  const describe = (row: number): string[] =>
    columns.map(({ name, kind }) => {
      const values = Array.from(state.row(table, name, row));
      return `${name}=${(kind === "handle" ? values.map((handle) => state.idOfHandle(handle)) : values).join()}`;
    });
  return keys.flatMap((key, row) => (key !== 0 && isWanted(row) ? [describe(row).join(" ")] : [])).sort();
}
