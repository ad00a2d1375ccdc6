// The small sections: settings, capacities, the view, factions, sides and routes.
import { compilePhysicsCapacities } from "../../building/compile-rigid.ts";
import { compileStackCapacity } from "../../inventory/compile.ts";
import { DEFAULT_VIEW, ONE, type Capacities, type PackTable, type ViewSettings } from "../compiled.ts";
import type { Bounds } from "../expressions/quantities.ts";
import { MAX_ENTITIES, MAX_PLAYERS, MAX_VIEW_CELLS } from "../limits.ts";
import { entityType } from "../rules/targets.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf } from "./rows.ts";

const MAX_LEGS = 1 << 22;
const LEGS_PER_ENTITY = 16;

export function compileSettings(compilation: Compilation): PackTable {
  const { root, names, quantities, tickRate } = compilation;
  const [player, modes] = [root.at("player"), root.at("game", "modes")];
  const sides = player.at("sides").items();
  const haveStarts = sides.length > 0 && sides.every((side) => side.at("start").given);
  if (player.at("type").given && !player.at("start").given && !haveStarts) {
    player.at("start").report("this is required: the marker at which bodies appear");
  }
  if (modes.items().length > names.modes.ids.length) modes.report("a mode is listed twice");
  return tableOf([
    {
      ticksPerSecond: tickRate,
      playerType: entityType(names, player.at("type")),
      playerMarker: names.markers.optional(player.at("start")),
      pathBudget: quantities.fixed(root.at("game", "pathBudget"), "number", [0, 1 << 26]),
      onCreate: compilation.rule(player.at("on", "create")),
      onJoin: compilation.rule(player.at("on", "join")),
      onLeave: compilation.rule(player.at("on", "leave")),
    },
  ]);
}

export function compileCapacities(compilation: Compilation, placementCount: number): Capacities {
  const { root, quantities } = compilation;
  const site = root.at("game", "capacity");
  const read = (key: string, bounds: Bounds, fallback: number): number =>
    quantities.fixed(site.at(key), "number", bounds, String(fallback));
  const entities = read("entities", [1, MAX_ENTITIES], 4096);
  if (placementCount > entities) site.at("entities").report(`${entities} is too few for ${placementCount} placements`);
  return {
    entities,
    players: read("players", [1, MAX_PLAYERS], 64),
    legs: read("legs", [1, MAX_LEGS], Math.max(1024, entities * LEGS_PER_ENTITY)),
    fields: read("fields", [1, 64], 16),
    ...compileStackCapacity(compilation),
    edits: read("edits", [1, 1 << 17], 4096),
    ...compilePhysicsCapacities(compilation, entities),
  };
}

export function compileFactions({ root, names: { factions } }: Compilation): PackTable {
  const enemiesOf = (id: string): number => {
    const listed = root.at("factions", id, "enemies").items();
    return listed.reduce((bits, enemy) => bits | (1 << factions.row(enemy)), 0);
  };
  const rows = factions.ids.map((id) => ({ enemies: enemiesOf(id) }));
  return tableOf(rows, factions.ids);
}

export function compileView({ root, quantities }: Compilation): ViewSettings | undefined {
  const site = root.at("game", "view");
  if (!site.given) return undefined;
  return {
    radius: quantities.fixed(site.at("radius"), "length", [1, MAX_VIEW_CELLS], String(DEFAULT_VIEW.radius)) / ONE,
    every: quantities.fixed(site.at("every"), "number", [1, 60], String(DEFAULT_VIEW.every)),
    bytes: site.at("bytes").given ? quantities.fixed(site.at("bytes"), "number", [64, 1 << 20]) : undefined,
  };
}

export function compileFunctions({ root, names, steps, assembler }: Compilation): PackTable {
  const rows = names.functions.ids.map((id) => ({
    rule: assembler.assemble(steps.body(id, false), root.at("functions", id)),
  }));
  return tableOf(rows, names.functions.ids);
}

export function compileSides({ root, names }: Compilation): PackTable {
  const sides = root.at("player", "sides").items();
  const ids = sides.map((side) => side.at("faction").text ?? "");
  const rows = sides.map((side, row) => {
    if (ids.indexOf(ids[row]) < row) side.at("faction").report("another side has this faction");
    return { faction: names.factions.row(side.at("faction")), marker: names.markers.optional(side.at("start")) };
  });
  return tableOf(rows, ids);
}

export function compileRoutes(compilation: Compilation): PackTable {
  const { root, names } = compilation;
  const rows = root
    .at("routes")
    .entries()
    .map((route) => ({
      start: names.markers.row(route.at("from")),
      end: names.markers.row(route.at("to")),
      walker: entityType(names, route.at("for")),
    }));
  return tableOf(rows, names.routes.ids);
}
