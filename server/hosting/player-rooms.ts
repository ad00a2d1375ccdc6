import { randomBytes } from "node:crypto";
import type { Clock } from "../../host/net/clock.ts";
import { MAX_ROOM_NAME_BYTES, type RoomRequest } from "../../host/net/listings.ts";
import { plainText } from "../../host/net/plain-text.ts";
import type { Guest } from "../../host/room/connection.ts";
import { DEFAULT_GRACE_MS } from "../../host/room/occupants.ts";
import { isLoopback } from "./admission.ts";
import { HttpError } from "./responses.ts";
import type { Lobby, RoomsOptions } from "./rooms.ts";

export const MAX_ROOMS = 16;
const ROOMS_PER_ADDRESS = 3;
const EMPTY_ROOM_MS = 300_000;
const ID_BYTES = 12;

export interface PlayerRoomOptions extends Pick<RoomsOptions, "graceMs" | "seats" | "log"> {
  /** How many rooms that players have created may be open at once. */
  readonly maxRooms?: number;
  /** If given, it holds for loopback too. */
  readonly roomsPerAddress?: number;
  readonly emptyRoomMs?: number;
}

interface PlayerRoom {
  readonly name: string;
  readonly unlisted: boolean;
  readonly creator: string;
  guests: number;
  cancelClosing?: () => void;
}

/** The rooms that players create. Each closes once it has stood empty. */
export class PlayerRooms {
  private readonly rooms = new Map<string, PlayerRoom>();
  private readonly most: number;

  constructor(
    private readonly lobby: Lobby,
    private readonly clock: Clock,
    private readonly options: PlayerRoomOptions,
  ) {
    // Fixed seats make a server private.
    this.most = options.seats ? 0 : (options.maxRooms ?? MAX_ROOMS);
  }

  get allowed(): boolean {
    return this.most > 0;
  }

  get(id: string): Pick<PlayerRoom, "name" | "unlisted"> | undefined {
    return this.rooms.get(id);
  }

  /** Gives the new room's id. Throws an `HttpError`. */
  create({ game, name = "", unlisted = false }: RoomRequest, creator: string): string {
    this.checkLimits(creator);
    const pack = this.lobby.games.get(game)?.pack;
    if (!pack) throw new HttpError(404, `this server has no game "${game.slice(0, 64)}"`);
    const id = randomBytes(ID_BYTES).toString("hex");
    this.lobby.open(id, pack);
    const room = { name: plainText(name, MAX_ROOM_NAME_BYTES), unlisted, creator, guests: 0 };
    this.rooms.set(id, room);
    this.options.log.info({ room: id, game, roomName: room.name, unlisted }, "a player created a room");
    this.closeLater(id, room);
    return id;
  }

  /** Keeps the room open for as long as this guest is connected. */
  attend(id: string, guest: Guest): Guest {
    const room = this.rooms.get(id);
    if (!room) return guest;
    room.guests++;
    room.cancelClosing?.();
    return {
      message: (message) => guest.message(message),
      closed: (reason, mayReturn) => {
        guest.closed(reason, mayReturn);
        if (--room.guests === 0 && this.rooms.has(id)) this.closeLater(id, room);
      },
    };
  }

  stop(): void {
    for (const room of this.rooms.values()) room.cancelClosing?.();
    this.rooms.clear();
  }

  private checkLimits(creator: string): void {
    if (!this.allowed) throw new HttpError(403, "this server does not let players create rooms");
    const each = this.options.roomsPerAddress ?? (isLoopback(creator) ? Infinity : ROOMS_PER_ADDRESS);
    if ([...this.rooms.values()].filter((room) => room.creator === creator).length >= each) {
      throw new HttpError(429, `an address may have at most ${each} rooms open; an empty one closes by itself`);
    }
    if (this.rooms.size >= this.most) {
      throw new HttpError(
        429,
        `this server has its limit of ${this.most} created rooms; an empty one closes by itself`,
      );
    }
  }

  /** Never while a dropped player's seat is still held. */
  private closeLater(id: string, room: PlayerRoom): void {
    const { emptyRoomMs = EMPTY_ROOM_MS, graceMs = DEFAULT_GRACE_MS, log } = this.options;
    room.cancelClosing = this.clock.after(Math.max(emptyRoomMs, graceMs), () => {
      this.rooms.delete(id);
      this.lobby.close(id, "the room stood empty");
      log.info({ room: id }, "an empty room was closed");
    });
  }
}
