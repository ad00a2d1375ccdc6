import { Command } from "commander";
import { KernelPackError } from "../../host/kernel/validate.ts";
import { fileProblem, PackError } from "../../host/pack/errors.ts";
import { SaveError } from "../../host/save/save-file.ts";
import { newGame } from "../../host/save/save.ts";
import { jsonOption } from "../cli/options.ts";
import { printable, printResult, type OutputOptions } from "../cli/output.ts";
import { installedKernel } from "../installation.ts";
import { checkPath, loadPack, type CheckResult } from "../packs/load.ts";

export function checkCommand(): Command {
  return new Command("check")
    .description("validate a pack, or one map file")
    .argument("<PATH>", "a pack's folder, the name of a bundled game, or a map file")
    .addOption(jsonOption())
    .action(check);
}

async function check(path: string, options: OutputOptions): Promise<void> {
  const compiled = await checkPath(path);
  const result = compiled.fingerprint ? ((await checkAgainstKernel(path)) ?? compiled) : compiled;
  if (result.errors.length === 0) return printResult(options, result, [`${path} is valid: ${summary(result)}`]);
  if (options.json) printResult(options, result, []);
  console.error(printable(new PackError(result.errors).message));
  process.exitCode = 1;
}

/** Some limits, such as that on memory, only the kernel knows. */
async function checkAgainstKernel(path: string): Promise<CheckResult | undefined> {
  try {
    newGame(await installedKernel(), await loadPack(path));
    return undefined;
  } catch (error) {
    if (error instanceof SaveError) return { errors: [fileProblem(path, `game.start: ${error.message}`)] };
    if (!(error instanceof KernelPackError)) throw error;
    return { errors: [fileProblem(path, error.message)] };
  }
}

function summary({ fingerprint, width, height, walkable }: CheckResult): string {
  return fingerprint ? `fingerprint ${fingerprint}` : `${width} by ${height} cells, ${walkable} of them walkable`;
}
