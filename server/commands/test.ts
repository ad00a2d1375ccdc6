import { statSync } from "node:fs";
import { extname } from "node:path";
import { Command } from "commander";
import { fileProblem, formatProblem, PackError } from "../../host/pack/errors.ts";
import { suggest } from "../../host/pack/source/suggest.ts";
import { PLAYTHROUGH_FOLDER, type Playthrough } from "../../host/playthrough/read.ts";
import { runPlaythrough, type Outcome, type RunOptions, type SetUp } from "../../host/playthrough/run.ts";
import { UserError } from "../cli/errors.ts";
import { jsonOption, modOption } from "../cli/options.ts";
import { oneLine, printable, printResult, type OutputOptions } from "../cli/output.ts";
import { RecordingFile } from "../files/recording.ts";
import { installedKernel } from "../installation.ts";
import { loadPlaythroughs } from "../packs/playthroughs.ts";
import { addPrintingScripts, runtimeFor } from "../scripts/runtime.ts";

interface TestOptions extends OutputOptions {
  readonly mod?: readonly string[];
  readonly only?: string;
  readonly record?: string;
  readonly saveEveryStep?: boolean;
}

interface Result extends Outcome {
  readonly replay?: string;
}

export function testCommand(): Command {
  return new Command("test")
    .description(`run the scripted playthroughs in a pack's ${PLAYTHROUGH_FOLDER} folder`)
    .argument("<PACK>", "a folder, or the name of a bundled game")
    .addOption(modOption())
    .option("--only <TEXT>", "run only the playthroughs whose names have this in them")
    .option("--record <FILE|DIR>", "write a replay of one playthrough, or of each into a folder")
    .option("--save-every-step", "play each again, saving and loading before every step, and compare the hashes")
    .addOption(jsonOption())
    .action(test);
}

async function test(packName: string, options: TestOptions): Promise<void> {
  try {
    await runAll(packName, options);
  } catch (error) {
    if (!options.json || !(error instanceof PackError)) throw error;
    printResult(options, { passed: 0, failed: 0, error: error.message, errors: error.errors }, []);
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = 1;
  }
}

async function runAll(packName: string, options: TestOptions): Promise<void> {
  const { pack, playthroughs } = await loadPlaythroughs(packName, { mods: options.mod });
  const chosen = choose(packName, playthroughs, options.only);
  const openRecording = recordings(options.record, chosen.length);
  const runtime = await runtimeFor(pack);
  const setUp: SetUp = (match) => addPrintingScripts(match, runtime);
  const shared = { pack, setUp, kernel: await installedKernel(), saveEveryStep: options.saveEveryStep };
  const results: Result[] = [];
  for (const playthrough of chosen) {
    const result = await runRecorded(playthrough, shared, openRecording?.(playthrough.name));
    results.push(result);
    if (!options.json) console.log(linesOf(result).map(oneLine).join("\n"));
  }
  const errors = results.flatMap(({ failure }) => failure ?? []);
  const [passed, failed] = [results.length - errors.length, errors.length];
  printResult(options, { passed, failed, errors, playthroughs: results }, [`${passed} passed, ${failed} failed`]);
  if (failed > 0) process.exitCode = 1;
}

/** Running nothing is not a pass. */
function choose(packName: string, playthroughs: readonly Playthrough[], only = ""): Playthrough[] {
  const chosen = playthroughs.filter(({ name }) => name.includes(only));
  if (chosen.length > 0) return chosen;
  const names = playthroughs.map(({ name }) => name);
  const none = `this pack has no playthroughs; write them under "playthroughs:" in a YAML file in its ${PLAYTHROUGH_FOLDER} folder`;
  throw new PackError([
    fileProblem(packName, names.length > 0 ? `no playthrough has "${only}" in its name${suggest(only, names)}` : none),
  ]);
}

/** A path with an extension is a file, unless such a folder exists. */
function recordings(path: string | undefined, count: number): ((name: string) => RecordingFile) | undefined {
  if (path === undefined) return undefined;
  const isFolder =
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? (extname(path) === "" || /[\\/]$/.test(path));
  if (isFolder) return (name) => RecordingFile.inFolder(path, name);
  if (count > 1)
    throw new UserError(
      `${count} playthroughs do not fit in one replay; give --record a folder, or pick one with --only`,
    );
  return () => RecordingFile.replacing(path);
}

async function runRecorded(playthrough: Playthrough, options: RunOptions, file?: RecordingFile): Promise<Result> {
  const outcome = await runPlaythrough(playthrough, { ...options, record: file?.sink }).finally(() => file?.close());
  if (file?.fault) throw new UserError(`the recording stopped early: ${file.fault}`);
  return { ...outcome, replay: file?.path };
}

function linesOf({ name, tick, hash, failure, replay }: Result): string[] {
  const recorded = replay === undefined ? [] : [`  recorded in ${replay}`];
  if (!failure) return [`passed  ${name}: tick ${tick}, hash ${hash}`, ...recorded];
  const callers = failure.callers.map((caller) => `  ${formatProblem({ ...caller, message: "run from here" })}`);
  return [`FAILED  ${name}: tick ${tick}`, `  ${formatProblem(failure)}`, ...callers, ...recorded];
}
