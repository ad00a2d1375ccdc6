import type { RoomDetails } from "../../host/net/listings.ts";
import { RoomError } from "../../host/room/errors.ts";
import type { Cluster, RemoteRoom } from "../cluster/cluster.ts";
import type { StoredRoom } from "../storage/rooms.ts";
import type { OpenRoom } from "./open-room.ts";
import type { PlayerRooms } from "./player-rooms.ts";
import { SHUTTING_DOWN, type Lobby } from "./rooms.ts";
import { TryAgain } from "./try-again.ts";

export interface ListedRoom {
  readonly details: RoomDetails;
  readonly unlisted: boolean;
  /** Absent if this process runs it. */
  readonly url?: string;
}

/** Knows where every room is, and opens those that are nowhere. */
export class Directory {
  constructor(
    private readonly lobby: Lobby,
    private readonly created: PlayerRooms,
    private readonly cluster?: Cluster,
  ) {}

  get firstRoom(): string {
    return [...this.lobby.games.keys()][0];
  }

  /** The running rooms of every process, with the games' own first. */
  all(): ListedRoom[] {
    const running = [...this.lobby.rooms.values()].filter(({ ended }) => ended === undefined);
    const here = running.map((room) => ({ details: room.details(), unlisted: room.entry.unlisted }));
    const elsewhere = (this.cluster?.elsewhere() ?? []).filter(({ details }) => !this.lobby.rooms.has(details.id));
    const games = [...this.lobby.games.keys()];
    const rank = ({ details: { id } }: ListedRoom): number => (games.includes(id) ? games.indexOf(id) : games.length);
    return [...here, ...elsewhere].sort((a, b) => rank(a) - rank(b));
  }

  /** A room that runs here is found with no database. Throws a `RoomError` or an `HttpError`. */
  async locate(id: string, asker: string): Promise<OpenRoom | RemoteRoom | undefined> {
    const { lobby, cluster } = this;
    if (lobby.turns.isBusy(id)) cluster?.checkUp();
    const here = await lobby.turns.take(id, () => lobby.rooms.get(id));
    if (lobby.stopping) throw new TryAgain(SHUTTING_DOWN);
    if (here) return here;
    const stored = await cluster?.find(id);
    const remote = stored && cluster?.remote(stored);
    if (remote) return remote;
    const verdict = lobby.strikes.verdict(id);
    if (verdict !== undefined) throw new RoomError(verdict);
    if (!stored || (stored.url === undefined && !this.canRun(stored))) return undefined;
    const room = await (stored.putAway ? this.created.fetchBack(stored, asker) : this.adopt(stored));
    if (!room) throw new TryAgain("the room is moving to another server");
    return room;
  }

  /** Takes over the rooms that no process holds. */
  adoptOrphans(rooms: readonly StoredRoom[]): void {
    for (const room of rooms) {
      const isTakenUp = this.lobby.rooms.has(room.id) || this.lobby.turns.isBusy(room.id);
      // The lobby logs a room that cannot open, and the next look tries it again.
      if (!isTakenUp && this.lobby.strikes.verdict(room.id) === undefined) this.adopt(room).catch(() => {});
    }
  }

  private async adopt(room: StoredRoom): Promise<OpenRoom | undefined> {
    return room.url === undefined && this.canRun(room) ? this.lobby.open(room) : undefined;
  }

  private canRun({ game, standing }: StoredRoom): boolean {
    const isKeptHere = this.lobby.games.has(game) && this.lobby.clusterOf(game) !== undefined;
    return isKeptHere && (standing || this.created.allowed);
  }
}
