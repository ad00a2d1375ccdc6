import type { Clock } from "../../host/net/clock.ts";
import { gameListing, type RoomDetails, type RoomListing } from "../../host/net/listings.ts";
import type { FromClient, Mode } from "../../host/net/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Connection } from "../../host/room/connection.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Tenure } from "../cluster/tenure.ts";
import type { NewRoom } from "../storage/rooms.ts";
import type { Caller, RunningRoom } from "../threads/runner.ts";
import type { HostedRoom, Person, RoomStatistics } from "./hosted-room.ts";
import { TryAgain } from "./try-again.ts";
import type { WaitingGuest } from "./waiting-guest.ts";

export interface OpenRoomOptions {
  readonly clock: Clock;
  readonly mode: Mode;
  /** Absent on a server with no storage. */
  readonly tenure?: Tenure;
  /** How long it may stand empty, and what to call then. A game's own room may do so for ever. */
  readonly vacancy?: { readonly ms: number; readonly expired: () => void };
  readonly reopen: () => Promise<void>;
}

/** One opening of a room in this process: what runs it, what stores it, and who is connected. */
export class OpenRoom implements HostedRoom {
  readonly connections = new Set<Connection>();
  private cancelVacancy?: () => void;
  private closed = false;

  constructor(
    readonly entry: NewRoom,
    readonly running: RunningRoom,
    private readonly options: OpenRoomOptions,
  ) {
    this.watchVacancy();
  }

  get id(): string {
    return this.entry.id;
  }

  get pack(): CompiledPack {
    return this.running.pack;
  }

  get ended(): string | undefined {
    return this.running.ended;
  }

  listing(): RoomListing {
    const [{ id, name, game }, { tick, playerCount: players }] = [this.entry, this.running];
    const { title, mods, maxPlayers } = gameListing(this.pack);
    return { id, name, game, title, mods, mode: this.options.mode, tick, players, maxPlayers };
  }

  details(): RoomDetails {
    return { ...this.listing(), fingerprint: this.pack.fingerprint, packBytes: this.running.packBytes.length };
  }

  statistics(): RoomStatistics {
    const storage = this.options.tenure?.statistics();
    return { ...this.running.statistics(), connections: this.connections.size, storage };
  }

  async people(): Promise<Person[]> {
    return this.running.people();
  }

  evict(who: PlayerId | Identity, reason: string): void {
    this.running.evict(who, reason);
  }

  reopen(): Promise<void> {
    return this.options.reopen();
  }

  /** With an identity, their character is checked out first. Throws a `RoomError` or a `TryAgain`. */
  async admit(caller: Caller, hello: FromClient<"hello">, waiting: WaitingGuest, identity?: Identity): Promise<void> {
    const { tenure } = this.options;
    const seat = (more = {}): void => waiting.handOver(this.running.admit(caller, { hello, ...more }));
    if (waiting.isGone) return;
    if (this.closed) throw new TryAgain("the room has just closed");
    this.attend(caller.connection, waiting);
    if (!tenure?.isPersistent || identity === undefined) return seat();
    await tenure.withCharacter(identity, (visitor, seated) => {
      if (this.ended !== undefined) throw new TryAgain("the room has just closed");
      if (!waiting.isGone) seat({ visitor, seated });
      else if (!seated) tenure.giveBack(identity);
    });
  }

  /** Gives whether all of it was stored in time. */
  async close(reason: string, { retry = false, putAway = false } = {}): Promise<boolean> {
    const failed = this.ended !== undefined;
    this.closed = true;
    this.cancelVacancy?.();
    try {
      await this.running.close(reason, retry);
    } catch (error) {
      await this.options.tenure?.close({ failed: true });
      throw error;
    }
    return this.options.tenure?.close({ putAway, failed }) ?? true;
  }

  watchVacancy(): void {
    const { vacancy, clock } = this.options;
    this.cancelVacancy?.();
    if (vacancy && !this.closed && this.connections.size === 0)
      this.cancelVacancy = clock.after(vacancy.ms, vacancy.expired);
  }

  private attend(connection: Connection, waiting: WaitingGuest): void {
    this.connections.add(connection);
    this.watchVacancy();
    waiting.whenGone(() => {
      this.connections.delete(connection);
      this.watchVacancy();
    });
  }
}
