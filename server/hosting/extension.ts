// How identity, metrics and the admin page plug into `serve`.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Command } from "commander";
import type { Logger } from "pino";
import type { RoomListing } from "../../host/net/listings.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { HostedRoom, PackFor } from "./hosted-room.ts";

export interface Extension<Flags = object> {
  /** Adds its options to the command. */
  flags(command: Command): Command;
  /** Runs once storage is open, and before any room or port is. It may throw a `UserError`. */
  start(flags: Flags, hosting: Hosting): Services | Promise<Services>;
}

/** What a server offers to its extensions. */
export interface Hosting {
  readonly log: Logger;
  /** The rooms of this process, those that have stopped too. */
  rooms(): HostedRoom[];
  /** The open rooms of every process, unlisted ones too. `url` is given for those of another. */
  allRooms(): Promise<(RoomListing & { readonly url?: string })[]>;
  /** Sends them away from any room of any process. Resolves once their characters are stored and released. */
  evict(identity: Identity, reason: string): Promise<void>;
  traffic(): Traffic;
  /** Whether the database answered when it was last asked. True if there is none. */
  storageIsUp(): boolean;
}

/** Of the game's sockets, since the process started. */
export interface Traffic {
  readonly connections: number;
  readonly bytesSent: number;
  readonly bytesReceived: number;
}

export interface Services {
  readonly identify?: Identify;
  /** Is asked before the server's own routes, and says whether it has taken the request. It may throw an `HttpError`. */
  readonly route?: (request: IncomingMessage, response: ServerResponse) => boolean | Promise<boolean>;
  readonly packFor?: PackFor;
  /** Runs after the rooms have been stored, and before storage closes. */
  readonly close?: () => void | Promise<void>;
}

/**
 * Says who a hello to a server with storage is from. A `RoomError` refuses them for good, with its message. After any
 * other error they are told to try again. A connection that returns to its held seat is not asked again.
 */
export type Identify = (credential: string, address: string) => Promise<Identity>;
