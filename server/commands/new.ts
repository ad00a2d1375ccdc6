import { Command } from "commander";
import { jsonOption } from "../cli/options.ts";
import { printResult, type OutputOptions } from "../cli/output.ts";
import { writeStarter } from "../dev/starter.ts";

export function newCommand(): Command {
  return new Command("new")
    .description("write a small playable game, to make your own from")
    .argument("<DIR>", "a folder that is new or empty; the game is named after it")
    .addOption(jsonOption())
    .action(async (folder: string, options: OutputOptions) => {
      const game = await writeStarter(folder);
      const quoted = /^[\p{L}\p{N}_./-]+$/u.test(folder) ? folder : `"${folder}"`;
      const program = process.env.npm_command === "exec" ? "npx lockstride" : "lockstride";
      printResult(options, { folder, ...game }, [
        `Wrote "${game.title}" in ${folder}. Its README.md says what to try. To play it and change it, run:`,
        `  ${program} dev ${quoted}`,
      ]);
    });
}
