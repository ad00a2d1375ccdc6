import { Command } from "commander";
import { makeField, Roaming, SETTLING_TICKS } from "../../host/scenes/field.ts";
import { measure } from "../../host/scenes/measure.ts";
import { jsonOption } from "../cli/options.ts";
import { printResult, type OutputOptions } from "../cli/output.ts";
import { startProgress } from "../cli/progress.ts";
import { installedKernel } from "../installation.ts";

const CROWDS = [1000, 10_000, 100_000];
const TIMED_TICKS = 200;

export function benchCommand(): Command {
  return new Command("bench")
    .description("measure this machine's tick throughput, with crowds of walkers that each have their own goal")
    .addOption(jsonOption())
    .action(bench);
}

async function bench(options: OutputOptions): Promise<void> {
  const kernel = await installedKernel();
  const progress = startProgress(options, "warm-up ticks", CROWDS.length * SETTLING_TICKS);
  const crowds = CROWDS.map((walkers, index) => {
    const scene = new Roaming(kernel, makeField(walkers));
    for (let tick = 0; tick < SETTLING_TICKS; tick++) {
      scene.step();
      progress.update(index * SETTLING_TICKS + tick);
    }
    const { meanMs, p99Ms } = measure({ run: () => scene.step() }, TIMED_TICKS);
    return { walkers, msPerTick: meanMs, p99TickMs: p99Ms, ticksPerSecond: 1000 / meanMs };
  });
  progress.finish();
  const row = (...cells: string[]): string => cells.map((cell) => cell.padStart(16)).join("");
  printResult(options, { crowds }, [
    row("walkers", "ticks a second", "mean ms", "99th pct ms"),
    ...crowds.map(({ walkers, ticksPerSecond, msPerTick, p99TickMs }) =>
      row(String(walkers), ticksPerSecond.toFixed(0), msPerTick.toFixed(3), p99TickMs.toFixed(3)),
    ),
  ]);
}
