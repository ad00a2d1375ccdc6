import { Command } from "commander";
import { FAULT_KINDS, Faults } from "../../host/game/faults.ts";
import { Match } from "../../host/room/match.ts";
import { SyncTest } from "../../host/room/sync-test.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { botsOption, jsonOption, ticksOption, wholeNumber } from "../cli/options.ts";
import { printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { installedKernel } from "../installation.ts";
import { loadPack } from "../packs/load.ts";

interface SimOptions extends OutputOptions {
  readonly ticks: number;
  readonly bots: number;
  readonly seed: number;
  readonly syncTest?: boolean;
}

export function simCommand(): Command {
  return new Command("sim")
    .description("run a game with no clock and no graphics")
    .argument("<PACK>", "a folder, or the name of a bundled game")
    .addOption(ticksOption())
    .addOption(botsOption("how many of the pack's bots play"))
    .option("--seed <N>", "the seed of the game's randomness", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--sync-test", "restore every tick into a second kernel with cold caches, and compare")
    .addOption(jsonOption())
    .action(sim);
}

async function sim(packName: string, options: SimOptions): Promise<void> {
  const match = new Match({ pack: await loadPack(packName), kernel: await installedKernel(), seed: options.seed });
  match.addBots(options.bots);
  const faults = new Faults();
  const msPerTick = runTicks(match, faults, options);
  const { simulation } = match;
  const [tick, hash, entities] = [simulation.tick, formatHash(simulation.hash()), simulation.snapshot().entityCount];
  printResult(options, { tick, hash, entities, msPerTick, faults: faults.all }, [
    `Tick ${tick}, hash ${hash}`,
    `${entities} entities, ${msPerTick.toFixed(3)} ms a tick`,
    ...faults.all.map(({ message, firstTick, count }) => `Warning: ${message} (${count}×, first at tick ${firstTick})`),
    ...(options.syncTest ? ["The sync test passed"] : []),
  ]);
}

/** Gives the mean milliseconds of a tick as a room runs it, with its bots and its hash. The sync test is not timed. */
function runTicks(match: Match, faults: Faults, options: SimOptions): number {
  const syncTest = options.syncTest ? new SyncTest(match.simulation) : undefined;
  const progress = startProgress(options, "ticks", options.ticks);
  let totalMs = 0;
  try {
    for (let done = 1; done <= options.ticks; done++) {
      const startedAt = performance.now();
      const bundle = match.step();
      match.simulation.hash();
      totalMs += performance.now() - startedAt;
      faults.take(match.simulation.events(FAULT_KINDS), () => match.simulation.snapshot());
      syncTest?.check(bundle);
      progress.update(done);
    }
  } finally {
    progress.finish();
  }
  return totalMs / Math.max(options.ticks, 1);
}
