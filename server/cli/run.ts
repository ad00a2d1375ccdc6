import { CommanderError, type Command } from "commander";
import { isUserError } from "./errors.ts";
import { flushOutput, printable, printResult, reserveOutput, type OutputOptions } from "./output.ts";

const BAD_INPUT = 1;
const WRONG_USAGE = 2;
/** For a plugin to finish what its `stop` began. */
const EXIT_GRACE_MS = 1000;

let mustExit = false;

/** For a process that runs a user's code, whose timers and sockets would keep it alive after its command. */
export function endWithCommand(): void {
  mustExit = true;
}

/** Runs a program on this process's arguments, and sets the exit status. Only our own mistakes get a stack trace. */
export async function run(program: Command): Promise<void> {
  let options: OutputOptions = {};
  program.hook("preAction", (_, chosen) => {
    options = chosen.opts();
    if (options.json) reserveOutput();
  });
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
    if (options.json) printResult(options, { error: error.message }, []);
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = BAD_INPUT;
  }
  if (mustExit) setTimeout(() => void flushOutput().then(() => process.exit()), EXIT_GRACE_MS).unref();
}
