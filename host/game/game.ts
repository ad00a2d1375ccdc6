import type { CompiledPack } from "../pack/compiled.ts";
import type { Intent, PlayerId } from "../simulation/commands.ts";
import type { GameEvent } from "../simulation/events.ts";
import type { Snapshot } from "../simulation/snapshot.ts";

/** A game that has been joined, whether its room is in this page's worker or on a server. */
export interface Game {
  readonly pack: CompiledPack;
  readonly playerId: PlayerId;
  /** The latest state. It is the same object until the state changes. */
  snapshot(): Snapshot;
  /** Asks the room for something. Throws a `CommandError` if the intent is malformed. */
  submit(intent: Intent): void;
  /** Runs the ticks that are due. Call it once a frame. */
  update(): Frame;
  /** The events since the last call, each once. */
  drainEvents(): GameEvent[];
  /** The state as bytes that `load` takes. */
  save(): Promise<Uint8Array>;
  /** Goes on from a save. Only a room's owner may, as in single player. A bad save changes nothing. */
  load(save: Uint8Array): Promise<void>;
  /** Present for a room's owner. */
  readonly pace?: Pace;
  readonly status: GameStatus;
  leave(): void;
}

/** What to draw: the moment `blend` (0 to 1) of the way from one tick's state to the next. */
export interface Frame {
  readonly previous: Snapshot;
  readonly current: Snapshot;
  readonly blend: number;
}

export interface Pace {
  readonly paused: boolean;
  /** From 0.25 to 8 times real time. */
  readonly speed: number;
  set(pace: { paused?: boolean; speed?: number }): void;
}

export interface GameStatus {
  /** Why the game is over for this player, once it is. */
  readonly ended?: string;
  /** The last tick whose hash agreed with the room's, and that hash. */
  readonly confirmedTick: number;
  readonly confirmedHash: string;
  readonly desyncs: number;
  /** What a recent tick cost here. */
  readonly tickMs: number;
}
