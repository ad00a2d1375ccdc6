// How identity, metrics and the admin page plug into `serve`.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Command } from "commander";
import type { Logger } from "pino";
import type { RoomListing } from "../../host/net/listings.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Refusal } from "../../host/scripts/capabilities.ts";
import type { Storage } from "../storage/storage.ts";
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
  readonly storage?: Storage;
  /** Given if the storage is only for these games, because no flag asked for it. */
  readonly storedGames?: ReadonlySet<string>;
  /** The rooms of this process, those that have stopped too. */
  rooms(): HostedRoom[];
  /** The open rooms of every process, unlisted ones too. `url` is given for those of another. */
  allRooms(): Promise<(RoomListing & { readonly unlisted: boolean; readonly url?: string })[]>;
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
  /**
   * Is asked about every hello. A `RoomError` refuses it for good, with its message. After any other error the client
   * is told to try again.
   */
  readonly enter?: (entrant: Entrant) => Promise<Pass>;
  /** Stands in for the socket's own address, which may be a proxy's. */
  readonly addressOf?: (request: IncomingMessage) => string;
  /**
   * Is asked before the server's own routes, and says whether it has taken the request. It may throw an `HttpError`.
   */
  readonly route?: (request: IncomingMessage, response: ServerResponse) => boolean | Promise<boolean>;
  readonly packFor?: PackFor;
  /** Hears that a mod's script has asked for what it was not granted. */
  readonly refused?: (room: string, refusal: Refusal) => void;
  /** Runs after the rooms have been stored, and before storage closes. */
  readonly close?: () => void | Promise<void>;
}

export interface Entrant {
  readonly credential: string;
  readonly address: string;
  /** The room's id, even if the hello gave none. */
  readonly room: string;
  readonly name: string;
  readonly spectate: boolean;
  /** Sends them away for good, and gives up their seat. */
  readonly end: (reason: string) => void;
}

export interface Pass {
  /** Without one, nothing of theirs is stored. */
  readonly identity?: Identity;
  /** Is called once their connection has ended. */
  leave(): void;
}
