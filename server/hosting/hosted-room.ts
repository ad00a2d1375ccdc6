// A room as the main thread sees it, whichever thread runs it.
import type { RoomListing } from "../../host/net/listings.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Person } from "../../host/room/room.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";

export interface HostedRoom {
  readonly id: string;
  readonly pack: CompiledPack;
  /** Why it has stopped, once it has. */
  readonly ended?: string;
  listing(): RoomListing;
  /** At most a second old, so that nobody waits for a thread that is busy. */
  statistics(): RoomStatistics;
  /** Empty if its thread does not answer. */
  people(): Promise<Person[]>;
  /** Sends the player away for good, and gives up their seat. */
  evict(player: PlayerId, reason: string): void;
  /** Closes it and opens it again with what `packFor` now gives. Its players come back by themselves. */
  reopen(): Promise<void>;
}

export type { Person };

/** Counts are since the room opened in this process. */
export interface RoomStatistics extends PlayStatistics {
  readonly connections: number;
  /** Absent unless the room is persistent. */
  readonly storage?: StorageStatistics;
}

export interface PlayStatistics {
  readonly ticks: number;
  readonly tickMsTotal: number;
  /** Over the latest 1,024 ticks. */
  readonly tickMs: { readonly p50: number; readonly p90: number; readonly p99: number; readonly max: number };
  readonly entitiesAwake: number;
  readonly entitiesAsleep: number;
  readonly desyncs: number;
}

export interface StorageStatistics {
  /** The age of the oldest capture that is not yet stored, or zero. */
  readonly flushLagMs: number;
  readonly flushes: number;
  readonly failedFlushes: number;
}

export interface RoomToOpen {
  readonly id: string;
  readonly game: string;
}

/** Gives the pack for a room that is about to open. `usual` is its game's pack as this process loaded it. */
export type PackFor = (room: RoomToOpen, usual: CompiledPack) => Promise<CompiledPack>;
