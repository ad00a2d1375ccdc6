// What a pack says about handling props.
import type { PackTable } from "../pack/compiled.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import type { Site } from "../pack/source/site.ts";
import { compileRigids } from "./compile-rigid.ts";
import { BUILDING_TOOLS } from "./intents.ts";

const MAX_FRIENDS = 16;

const CONDITIONS = { placed: "onPlaced", grabbed: "onGrabbed", attached: "onAttached", bumped: "onBumped" };

/** A pack with nothing to handle gets none of these tables. */
export function compileBuilding(compilation: Compilation): Record<string, PackTable> {
  const { root } = compilation;
  const [types, items] = [root.at("types").entries(), root.at("items").entries()];
  for (const type of types) checkConditions(type);
  if (!types.some((type) => type.at("rigid").given) && !items.some((item) => item.at("place").given)) {
    const site = root.at("game", "building");
    if (site.given) site.reportKey('this needs a type that is "rigid", or an item with "place"');
    return compileRigids(compilation);
  }
  const rules = Object.entries(CONDITIONS).map(
    ([key, column]) => [column, types.map((type) => compilation.rule(type.at("on", key)))] as const,
  );
  const friends = Array.from({ length: MAX_FRIENDS }, (_, row) => String(row + 1));
  return {
    ...compileRigids(compilation),
    building: tableOf([{ ...settingColumns(compilation), ...Object.fromEntries(rules) }], ["building"]),
    friendSlots: { rows: MAX_FRIENDS, ids: friends, columns: {} },
  };
}

function settingColumns({ root, quantities }: Compilation): TableRow {
  const site = root.at("game", "building");
  const tools = site.at("tools").items();
  const bitOf = (tool: Site): number => 2 << BUILDING_TOOLS.findIndex((name) => name === tool.text);
  return {
    tools: tools.reduce((bits, tool) => bits | bitOf(tool), 0),
    reach: quantities.fixed(site.at("reach"), "length", [2, 32], "8"),
    force: quantities.fixed(site.at("force"), "number", [1, 1_000_000], "6000"),
    holdStep: quantities.step(site.at("speed"), "20"),
    throwStep: quantities.step(site.at("throwSpeed"), "15"),
  };
}

/** `placed` is left alone, since a type may inherit it from one that is placeable. */
function checkConditions(type: Site): void {
  if (type.at("rigid").given) return;
  for (const key of ["grabbed", "attached", "bumped"]) {
    if (type.at("on", key).given) type.at("on", key).reportKey('this happens only to a type that is "rigid"');
  }
}
