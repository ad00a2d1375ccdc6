import type { Kernel } from "../../host/kernel/kernel.ts";
import { measure } from "../../host/scenes/measure.ts";
import type { Bundle } from "../../host/simulation/commands.ts";
import { figure, mean, type Row } from "../report.ts";
import { hordeFight } from "../scenes/horde.ts";

const TICKS = 1000;

/** The bots choose their commands outside the timer, as players would. */
export async function benchHorde(kernel: Kernel): Promise<Row[]> {
  const fight = await hordeFight(kernel);
  const { simulation } = fight;
  const monsters: number[] = [];
  let bundle: Bundle = [];
  const prepare = (): void => {
    monsters.push(simulation.snapshot().variable("monsters") ?? 0);
    bundle = fight.nextBundle();
  };
  const run = (): void => {
    simulation.step(bundle);
    simulation.hash();
  };
  const { meanMs, p99Ms } = measure({ prepare, run }, TICKS);
  return [
    {
      work: `Horde, with ${Math.round(mean(monsters)).toLocaleString("en")} monsters fighting 64 bots`,
      ours: `${figure(1000 / meanMs, " ticks a second")}; 99th percentile ${figure(p99Ms, " ms")}`,
    },
  ];
}
