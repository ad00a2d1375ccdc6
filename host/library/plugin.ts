import type { PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Command, Player } from "./controls.ts";
import type { Pack, Snapshot } from "./views.ts";

/** Code that runs beside a room's true state. If it throws or rejects, it is disabled in that room. */
export interface Plugin {
  readonly name: string;
  /** Once for each room, before its first tick. */
  start?(room: PluginRoom): unknown;
  /** After every tick. */
  tick?(room: PluginRoom): unknown;
  /** Once, when the room closes or the plugin is disabled in it. It is too late for commands. */
  stop?(room: PluginRoom): unknown;
}

/** One room as one plugin sees it. It is the same object in every call. */
export interface PluginRoom {
  readonly pack: Pack;
  /** The bots that this plugin has added, and that have not left. */
  readonly bots: readonly Player[];
  snapshot(): Snapshot;
  /** What happened in the last tick. */
  events(): readonly GameEvent[];
  /** For the next tick, as the authority. A `spawn` may have an owner. A malformed command disables the plugin. */
  submit(command: Command, owner?: PlayerId): void;
  /** Seats a bot, which is in the game from the next tick. Throws if the room is full. */
  addBot(name: string): Player;
}

/** Why a plugin was disabled. */
export interface PluginFailure {
  readonly plugin: string;
  readonly tick: number;
  readonly message: string;
  /** What was thrown. */
  readonly error: unknown;
}

const EXAMPLE = "{ name, start(room) {}, tick(room) {} }";

/** Why a value is not a plugin, if it is not. */
export function pluginFault(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return `a plugin is an object such as ${EXAMPLE}`;
  const { name, start, tick, stop } = value as Record<string, unknown>;
  if (start === undefined && tick === undefined) return `it has neither "start" nor "tick", as in ${EXAMPLE}`;
  const wrong = Object.entries({ start, tick, stop }).find(
    ([, hook]) => hook !== undefined && typeof hook !== "function",
  );
  if (wrong) return `its "${wrong[0]}" is not a function`;
  return typeof name === "string" && name !== "" ? undefined : 'its "name" must be text';
}

/** JavaScript can throw anything, even a value that cannot be made into text. */
export function messageOf(thrown: unknown): string {
  try {
    return String((thrown as Partial<Error> | undefined)?.message ?? thrown);
  } catch {
    return "it threw something that is not an error";
  }
}

export function describeFailure({ plugin, tick, message }: PluginFailure): string {
  return `the plugin "${plugin}" was disabled at tick ${tick}: ${message}`;
}
