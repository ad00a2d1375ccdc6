import type { CompiledPack } from "../pack/compiled.ts";
import type { Command, PlayerId } from "../simulation/commands.ts";
import type { EventKind, GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

const MAX_KEPT_FAULTS = 64;

/** The moment after a tick, or before one. */
export interface Turn {
  readonly pack: CompiledPack;
  /** It is no copy, and is good only during the turn. */
  snapshot(): Snapshot;
  events(kinds?: readonly EventKind[]): GameEvent[];
  /** For the next tick, from the authority or from a player's seat. Throws if it is malformed, or too many wait. */
  submit(command: Command, player?: PlayerId): void;
}

/** Something on the authority that watches the game and gives commands. A replay holds those, and does not need it. */
export interface CommandSource {
  /** As a message would start: `the plugin weather.js`. */
  readonly name: string;
  /** Just before a tick, whose commands are settled by then. */
  ticking?(turn: Turn): void;
  ticked(turn: Turn): void;
}

/** A match's command sources. One that throws is dropped, and the others go on. */
export class Sources {
  private readonly sources = new Set<CommandSource>();
  private readonly faults: string[] = [];

  add(source: CommandSource): void {
    this.sources.add(source);
  }

  /** It does nothing for one that has gone already. */
  disable(source: CommandSource, error: unknown): void {
    if (!this.sources.delete(source)) return;
    this.report(`${source.name} failed and is disabled: ${error instanceof Error ? error.message : String(error)}`);
  }

  report(fault: string): void {
    if (this.faults.length < MAX_KEPT_FAULTS) this.faults.push(fault);
  }

  /** What has gone wrong since the last call. */
  drainFaults(): string[] {
    return this.faults.splice(0);
  }

  run(moment: "ticking" | "ticked", turn: Turn): void {
    for (const source of this.sources) {
      try {
        source[moment]?.(turn);
      } catch (error) {
        this.disable(source, error);
      }
    }
  }
}
