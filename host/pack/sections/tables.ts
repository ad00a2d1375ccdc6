import type { PackTable } from "../compiled.ts";
import type { Names } from "../names.ts";
import type { Compilation } from "./compilation.ts";
import { compileActions, compileFactions, compileSettings, compileVariables } from "./game.ts";
import type { Location } from "./locations.ts";
import { compileMarkers, compilePlacements } from "./places.ts";
import { compileTypes } from "./types.ts";

/** Every table of the kernel but those of the terrain. Rules come first, because they define ids by using them. */
export function compileTables(compilation: Compilation, locations: readonly Location[]) {
  const { names } = compilation;
  compilation.steps.checkFunctions();
  const withRules = {
    settings: compileSettings(compilation),
    ...compileTypes(compilation),
    actions: compileActions(compilation),
  };
  return {
    ...withRules,
    ...compileMarkers(compilation, locations),
    placements: compilePlacements(compilation, locations),
    factions: compileFactions(compilation),
    roomVariables: compileVariables(compilation, "roomVariables"),
    playerVariables: compileVariables(compilation, "playerVariables"),
    entityVariables: idTable(names.entityVariables),
    timers: idTable(names.timers),
    sounds: idTable(names.sounds),
    particles: idTable(names.particles),
    signals: idTable(names.signals),
    bots: idTable(names.bots),
    code: compilation.assembler.table(),
  };
}

export function idTable({ ids }: Names): PackTable {
  return { rows: ids.length, ids, columns: {} };
}
