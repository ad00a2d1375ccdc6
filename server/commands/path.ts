import { Command } from "commander";
import type { ScenarioRow } from "../../host/pack/maps/scenario.ts";
import { terrainPack } from "../../host/scenes/terrain-pack.ts";
import { pathLength, type Queries } from "../../host/simulation/queries.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { jsonOption } from "../cli/options.ts";
import { printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { installedKernel } from "../installation.ts";
import { mapArgument, readScenario, scenarioOption } from "./scenario.ts";

/** A short scenario is repeated for this long, both to warm up and to be timed. */
const LEAST_TIMED_MS = 100;

export function pathCommand(): Command {
  return new Command("path")
    .description("answer each row of a scenario with the kernel's pathfinder")
    .addArgument(mapArgument())
    .addOption(scenarioOption())
    .addOption(jsonOption())
    .action(path);
}

async function path(mapFile: string, options: OutputOptions & { readonly scen: string }): Promise<void> {
  const { map, rows } = await readScenario(mapFile, options.scen);
  const { queries } = new Simulation(await installedKernel(), terrainPack(map));
  const progress = startProgress(options, "rows", rows.length);
  const paths = rows.map(({ start, goal }, done) => {
    progress.update(done);
    const points = queries.path(start, goal);
    return { length: points ? pathLength(points) : null, points: points ?? [] };
  });
  progress.finish();
  timeSearches(queries, rows);
  const microsPerQuery = timeSearches(queries, rows);
  const found = paths.filter(({ length }) => length !== null).length;
  printResult(options, { microsPerQuery, paths }, [
    ...paths.map(({ length }, index) => {
      const { start, goal } = rows[index];
      return `(${start.join(", ")}) to (${goal.join(", ")}): ${length?.toFixed(3) ?? "no path"}`;
    }),
    `${found} of ${rows.length} rows have a path, at ${microsPerQuery.toFixed(1)} microseconds a query`,
  ]);
}

function timeSearches(queries: Queries, rows: readonly ScenarioRow[]): number {
  if (rows.length === 0) return 0;
  const startedAt = performance.now();
  let count = 0;
  do {
    for (const { start, goal } of rows) queries.search(start, goal);
    count += rows.length;
  } while (performance.now() - startedAt < LEAST_TIMED_MS);
  return ((performance.now() - startedAt) * 1000) / count;
}
