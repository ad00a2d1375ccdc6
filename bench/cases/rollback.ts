import type { Kernel } from "../../host/kernel/kernel.ts";
import { Predictor } from "../../host/prediction/predictor.ts";
import { measure } from "../../host/scenes/measure.ts";
import { figure, mean, type Row } from "../report.ts";
import { hordeFight } from "../scenes/horde.ts";

const TURNS = 300;
const LEAD_TICKS = 3;
const TARGET = 5;

/** After every tick of the fight, a client's own predictor is sent back to that tick, and runs three more. */
export async function benchRollback(kernel: Kernel): Promise<Row[]> {
  const fight = await hordeFight(kernel);
  const { simulation } = fight;
  const predictor = new Predictor(1);
  const rollBack = (): void => {
    predictor.restart(0);
    predictor.runTo(simulation.tick + LEAD_TICKS, simulation, () => {});
  };
  rollBack();
  const turns = Array.from({ length: TURNS }, () => {
    const bundle = fight.nextBundle();
    const tick = (): void => {
      simulation.step(bundle);
      simulation.hash();
    };
    return [tick, rollBack].map((run) => measure({ run }, 1).meanMs);
  });
  const [tickMs, rollbackMs] = [0, 1].map((side) => mean(turns.map((turn) => turn[side])));
  return [
    {
      work: "Restoring that fight and simulating 3 ticks",
      ours: figure(rollbackMs, " ms"),
      peer: figure(tickMs, " ms, one ordinary tick"),
      result: figure(rollbackMs / tickMs, " ticks"),
      target: { text: `at most ${TARGET}`, met: rollbackMs <= TARGET * tickMs },
    },
  ];
}
