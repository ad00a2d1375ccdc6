import { Command } from "commander";
import { FAULT_KINDS, Faults } from "../../host/game/faults.ts";
import { Match } from "../../host/room/match.ts";
import { SyncTest } from "../../host/room/sync-test.ts";
import { decodeSave, MAX_SAVE_BYTES } from "../../host/save/save-file.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { UserError } from "../cli/errors.ts";
import { botsOption, jsonOption, ticksOption, wholeNumber } from "../cli/options.ts";
import { oneLine, printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { checkReplaceable, replaceFile } from "../files/atomic.ts";
import { isSameFile, readWhole } from "../files/read.ts";
import { RecordingFile } from "../files/recording.ts";
import { installedKernel } from "../installation.ts";
import { loadPack } from "../packs/load.ts";

interface SimOptions extends OutputOptions {
  readonly ticks: number;
  readonly bots: number;
  readonly seed: number;
  readonly syncTest?: boolean;
  readonly record?: string;
  readonly save?: string;
  readonly load?: string;
}

export function simCommand(): Command {
  return new Command("sim")
    .description("run a game with no clock and no graphics")
    .argument("<PACK>", "a folder, or the name of a bundled game")
    .addOption(ticksOption())
    .addOption(botsOption("how many of the pack's bots play"))
    .option("--seed <N>", "the seed of the game's randomness", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--sync-test", "restore every tick into a second kernel with cold caches, and compare")
    .option("--record <FILE>", "write a replay as the game goes")
    .option("--save <FILE>", "write a save at the end")
    .option("--load <FILE>", "go on from a save, with its own seed and bots")
    .addOption(jsonOption())
    .action(sim);
}

async function sim(packName: string, options: SimOptions): Promise<void> {
  checkFiles(options);
  const match = new Match({ pack: await loadPack(packName), kernel: await installedKernel(), seed: options.seed });
  const save = options.load === undefined ? undefined : decodeSave(readWhole(options.load, MAX_SAVE_BYTES));
  if (save) match.resume(save);
  else match.addBots(options.bots);
  const faults = new Faults();
  const { msPerTick, recordingFault } = runRecorded(match, faults, options);
  if (options.save !== undefined) replaceFile(options.save, match.save(save?.local));
  if (recordingFault) throw new UserError(`the recording stopped early: ${recordingFault}`);
  const { simulation } = match;
  const [tick, hash, entities] = [simulation.tick, formatHash(simulation.hash()), simulation.snapshot().entityCount];
  printResult(options, { tick, hash, entities, msPerTick, faults: faults.all, lost: match.lost }, [
    `Tick ${tick}, hash ${hash}`,
    `${entities} entities, ${msPerTick.toFixed(3)} ms a tick`,
    ...match.lost.map((loss) => `Lost from the save: ${oneLine(loss)}`),
    ...faults.all.map(({ message, firstTick, count }) => `Warning: ${message} (${count}×, first at tick ${firstTick})`),
    ...(options.syncTest ? ["The sync test passed"] : []),
  ]);
}

/** Before the run, so that a long one is not wasted on a mistyped path. */
function checkFiles({ record, save, load }: SimOptions): void {
  if (save !== undefined) checkReplaceable(save);
  if (record !== undefined && [save, load].some((path) => path !== undefined && isSameFile(path, record))) {
    throw new UserError(`--record would overwrite the save ${record}; give it a file of its own`);
  }
}

/** A recording that fails does not stop the run, whose save may still be written. */
function runRecorded(
  match: Match,
  faults: Faults,
  options: SimOptions,
): { msPerTick: number; recordingFault?: string } {
  const file = options.record === undefined ? undefined : RecordingFile.replacing(options.record);
  if (file) match.record(file.sink);
  const msPerTick = runTicks(match, faults, options);
  match.endRecording("the simulation had run all its ticks");
  file?.close();
  return { msPerTick, recordingFault: file?.fault };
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
