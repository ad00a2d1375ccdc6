import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { MAX_ROOM_NAME_BYTES, type RoomRequest } from "../../host/net/listings.ts";
import { plainText } from "../../host/net/plain-text.ts";
import type { NewRoom } from "../storage/rooms.ts";
import type { RoomSettings } from "../threads/runner.ts";
import { isLoopback } from "./admission.ts";
import type { OpenRoom } from "./open-room.ts";
import { HttpError } from "./responses.ts";
import type { Lobby } from "./rooms.ts";

export const MAX_ROOMS = 16;
const ROOMS_PER_ADDRESS = 3;
const ID_BYTES = 12;

export interface PlayerRoomOptions extends Pick<RoomSettings, "seats"> {
  readonly log: Logger;
  /** How many rooms that players have created may be open at once. */
  readonly maxRooms?: number;
  /** If given, it holds for loopback too. */
  readonly roomsPerAddress?: number;
}

/** Opens the rooms that players ask for, within the limits. Each method throws an `HttpError`. */
export class PlayerRooms {
  private readonly opening = new Map<string, NewRoom>();
  private readonly most: number;

  constructor(
    private readonly lobby: Lobby,
    private readonly options: PlayerRoomOptions,
  ) {
    // Fixed seats make a server private.
    this.most = options.seats ? 0 : (options.maxRooms ?? MAX_ROOMS);
  }

  get allowed(): boolean {
    return this.most > 0;
  }

  /** Gives the new room's id. */
  async create({ game, name = "", unlisted = false, mode }: RoomRequest, creator: string): Promise<string> {
    this.checkLimits(creator);
    if (!this.lobby.games.has(game)) throw new HttpError(404, `this server has no game "${game.slice(0, 64)}"`);
    const modes: readonly string[] = this.lobby.modesOf(game);
    if (mode !== undefined && !modes.includes(mode)) {
      throw new HttpError(400, `the mode of a room of "${game}" must be ${modes.join(" or ")}`);
    }
    const id = randomBytes(ID_BYTES).toString("hex");
    const entry = { id, game, name: plainText(name, MAX_ROOM_NAME_BYTES), unlisted, standing: false, creator, mode };
    await this.open(entry, this.lobby.clusterOf(game)?.add(entry));
    this.options.log.info({ room: id, game, roomName: entry.name, unlisted }, "a player created a room");
    return id;
  }

  /** A room that was put away counts against whoever comes for it. */
  fetchBack(entry: NewRoom, creator: string): Promise<OpenRoom | undefined> {
    if (!this.opening.has(entry.id)) this.checkLimits(creator);
    return this.open({ ...entry, creator });
  }

  private async open(entry: NewRoom, stored?: Promise<void>): Promise<OpenRoom | undefined> {
    this.opening.set(entry.id, entry);
    try {
      await stored;
      return await this.lobby.open(entry);
    } finally {
      this.opening.delete(entry.id);
    }
  }

  private checkLimits(creator: string): void {
    if (!this.allowed) throw new HttpError(403, "this server does not let players create rooms");
    const open = [...this.lobby.rooms.values()].map(({ entry }) => entry).filter(({ id }) => !this.opening.has(id));
    const created = [...open, ...this.opening.values()].filter(({ standing }) => !standing);
    const each = this.options.roomsPerAddress ?? (isLoopback(creator) ? Infinity : ROOMS_PER_ADDRESS);
    if (created.filter((room) => room.creator === creator).length >= each) {
      throw new HttpError(429, `an address may have at most ${each} rooms open; an empty one closes by itself`);
    }
    if (created.length >= this.most) {
      throw new HttpError(
        429,
        `this server has its limit of ${this.most} created rooms; an empty one closes by itself`,
      );
    }
  }
}
