import { compileBuilding } from "../../building/compile.ts";
import type { PackTable } from "../compiled.ts";
import type { Names } from "../names.ts";
import { compileActions } from "./actions.ts";
import { compileCapsuleTables } from "./capsules.ts";
import type { Compilation } from "./compilation.ts";
import { compileFactions, compileFunctions, compileRoutes, compileSettings, compileSides } from "./game.ts";
import type { Location } from "./locations.ts";
import { compileMarkers, compilePlacements } from "./places.ts";
import { compileTypes } from "./types.ts";
import { compileVariables } from "./variables.ts";
import { compileZones } from "./zones.ts";

/** Every table of the kernel but those of the terrain and the story. Rules come first, because they define ids by using them. */
export function compileTables(compilation: Compilation, locations: readonly Location[]) {
  const { names } = compilation;
  const withRules = {
    functions: compileFunctions(compilation),
    settings: compileSettings(compilation),
    ...compileTypes(compilation),
    ...compileBuilding(compilation),
    actions: compileActions(compilation),
    ...compileZones(compilation, locations),
  };
  return {
    ...withRules,
    ...compilation.prices.tables(),
    ...compileMarkers(compilation, locations),
    placements: compilePlacements(compilation, locations),
    sides: compileSides(compilation),
    routes: compileRoutes(compilation),
    factions: compileFactions(compilation),
    roomVariables: compileVariables(compilation, "roomVariables"),
    playerVariables: compileVariables(compilation, "playerVariables"),
    locationVariables: compileVariables(compilation, "locationVariables"),
    ...compileCapsuleTables(compilation),
    poses: idTable(names.poses),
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
