import { Command } from "commander";
import { FAULT_KINDS, Faults } from "../../host/game/faults.ts";
import { Controls } from "../../host/library/controls.ts";
import { describeFailure, type PluginFailure } from "../../host/library/plugin.ts";
import { RunningPlugin } from "../../host/library/running-plugin.ts";
import { Match } from "../../host/room/match.ts";
import { SyncTest } from "../../host/room/sync-test.ts";
import { decodeSave, MAX_SAVE_BYTES } from "../../host/save/save-file.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { UserError } from "../cli/errors.ts";
import { botsOption, jsonOption, modOption, pluginOption, ticksOption, wholeNumber } from "../cli/options.ts";
import { oneLine, printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { checkReplaceable, replaceFile } from "../files/atomic.ts";
import { isSameFile, readWhole } from "../files/read.ts";
import { RecordingFile } from "../files/recording.ts";
import { installedKernel } from "../installation.ts";
import { loadPack } from "../packs/load.ts";
import { loadPlugins } from "../plugins/load.ts";
import { waitForPlugins } from "../plugins/patience.ts";
import { placeOf } from "../plugins/place.ts";
import { addPrintingScripts, runtimeFor } from "../scripts/runtime.ts";

interface SimOptions extends OutputOptions {
  readonly ticks: number;
  readonly bots: number;
  readonly seed: number;
  readonly syncTest?: boolean;
  readonly record?: string;
  readonly save?: string;
  readonly load?: string;
  readonly mod?: readonly string[];
  readonly plugin?: readonly string[];
}

interface Run {
  readonly match: Match;
  readonly faults: Faults;
  readonly plugins: readonly RunningPlugin[];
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
    .addOption(modOption())
    .addOption(pluginOption())
    .addOption(jsonOption())
    .action(sim);
}

async function sim(packName: string, options: SimOptions): Promise<void> {
  checkFiles(options);
  const pack = await loadPack(packName, { mods: options.mod });
  const match = new Match({ pack, kernel: await installedKernel(), seed: options.seed });
  addPrintingScripts(match, await runtimeFor(pack));
  const save = options.load === undefined ? undefined : decodeSave(readWhole(options.load, MAX_SAVE_BYTES));
  const controls = new Controls(match, save && match.resume(save));
  if (!save) match.addBots(options.bots);
  const { plugins, disabledPlugins } = await startPlugins(controls, options.plugin);
  const faults = new Faults();
  const { msPerTick, recordingFault } = await runRecorded({ match, faults, plugins }, options);
  if (options.save !== undefined) replaceFile(options.save, match.save(save?.local));
  for (const plugin of plugins) plugin.stop();
  await waitForPlugins(plugins);
  if (recordingFault) throw new UserError(`the recording stopped early: ${recordingFault}`);
  const { simulation } = match;
  const [tick, hash, entities] = [simulation.tick, formatHash(simulation.hash()), simulation.snapshot().entityCount];
  printResult(options, { tick, hash, entities, msPerTick, faults: faults.all, lost: match.lost, disabledPlugins }, [
    `Tick ${tick}, hash ${hash}`,
    `${entities} entities, ${msPerTick.toFixed(3)} ms a tick`,
    ...match.lost.map((loss) => `Lost from the save: ${oneLine(loss)}`),
    ...faults.all.map(({ message, firstTick, count }) => `Warning: ${message} (${count}×, first at tick ${firstTick})`),
    ...(options.syncTest ? ["The sync test passed"] : []),
  ]);
}

/** A plugin that fails is reported at once, and the run goes on. */
async function startPlugins(
  controls: Controls,
  files?: readonly string[],
): Promise<{ plugins: RunningPlugin[]; disabledPlugins: Omit<PluginFailure, "error">[] }> {
  const disabledPlugins: Omit<PluginFailure, "error">[] = [];
  const report = (failure: PluginFailure): void => {
    const { plugin, tick, message, error } = failure;
    disabledPlugins.push({ plugin, tick, message });
    console.error(oneLine(`Warning: ${describeFailure(failure)}${placeOf(error)}`));
  };
  const plugins = (await loadPlugins(files)).map((plugin) => new RunningPlugin(controls, plugin, report));
  await waitForPlugins(plugins);
  return { plugins, disabledPlugins };
}

/** Before the run, so that a long one is not wasted on a mistyped path. */
function checkFiles({ record, save, load }: SimOptions): void {
  if (save !== undefined) checkReplaceable(save);
  if (record !== undefined && [save, load].some((path) => path !== undefined && isSameFile(path, record))) {
    throw new UserError(`--record would overwrite the save ${record}; give it a file of its own`);
  }
}

/** A recording that fails does not stop the run, whose save may still be written. */
async function runRecorded(run: Run, options: SimOptions): Promise<{ msPerTick: number; recordingFault?: string }> {
  const { match } = run;
  const file = options.record === undefined ? undefined : RecordingFile.replacing(options.record);
  if (file) match.record(file.sink);
  const msPerTick = await runTicks(run, options);
  match.endRecording("the simulation had run all its ticks");
  file?.close();
  return { msPerTick, recordingFault: file?.fault };
}

/** Gives the mean milliseconds of a tick as a room runs it, with its bots and its hash. The sync test is not timed. */
async function runTicks({ match, faults, plugins }: Run, options: SimOptions): Promise<number> {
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
      faults.note(match.sources.drainFaults(), match.simulation.tick);
      syncTest?.check(bundle);
      progress.update(done);
      if (plugins.length > 0) await waitForPlugins(plugins);
    }
  } finally {
    progress.finish();
  }
  return totalMs / Math.max(options.ticks, 1);
}
