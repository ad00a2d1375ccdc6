import { botIntents } from "../../host/bots/bots.ts";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { AUTHORITY, packCommand, type Bundle, type PackedCommand } from "../../host/simulation/commands.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { loadPack } from "../../server/packs/load.ts";

export interface HordeFight {
  readonly simulation: Simulation;
  /** The bots' commands for the next tick, and those that keep the fight going. */
  nextBundle(): Bundle;
}

const BOTS = 64;
/** Long enough for the last wave to rise and reach the keep. */
const WARM_UP_TICKS = 300;

/** Horde's last wave, made endless: every monster that falls is replaced, and the game cannot be lost. */
export async function hordeFight(kernel: Kernel): Promise<HordeFight> {
  const pack = await loadPack("horde");
  const simulation = new Simulation(kernel, pack);
  const players = Array.from({ length: BOTS }, (_, index) => index + 1);
  const set = (variable: string, value: number): PackedCommand =>
    packCommand(pack, AUTHORITY, { kind: "setVariable", variable, value });
  const nextBundle = (): Bundle => {
    const snapshot = simulation.snapshot();
    const intents = players.flatMap((player) =>
      botIntents(pack, snapshot, player).map((intent) => packCommand(pack, player, intent)),
    );
    return [set("phase", 1), set("pending", 5000), ...intents];
  };
  const joins = players.map((player) => packCommand(pack, player, { kind: "join", name: `Bot ${player}` }));
  simulation.step([...joins, set("wave", 7), set("countdown", 1)]);
  while (simulation.snapshot().variable("phase") === 0) simulation.step();
  for (let tick = 0; tick < WARM_UP_TICKS; tick++) simulation.step(nextBundle());
  return { simulation, nextBundle };
}
