import { Command } from "commander";
import { Crowd } from "../../host/scenes/crowd.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { jsonOption, ticksOption } from "../cli/options.ts";
import { printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { installedKernel } from "../installation.ts";
import { mapArgument, readScenario, scenarioOption } from "./scenario.ts";

interface CrowdOptions extends OutputOptions {
  readonly scen: string;
  readonly ticks: number;
}

export function crowdCommand(): Command {
  return new Command("crowd")
    .description("send one walker to the goal of each row of a scenario, in whole game ticks")
    .addArgument(mapArgument())
    .addOption(scenarioOption())
    .addOption(ticksOption())
    .addOption(jsonOption())
    .action(runCrowd);
}

async function runCrowd(mapFile: string, options: CrowdOptions): Promise<void> {
  const { map, rows } = await readScenario(mapFile, options.scen);
  const starts = rows.map(({ start }) => start);
  const crowd = new Crowd(await installedKernel(), map, starts);
  rows.forEach(({ goal }, walker) => crowd.send(walker, goal));
  const progress = startProgress(options, "ticks", options.ticks);
  let [totalMs, worstTickMs] = [0, 0];
  for (let done = 1; done <= options.ticks; done++) {
    const startedAt = performance.now();
    crowd.step();
    const tickMs = performance.now() - startedAt;
    totalMs += tickMs;
    worstTickMs = Math.max(worstTickMs, tickMs);
    progress.update(done);
  }
  progress.finish();
  const [hash, msPerTick, walkers] = [formatHash(crowd.hash), totalMs / Math.max(options.ticks, 1), crowd.walkers()];
  printResult(options, { hash, msPerTick, worstTickMs, walkers }, [
    `Tick ${options.ticks}, hash ${hash}`,
    `${walkers.length} walkers, ${walkers.filter(({ moving }) => moving).length} still moving`,
    `${msPerTick.toFixed(3)} ms a tick, and ${worstTickMs.toFixed(3)} ms at worst`,
  ]);
}
