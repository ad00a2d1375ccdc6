// The small sections: settings, capacities, factions, variables and actions.
import type { Capacities, PackTable } from "../compiled.ts";
import { ANY, DURATION, RANGE, type Bounds } from "../expressions/quantities.ts";
import { MAX_ENTITIES, MAX_PLAYERS } from "../limits.ts";
import { AIMS } from "../schema.ts";
import { tableOf, type Compilation } from "./compilation.ts";

const MAX_LEGS = 1 << 22;
const LEGS_PER_ENTITY = 16;

export function compileSettings(compilation: Compilation): PackTable {
  const { root, names, quantities, tickRate } = compilation;
  const [player, modes] = [root.at("player"), root.at("game", "modes")];
  if (player.at("type").given && !player.at("start").given) {
    player.at("start").report("this is required: the marker at which bodies appear");
  }
  if (modes.items().length > names.modes.ids.length) modes.report("a mode is listed twice");
  return tableOf([
    {
      ticksPerSecond: tickRate,
      playerType: names.types.optional(player.at("type")),
      playerMarker: names.markers.optional(player.at("start")),
      pathBudget: quantities.fixed(root.at("game", "pathBudget"), "number", [0, 1 << 26]),
      onJoin: compilation.rule(player.at("on", "join")),
      onLeave: compilation.rule(player.at("on", "leave")),
    },
  ]);
}

export function compileCapacities({ root, quantities }: Compilation, placementCount: number): Capacities {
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
    edits: read("edits", [1, 1 << 17], 4096),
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

export function compileVariables(compilation: Compilation, section: "roomVariables" | "playerVariables"): PackTable {
  const { ids } = compilation.names[section];
  const rows = ids.map((id) => ({
    initial: compilation.quantities.fixed(compilation.root.at(section, id), "number", ANY),
  }));
  return tableOf(rows, ids);
}

export function compileActions(compilation: Compilation): PackTable {
  const { root, names, quantities, assembler } = compilation;
  const rows = root
    .at("actions")
    .entries()
    .map((action) => {
      const aim = AIMS.findIndex((name) => name === (action.at("aim").text ?? "none"));
      if (aim === 0 && action.at("range").given) action.at("range").reportKey('this needs an "aim"');
      return {
        rule: compilation.rule(action.at("do")),
        allowed: assembler.assemble(quantities.condition(action.at("if")), action.at("if")),
        cooldownTicks: quantities.fixed(action.at("cooldown"), "time", DURATION),
        aim,
        range: quantities.fixed(action.at("range"), "length", RANGE),
        whileDead: Number(action.at("whileDead").flag ?? false),
      };
    });
  return tableOf(rows, names.actions.ids);
}
