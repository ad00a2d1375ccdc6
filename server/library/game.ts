import { z } from "zod";
import { Faults } from "../../host/game/faults.ts";
import { Controls, type Command, type Player } from "../../host/library/controls.ts";
import { describeFailure, type Plugin, type PluginFailure } from "../../host/library/plugin.ts";
import { RunningPlugin } from "../../host/library/running-plugin.ts";
import { packView, snapshotView, type Pack, type Snapshot } from "../../host/library/views.ts";
import { Match } from "../../host/room/match.ts";
import { decodeSave } from "../../host/save/save-file.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { oneLine } from "../cli/output.ts";
import { installedKernel } from "../installation.ts";
import { addPrintingScripts, runtimeFor } from "../scripts/runtime.ts";
import { checked, countArgument, packArgument, pluginArguments } from "./arguments.ts";

export interface GameOptions {
  readonly pack: Pack;
  /** 1 by default. */
  readonly seed?: number;
  /** How many of the pack's own bots play. */
  readonly bots?: number;
  /** Goes on from a save, with its own seed and bots. */
  readonly save?: Uint8Array;
  readonly plugins?: readonly Plugin[];
  /** Without it, a failure is printed on standard error. */
  readonly onPluginFailure?: (failure: PluginFailure) => void;
}

/** A game with no clock, no network and no graphics. */
export interface Game {
  readonly pack: Pack;
  readonly tick: number;
  /** What its save had that the pack no longer has. */
  readonly lost: readonly string[];
  /** Seats a player, who is in the game from the next tick. One of that name in its save goes on instead. */
  join(name: string): Player;
  /** For the next tick, as the authority. A `spawn` may have an owner. Throws if the command is malformed. */
  submit(command: Command, owner?: PlayerId): void;
  /** Runs one tick, or several, and gives their events. */
  step(ticks?: number): GameEvent[];
  snapshot(): Snapshot;
  /** Of the whole state, in hexadecimal. */
  hash(): string;
  /** The bytes of a save file, with the commands that are still waiting. */
  save(): Uint8Array;
}

const schema = z.strictObject({
  pack: packArgument,
  seed: z.uint32().default(1),
  bots: countArgument.default(0),
  save: z.instanceof(Uint8Array).optional(),
  ...pluginArguments,
});

export async function createGame(options: GameOptions): Promise<Game> {
  const { pack, seed, bots, save, plugins, onPluginFailure = printFailure } = checked("createGame", schema, options);
  const match = new Match({ pack, seed, kernel: await installedKernel() });
  addPrintingScripts(match, await runtimeFor(pack));
  const faults = new Faults();
  const controls = new Controls(match, save && match.resume(decodeSave(save)));
  if (!save) match.addBots(bots);
  for (const plugin of plugins) new RunningPlugin(controls, plugin, onPluginFailure);
  return {
    pack: packView(pack),
    lost: match.lost,
    get tick() {
      return match.simulation.tick;
    },
    join: (name) => controls.join(name),
    submit: (command, owner) => controls.submit(command, owner),
    step: (ticks = 1) => runTicks(match, faults, ticks),
    snapshot: () => snapshotView(match.simulation.snapshot()),
    hash: () => formatHash(match.simulation.hash()),
    save: () => match.save(),
  };
}

function runTicks(match: Match, faults: Faults, ticks: number): GameEvent[] {
  if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError(`step: ${ticks} is not a whole number of ticks`);
  const events: GameEvent[] = [];
  for (let done = 0; done < ticks; done++) {
    match.step();
    for (const { message } of faults.note(match.sources.drainFaults(), match.simulation.tick))
      console.error(oneLine(message));
    for (const event of match.simulation.events()) events.push(event);
  }
  return events;
}

function printFailure(failure: PluginFailure): void {
  console.error(oneLine(describeFailure(failure)));
}
