import { CommanderError, type Command } from "commander";
import { isUserError } from "./errors.ts";
import { printable, type OutputOptions } from "./output.ts";

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

/** Runs a program on this process's arguments, and sets the exit status. Only our own mistakes get a stack trace. */
export async function run(program: Command): Promise<void> {
  let options: OutputOptions = {};
  program.hook("preAction", (_, chosen) => void (options = chosen.opts()));
  for (const command of [program, ...program.commands]) command.exitOverride().showHelpAfterError("(see --help)");
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code !== "EPIPE") throw error;
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
      return;
    }
    if (!isUserError(error)) throw error;
    if (options.json) console.log(JSON.stringify({ error: error.message }));
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = BAD_INPUT;
  }
}
