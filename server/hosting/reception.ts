import type { Logger } from "pino";
import type { FromClient } from "../../host/net/protocol.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Connection, Guest } from "../../host/room/connection.ts";
import { RoomError } from "../../host/room/errors.ts";
import type { Caller, RoomSettings } from "../threads/runner.ts";
import type { Directory } from "./directory.ts";
import type { Pass, Services } from "./extension.ts";
import { OpenRoom } from "./open-room.ts";
import { HttpError } from "./responses.ts";
import { TryAgain } from "./try-again.ts";
import { WaitingGuest } from "./waiting-guest.ts";

type Hello = FromClient<"hello">;

export interface ReceptionOptions extends Pick<RoomSettings, "mode" | "seats">, Pick<Services, "enter"> {
  readonly log: Logger;
  /** The URLs that a client may try when it loses its server. */
  readonly peers: () => string[];
}

/** Takes each hello to its room: who it is from, where that room is, and their character. */
export class Reception {
  /** A relay room checks out no characters, which is what keeps an identity to one connection elsewhere. */
  private readonly inRelayRooms = new Map<Identity, Connection>();

  constructor(
    private readonly directory: Directory,
    private readonly options: ReceptionOptions,
  ) {}

  admit(caller: Caller, hello: Hello, turnedAway: (reason: string) => void): Guest {
    const waiting = new WaitingGuest(caller.connection, turnedAway);
    this.lead(caller, hello, waiting).catch((error: unknown) => this.refuse(caller.connection, error));
    return waiting;
  }

  evict(identity: Identity, reason: string): void {
    this.inRelayRooms.get(identity)?.close(reason);
  }

  private async lead(caller: Caller, hello: Hello, waiting: WaitingGuest): Promise<void> {
    const [{ connection, address }, id] = [caller, hello.room || this.directory.firstRoom];
    const urls = this.options.peers();
    if (urls.length > 0) connection.send({ type: "peers", urls });
    const pass = await this.passFor(caller, hello, id);
    if (pass) waiting.whenGone(() => pass.leave());
    const place = await this.directory.locate(id, address);
    if (!place) throw new RoomError(`there is no room "${id.slice(0, 64)}"`);
    if (!(place instanceof OpenRoom)) {
      connection.send({ type: "elsewhere", url: place.url });
      return connection.drop("the room is on another server");
    }
    const identity = hello.spectate ? undefined : pass?.identity;
    await place.admit(caller, hello, waiting, this.characterOf(hello, id, identity));
    if (this.options.mode === "relay" && identity !== undefined) this.displace(identity, connection, waiting);
  }

  private async passFor({ connection, address }: Caller, hello: Hello, room: string): Promise<Pass | undefined> {
    const { credential, name, spectate } = hello;
    try {
      return await this.options.enter?.({
        credential,
        address,
        room,
        name,
        spectate,
        end: (why) => connection.close(why),
      });
    } catch (error) {
      throw error instanceof RoomError ? error : new TryAgain((error as Error).message);
    }
  }

  /** A fixed seat is never given up, so its character belongs to the seat and not to whoever has its link. */
  private characterOf({ token, spectate }: Hello, room: string, identity?: Identity): Identity | undefined {
    const { seats } = this.options;
    if (!seats || spectate) return identity;
    const seat = seats.find((one) => one.token === token);
    return seat && `seat:${room}:${seat.name}`;
  }

  private displace(identity: Identity, connection: Connection, waiting: WaitingGuest): void {
    if (waiting.isGone) return;
    this.evict(identity, "you have joined from another window");
    this.inRelayRooms.set(identity, connection);
    waiting.whenGone(() => this.inRelayRooms.get(identity) === connection && this.inRelayRooms.delete(identity));
  }

  private refuse(connection: Connection, error: unknown): void {
    if (error instanceof TryAgain) return connection.drop(error.message);
    if (error instanceof RoomError || error instanceof HttpError) return connection.close(error.message);
    this.options.log.error({ err: error }, "a client could not be let in");
    connection.drop("the server has a fault");
  }
}
