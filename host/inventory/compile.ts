// Compiles the inventory, and what each item and type is to it.
import type { PackTable } from "../pack/compiled.ts";
import { Names } from "../pack/names.ts";
import { constant } from "../pack/rules/code.ts";
import { entityType } from "../pack/rules/targets.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import { attackColumns } from "../pack/sections/attacks.ts";
import type { Site } from "../pack/source/site.ts";
import { itemsOf, opens } from "./outline.ts";
import { compileRecipe, compileResource, MAX_STACK, percentOf, type Workshop } from "./recipes.ts";
import { TOOL_WORKS } from "./schema.ts";

const MAX_SLOTS = 128;
const MAX_HOTBAR = 10;
const MAX_ARMOUR_SLOTS = 16;
const QUEUE_LENGTH = 8;
const ITEM_KEYS = ["prop", "place", "workstation"];
const SLOT_KEYS = ["stack", "tool", "armour"];

type Tables = Record<string, PackTable>;

/**
 * Nothing for a pack that uses none of this. It adds the tools' strikes to `strikes`. Each of `types` that has a use
 * here and no rule for it gets an empty rule, since that is how everything else knows that a type is usable.
 */
export function compileInventory(compilation: Compilation, types: TableRow[], strikes: TableRow[]): Tables {
  const { root, names } = compilation;
  const [items, typeSites, recipes] = [itemsOf(root), root.at("types").entries(), root.at("recipes").entries()];
  requireInventory(root);
  const handles =
    root.at("inventory").given ||
    recipes.length > 0 ||
    typeSites.some((type) => opens(type) || type.at("resource").given) ||
    items.some((item) => ITEM_KEYS.some((key) => item.at(key).given));
  if (!handles) return {};
  const workshop: Workshop = {
    compilation,
    toolKinds: namesAt("kind of tool", items, "tool", "kind"),
    workstations: namesAt("kind of workstation", [...items, ...typeSites], "workstation"),
    portions: [],
  };
  const slots = compileSlots(compilation);
  const wares = items.map((item) => wareRow(workshop, item, slots.ids ?? [], strikes));
  const nodes = typeSites.filter((type) => type.at("resource").given);
  const resources = new Names(
    "resource",
    nodes.map(({ key }) => key),
  );
  const fixtures = typeSites.map((type) => fixtureRow(workshop, type, items, (resources.find(type.key) ?? -1) + 1));
  for (const site of [root.at("inventory", "drop"), ...items.map((item) => item.at("prop"))])
    checkProp(compilation, site, fixtures);
  const props = new Set(wares.map(({ prop }) => prop));
  fixtures.forEach((fixture, row) => {
    if (types[row].onUsed !== 0 || !(fixture.opens || fixture.resource || props.has(row + 1))) return;
    types[row] = { ...types[row], onUsed: compilation.assembler.assemble(constant(0), typeSites[row]) };
  });
  return {
    handling: idsTable(["items"]),
    slots,
    shelves: idsTable(numbered(fixtures.reduce((most, row) => Math.max(most, Number(row.containerSlots)), 0))),
    queue: idsTable(numbered(recipes.length > 0 ? QUEUE_LENGTH : 0)),
    toolKinds: idsTable(workshop.toolKinds.ids),
    workstations: idsTable(workshop.workstations.ids),
    wares: tableOf(wares, names.items.ids),
    fixtures: tableOf(fixtures, names.types.ids),
    resources: definitions(nodes, (type) => compileResource(workshop, type)),
    recipes: definitions(recipes, (recipe) => compileRecipe(workshop, recipe)),
    portions: tableOf(workshop.portions),
  };
}

/** A pack with no container has the pool too, so that a save from when it had some can spill what they held. */
export function compileStackCapacity({ root, quantities }: Compilation): { stacks?: number } {
  const stacks = quantities.fixed(root.at("game", "capacity", "stacks"), "number", [1, 1 << 17], "4096");
  return root.at("inventory").given ? { stacks } : {};
}

function requireInventory(root: Site): void {
  if (root.at("inventory").given) return;
  const needy = [
    ...itemsOf(root).flatMap((item) => SLOT_KEYS.map((key) => item.at(key))),
    ...root
      .at("types")
      .entries()
      .map((type) => type.at("container")),
  ];
  for (const site of needy) if (site.given) site.reportKey('this needs an "inventory" section');
}

function namesAt(noun: string, sites: readonly Site[], ...path: string[]): Names {
  return new Names(noun, sites.flatMap((site) => site.at(...path).text ?? []).sort());
}

function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, row) => String(row + 1));
}

function idsTable(ids: readonly string[]): PackTable {
  return { rows: ids.length, ids, columns: {} };
}

function definitions(sites: readonly Site[], compile: (site: Site) => TableRow): PackTable {
  const ids = sites.map(({ key }) => key);
  return tableOf(sites.map(compile), ids);
}

/** A slot of the bag has its number as its id, and one for armour its name. */
function compileSlots({ root, quantities }: Compilation): PackTable {
  const inventory = root.at("inventory");
  if (!inventory.given) return tableOf([]);
  const count = quantities.fixed(inventory.at("slots"), "number", [1, MAX_SLOTS], "24") || MAX_SLOTS;
  const hotbarBounds = [1, Math.min(count, MAX_HOTBAR)] as const;
  const hotbar = quantities.fixed(inventory.at("hotbar"), "number", hotbarBounds, String(Math.min(count, 6)));
  const worn = namesAt("slot", itemsOf(root), "armour", "slot").ids;
  if (worn.length > MAX_ARMOUR_SLOTS)
    root.at("items").report(`armour is worn in ${worn.length} slots, and the limit is ${MAX_ARMOUR_SLOTS}`);
  const ids = [...numbered(count), ...worn];
  const rows = ids.map((_, row) => ({ onHotbar: Number(row < hotbar), worn: Number(row >= count) }));
  return tableOf(rows, ids);
}

function wareRow(
  { compilation, toolKinds }: Workshop,
  item: Site,
  slots: readonly string[],
  strikes: TableRow[],
): TableRow {
  const { root, names, quantities } = compilation;
  const [tool, armour] = [item.at("tool"), item.at("armour")];
  if (tool.at("does").given && tool.at("attack").given)
    tool.at("attack").reportKey('a tool has this or "does", not both');
  if (tool.at("power").given && !tool.at("kind").given) tool.at("power").reportKey('this needs a "kind"');
  if (item.at("workstation").given && !item.at("place").given) item.at("workstation").reportKey('this needs a "place"');
  return {
    stack: quantities.fixed(item.at("stack"), "number", [1, MAX_STACK], tool.given || armour.given ? "1" : "99"),
    prop: entityType(names, item.at("prop").or(root.at("inventory", "drop"))),
    place: entityType(names, item.at("place")),
    toolKind: toolKinds.optional(tool.at("kind")),
    power: quantities.fixed(tool.at("power"), "number", [1, 100], "1"),
    does: TOOL_WORKS.findIndex((work) => work === tool.at("does").text) + 1,
    ...attackColumns(compilation, tool.at("attack"), strikes),
    wornIn: slots.indexOf(armour.at("slot").text ?? "") + 1,
    defence: percentOf(compilation, armour.at("defence"), 100, 90) ?? 0,
  };
}

/** Using a lot picks it up, so its type can have no other use. */
function checkProp({ root, names }: Compilation, site: Site, fixtures: readonly TableRow[]): void {
  const fixture = fixtures[entityType(names, site) - 1] as TableRow | undefined;
  if (root.at("types", site.text ?? "", "projectile").flag) site.report("an item cannot be dropped as a projectile");
  else if (fixture?.opens || fixture?.resource) site.report("using this type already does something else");
}

function fixtureRow(
  { compilation, workstations }: Workshop,
  type: Site,
  items: readonly Site[],
  resource: number,
): TableRow {
  const { root, names, quantities } = compilation;
  const naming = (key: string): Site[] => items.filter((item) => item.at(key).text === type.key);
  const [placers, droppers] = [naming("place"), naming("prop")];
  const kinds = [type, ...placers].map((site) => site.at("workstation")).filter(({ given }) => given);
  for (const kind of kinds) {
    if (kind.text !== kinds[0].text)
      kind.report(`"${type.key}" is a workstation of the kind "${kinds[0].text}" already`);
  }
  const isOpened = opens(type) || kinds.length > 0;
  if (isOpened && resource) type.at("resource").reportKey("using this type opens it, so it cannot be gathered");
  const isOneItem = droppers.length === 1 && placers.length === 0 && root.at("inventory", "drop").text !== type.key;
  const slots = type.at("container", "slots");
  return {
    opens: Number(isOpened),
    containerSlots: slots.given ? quantities.fixed(slots, "number", [1, MAX_SLOTS]) : 0,
    workstation: kinds.length > 0 ? workstations.optional(kinds[0]) : 0,
    resource,
    item: isOneItem ? (names.items.find(droppers[0].key) ?? -1) + 1 : 0,
  };
}
