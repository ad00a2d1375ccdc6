import { Argument, Option } from "commander";
import { PackError } from "../../host/pack/errors.ts";
import { parseScenario, type ScenarioRow } from "../../host/pack/maps/scenario.ts";
import { readMapFile, type MapFile } from "../maps/file.ts";
import { readContent } from "../packs/folder.ts";

export function mapArgument(): Argument {
  return new Argument("<MAP>", "a Moving AI, plain text or Tiled map");
}

export function scenarioOption(): Option {
  return new Option("--scen <FILE>", "a Moving AI scenario").makeOptionMandatory();
}

/** A row that is off the map means that the scenario is for another, so it is an error and not an empty answer. */
export async function readScenario(mapFile: string, file: string): Promise<{ map: MapFile; rows: ScenarioRow[] }> {
  const map = await readMapFile(mapFile);
  const rows = parseScenario(await readContent(file), file);
  for (const { start, goal, line } of rows) {
    const outside = [start, goal].find(([x, y]) => x >= map.width || y >= map.height);
    if (!outside) continue;
    const message = `the cell (${outside.join(", ")}) is outside the map, which is ${map.width} by ${map.height}`;
    throw new PackError([{ file, line, column: 1, message }]);
  }
  return { map, rows };
}
