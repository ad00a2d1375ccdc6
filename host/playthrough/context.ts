import type { KernelSchema } from "../kernel/schema.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import type { Quantities } from "../pack/expressions/quantities.ts";
import type { Scope } from "../pack/names.ts";
import type { Site } from "../pack/source/site.ts";
import type { EventKind } from "../simulation/events.ts";
import type { Play } from "./play.ts";

/** What the compilers of the steps share. */
export interface Context extends Scope {
  readonly pack: CompiledPack;
  readonly schema: KernelSchema;
  readonly quantities: Quantities;
  /** The kinds of event that some step asks about. */
  readonly watched: Set<EventKind>;
  /** The names that steps give with `as`, by their rows among the names of placements. */
  readonly aliases: ReadonlyMap<number, string>;
}

/** Throws a `StepFailure`. `player` is the name of the player whose step it is, if it names one. */
export type Action = (play: Play, player: string | undefined) => void;

/** A step did not go as it says. */
export class StepFailure extends Error {
  constructor(
    message: string,
    /** What to point at, if not the whole step. */
    readonly site?: Site,
  ) {
    super(message);
  }
}

export const DEFAULT_BOUND = "60s";
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

export function ticksAt({ quantities }: Context, site: Site, fallback: string): number {
  return quantities.fixed(site, "time", [0, LONGEST_WAIT_SECONDS], fallback);
}
