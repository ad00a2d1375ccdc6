import { Command } from "commander";
import { KernelPackError } from "../../host/kernel/validate.ts";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { SaveError } from "../../host/save/save-file.ts";
import { newGame } from "../../host/save/save.ts";
import { jsonOption, modOption } from "../cli/options.ts";
import { printable, printResult, type OutputOptions } from "../cli/output.ts";
import { installedKernel } from "../installation.ts";
import { checkPath, type CheckResult } from "../packs/check.ts";
import { explainProblems } from "../packs/explain.ts";
import { loadPlaythroughs } from "../packs/playthroughs.ts";
import { targetOf, type Target } from "../packs/target.ts";

interface CheckOptions extends OutputOptions {
  readonly mod?: readonly string[];
}

export function checkCommand(): Command {
  return new Command("check")
    .description("validate a pack with its mods, or one map file")
    .argument("<PATH>", "a pack's folder, the name of a bundled game, a mod of a bundled game, or a map file")
    .addOption(modOption())
    .addOption(jsonOption())
    .action(check);
}

async function check(path: string, options: CheckOptions): Promise<void> {
  const target = await targetOf(path, options.mod ?? []);
  const compiled = await checkPath(target.path, target);
  const result = compiled.fingerprint ? ((await checkAgainstKernel(target)) ?? compiled) : compiled;
  const subject = [target.path, ...target.mods].join(" with ");
  if (result.errors.length === 0) return printResult(options, result, [`${subject} is valid: ${summary(result)}`]);
  if (options.json) printResult(options, result, []);
  console.error(printable(await explainProblems(result.errors, target)));
  console.error(printable(`${subject} has ${result.errors.length} problem${result.errors.length === 1 ? "" : "s"}`));
  process.exitCode = 1;
}

/** Some limits, such as that on memory, only the kernel knows, and playthroughs are read against it too. */
async function checkAgainstKernel({ path, mods }: Target): Promise<CheckResult | undefined> {
  try {
    newGame(await installedKernel(), (await loadPlaythroughs(path, { mods })).pack);
    return undefined;
  } catch (error) {
    if (error instanceof PackError) return { errors: error.errors };
    if (error instanceof SaveError) return { errors: [fileProblem(path, `game.start: ${error.message}`)] };
    if (!(error instanceof KernelPackError)) throw error;
    return { errors: [fileProblem(path, error.message)] };
  }
}

function summary({ fingerprint, width, height, walkable }: CheckResult): string {
  return fingerprint ? `fingerprint ${fingerprint}` : `${width} by ${height} cells, ${walkable} of them walkable`;
}
