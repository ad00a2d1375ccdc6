import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../host/inventory/views.ts";
import { Camp, campPack } from "../../assembly/inventory/camp.ts";
import { examplesOf } from "../../support/examples.ts";
import { compiled, fieldPack, mistakes } from "../../support/yaml-pack.ts";

describe("the compiler of items", () => {
  it("gives each capability, and a default stack", () => {
    const items = Object.fromEntries(itemsOf(campPack()).map((item) => [item.id, item]));
    expect(items.axe).toMatchObject({ stack: 1, prop: "sack", tool: { kind: "chop", power: 2, attacks: true } });
    expect(items.wand.tool).toEqual({ power: 1, does: "physgun", attacks: false });
    expect(items.vest).toMatchObject({ armour: { slot: "chest", defence: 20 }, tool: undefined });
    expect(items.gem).toMatchObject({ stack: 500, prop: "nugget", armour: undefined });
  });

  it("takes an item's model, and gives its workstation, to and from the type that it places", () => {
    const pack = fieldPack(`
inventory: {}
models: { oak: { parts: [{ size: [1, 1, 1] }] } }
types: { desk: { model: oak } }
items: { desk: { name: Desk, place: desk, workstation: study } }`);
    expect(itemsOf(pack)).toMatchObject([{ model: "oak", place: "desk", workstation: "study", stack: 99 }]);
  });

  const base = "inventory: { slots: 4 }\nitems:\n  log: { name: Log }\n";
  it.each([
    ["items: { a: { name: A, stack: 5 } }", 'items.a.stack: this needs an "inventory" section'],
    ["types: { a: { container: { slots: 1 } } }", 'types.a.container: this needs an "inventory" section'],
    ["inventory: { slots: 4, hotbar: 5 }", "inventory.hotbar: must be from 1 to 4"],
    ["inventory: { slots: 129 }", "inventory.slots: must be from 1 to 128"],
    ["inventory: { drop: ston }", 'inventory.drop: there is no type "ston"; did you mean "stone"?'],
    [`${base}  a: { name: A, stack: 0 }`, "items.a.stack: must be from 1 to 1000000"],
    [`${base}  a: { name: A, armour: { slot: b, defence: 20 } }`, 'items.a.armour.defence: must end in "%"'],
    [`${base}  a: { name: A, armour: { slot: b, defence: 95% } }`, "items.a.armour.defence: must be from 0 to 90"],
    [`${base}  a: { name: A, tool: { does: weld, attack: {} } }`, 'a tool has this or "does", not both'],
    [`${base}  a: { name: A, tool: { power: 2 } }`, 'items.a.tool.power: this needs a "kind"'],
    [`${base}  a: { name: A, workstation: b }`, 'items.a.workstation: this needs a "place"'],
    [`${base}  a: { name: A, prop: b }\ntypes: { b: { workstation: c } }`, "already does something else"],
    [`${base}  a: { name: A, prop: stone, place: stone, workstation: c }`, "already does something else"],
    [`${base}recipes: { a: { takes: { lug: 1 }, gives: { log: 1 } } }`, 'there is no item "lug"; did you mean "log"?'],
    [`${base}recipes: { a: { takes: { log: 1.5 }, gives: { log: 1 } } }`, "recipes.a.takes.log: must be a whole"],
    [`${base}recipes: { a: { takes: {}, gives: {} } }`, "recipes.a.gives: a recipe has to make something"],
    [`${base}recipes: { a: { takes: {}, gives: { log: 1 }, at: b } }`, 'there is no kind of workstation "b"'],
    [`${base}types: { a: { resource: { gives: { log: 1 }, tool: b } } }`, 'there is no kind of tool "b"'],
    [`${base}types: { a: { resource: { gives: { log: 1 }, needsTool: true } } }`, 'this needs a "tool"'],
    [`${base}types: { a: { resource: { gives: { log: { chance: 0.5 } } } } }`, 'must end in "%"'],
    [`${base}types: { a: { resource: { gives: { log: 1 } }, workstation: b } }`, "so it cannot be gathered"],
  ])("reports one mistake in %j", (yaml, message) => {
    expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
  });
});

it("the game in docs/items.md gathers, crafts, places and wears", () => {
  const game = new Camp(compiled(examplesOf("items"))).join();
  for (let time = 0; time < 2; time++) game.run(5).send({ kind: "use", target: game.state.entity("pine").id });
  game.send({ kind: "craft", recipe: "table" });
  expect(game.run(20).send({ kind: "place", item: "table", x: 3.5, y: 0.5 })).toBeUndefined();
  game.send({ kind: "craft", recipe: "vest" });
  expect(game.run(30).has()).toMatchObject({ axe: 1, log: 2, vest: 1 });
});
