import { Command, Option } from "commander";
import { MODES } from "../../host/net/protocol.ts";
import { UserError } from "../../server/cli/errors.ts";
import { jsonOption, wholeNumber } from "../../server/cli/options.ts";
import { printResult, type OutputOptions } from "../../server/cli/output.ts";
import { startProgress } from "../../server/cli/progress.ts";
import { run } from "../../server/cli/run.ts";
import { describeFailure, simulate, type Outcome } from "./simulate.ts";
import { Tally } from "./tally.ts";
import type { Setting } from "./world.ts";

interface Options extends OutputOptions, Setting {
  readonly seeds: number;
  readonly from: number;
  readonly trace?: boolean;
}

async function runSeeds(options: Options): Promise<void> {
  const { seeds, from, mode, direct } = options;
  const [tally, failed, startedAt] = [new Tally(), [] as number[], performance.now()];
  const progress = startProgress(options, "seeds", seeds);
  for (let seed = from; seed < from + seeds; seed++) {
    const outcome = await simulate(seed, { mode, direct, trace: options.trace ? console.error : undefined });
    tally.merge(outcome.counts);
    if (outcome.failures.length > 0) failed.push(report(outcome));
    progress.update(seed - from + 1);
  }
  progress.finish();
  const seconds = Math.round(performance.now() - startedAt) / 1000;
  const counts = Object.entries(tally.counts).sort();
  printResult(options, { seeds, from, failed, seconds, counts: Object.fromEntries(counts) }, [
    ...counts.map(([name, count]) => `${count.toLocaleString("en").padStart(12)}  ${name}`),
    `${seeds - failed.length} of ${seeds} seeds passed in ${seconds.toFixed(1)} s`,
  ]);
  if (failed.length === 0) return;
  if (options.json) process.exitCode = 1;
  else throw new UserError(`these seeds failed: ${failed.join(", ")}`);
}

function report(outcome: Outcome): number {
  console.error(describeFailure(outcome));
  return outcome.seed;
}

await run(
  new Command("netsim")
    .description("run a real room and its clients on a seeded, faulty network")
    .option("--seeds <N>", "how many seeds to run", wholeNumber(1, 2 ** 30), 100)
    .option("--from <K>", "the first seed", wholeNumber(0, 2 ** 30), 1)
    .addOption(new Option("--mode <mode>", "every room's mode, in place of lockstep and relay in turn").choices(MODES))
    .option("--direct", "have the players steer their bodies directly, as well as give orders")
    .option("--trace", "print each fault and each report of the room, with its time")
    .addOption(jsonOption())
    .action(runSeeds),
);
