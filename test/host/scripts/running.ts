import type { CompiledPack } from "../../../host/pack/compiled.ts";
import { Match, type MatchOptions } from "../../../host/room/match.ts";
import type { Runtime } from "../../../host/scripts/program.ts";
import { addScripts } from "../../../host/scripts/scripts.ts";
import { packCommand, type Intent } from "../../../host/simulation/commands.ts";
import type { Snapshot } from "../../../host/simulation/snapshot.ts";
import { runtimeFor } from "../../../server/scripts/runtime.ts";
import { kernel } from "../../support/kernel.ts";
import { hamletWith } from "../../support/scripted.ts";

export const runtime = (await runtimeFor(hamletWith({ "a.lua": "" })))!;

/** A match with its scripts. They share one interpreter, so only the latest to have started may go on. */
export class Running {
  readonly match: Match;
  readonly faults: string[] = [];
  /** Without their places. */
  readonly printed: string[] = [];

  constructor(pack: CompiledPack, options: Partial<MatchOptions & Runtime> = {}) {
    this.match = new Match({ kernel, pack, ...options });
    addScripts(this.match, { ...runtime, print: (text) => this.printed.push(text.replace(/^\S+ /, "")), ...options });
  }

  get state(): Snapshot {
    return this.match.simulation.snapshot();
  }

  step(ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) {
      this.match.step();
      this.faults.push(...this.match.sources.drainFaults());
    }
    return this;
  }

  join(name = "Ann"): this {
    this.match.join(name);
    return this;
  }

  send(intent: Intent, player = 1): this {
    this.match.seats.all()[player - 1].queue(packCommand(this.match.pack, player, intent));
    return this;
  }
}

/** One player has joined, and the commands of the first callbacks have applied. */
export function started(script: string, others: Readonly<Record<string, string>> = {}): Running {
  return new Running(hamletWith({ "a.lua": script, ...others })).join().step(2);
}

/** `code` starts on line 1. */
export function entering(code: string): Running {
  return started(`game.callbacks("green").enter(function(event) ${code} end)`);
}
