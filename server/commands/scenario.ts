import { Argument, Option } from "commander";
import { PackError } from "../../host/pack/errors.ts";
import { parseMap, type GridMap } from "../../host/pack/maps/map.ts";
import { parseScenario, type ScenarioRow } from "../../host/pack/maps/scenario.ts";
import { readContent } from "../packs/folder.ts";

export function mapArgument(): Argument {
  return new Argument("<MAP>", "a Moving AI map, or a plain text one");
}

export function scenarioOption(): Option {
  return new Option("--scen <FILE>", "a Moving AI scenario").makeOptionMandatory();
}

/** A row that is off the map means that the scenario is for another, so it is an error and not an empty answer. */
export async function readScenario(mapFile: string, file: string): Promise<{ map: GridMap; rows: ScenarioRow[] }> {
  const map = parseMap(mapFile, await readContent(mapFile));
  const rows = parseScenario(await readContent(file), file);
  for (const { start, goal, line } of rows) {
    const outside = [start, goal].find(([x, y]) => x >= map.width || y >= map.height);
    if (!outside) continue;
    const message = `the cell (${outside.join(", ")}) is outside the map, which is ${map.width} by ${map.height}`;
    throw new PackError([{ file, line, column: 1, message }]);
  }
  return { map, rows };
}
