// What runs rooms, in this thread or in others.
import type { FromClient, Mode } from "../../host/net/protocol.ts";
import type { Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Capture, Identity, Visitor, World } from "../../host/persistence/records.ts";
import type { Connection, Guest } from "../../host/room/connection.ts";
import type { SeatingOptions } from "../../host/room/occupants.ts";
import type { Refusal } from "../../host/scripts/capabilities.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { EventKind } from "../../host/simulation/events.ts";
import type { Person, PlayStatistics } from "../hosting/hosted-room.ts";

/** What every room of a server has in common. */
export interface RoomSettings extends Pick<SeatingOptions, "graceMs" | "seats"> {
  /** Without one, each pack has its own. */
  readonly mode?: Mode;
  readonly bots?: number;
  /** Runs with no players, in each room whose pack has it. */
  readonly location?: string;
  /** The folder that gets a replay of each room. */
  readonly recordings?: string;
}

export interface RoomOrder {
  readonly id: string;
  readonly pack: CompiledPack;
  /** In place of the server's. */
  readonly mode?: Mode;
  /** Makes it persistent. */
  readonly world?: World;
  readonly outboxEvents?: readonly EventKind[];
}

export interface RoomListener {
  captured(capture: Capture): void;
  /** Their character was checked out for nothing. */
  turnedAway(identity: Identity): void;
  /** A mod's script has asked for what it was not granted. */
  refused(refusal: Refusal): void;
  /** It has thrown, and has sent its players away. */
  failed(reason: string): void;
  /** Its thread is gone. `toBlame` if this room's code was running at the time. */
  lost(reason: string, toBlame: boolean): void;
}

/** A client whose hello has been read. */
export interface Caller {
  readonly connection: Connection;
  readonly transport: Transport;
  readonly address: string;
}

export interface Arrival {
  readonly hello: FromClient<"hello">;
  readonly visitor?: Visitor;
  /** Their character was not loaded, because they had a seat. If that has gone since, they must try again. */
  readonly seated?: boolean;
}

export interface RunningRoom {
  readonly pack: CompiledPack;
  readonly packBytes: Uint8Array;
  readonly tick: number;
  readonly playerCount: number;
  readonly ended?: string;
  statistics(): PlayStatistics;
  /** Throws a `UserError`. */
  start(): void | Promise<void>;
  /** A refusal closes the connection, or is thrown as a `RoomError`. */
  admit(caller: Pick<Caller, "connection" | "transport">, arrival: Arrival): Guest;
  people(): Person[] | Promise<Person[]>;
  evict(who: PlayerId | Identity, reason: string): void;
  /** The listener has had a capture that shows it by the end of this. */
  rename(from: Identity, to: Identity): void | Promise<void>;
  /** The listener has had the last capture by the end of this. */
  close(reason: string, retry: boolean): void | Promise<void>;
}

export interface Runner {
  /** The room waits for `start`. */
  open(order: RoomOrder, listener: RoomListener): RunningRoom | Promise<RunningRoom>;
  /** For when its rooms have closed. */
  close(): void | Promise<void>;
}
