import type { Clock } from "../../host/net/clock.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Runner } from "../threads/runner.ts";
import { Directory } from "./directory.ts";
import { PlayerRooms, type PlayerRoomOptions } from "./player-rooms.ts";
import { Reception, type ReceptionOptions } from "./reception.ts";
import { Lobby, type LobbyOptions } from "./rooms.ts";

export interface VenueOptions extends LobbyOptions, PlayerRoomOptions, Omit<ReceptionOptions, "peers"> {}

/** All of a server that lies behind its port. */
export class Venue {
  readonly lobby: Lobby;
  readonly created: PlayerRooms;
  readonly directory: Directory;
  readonly reception: Reception;

  constructor(
    options: VenueOptions,
    runner: Runner,
    clock: Clock,
    readonly cluster?: Cluster,
  ) {
    this.lobby = new Lobby(options, runner, clock, cluster);
    this.created = new PlayerRooms(this.lobby, options);
    this.directory = new Directory(this.lobby, this.created, cluster);
    this.reception = new Reception(this.directory, { ...options, peers: () => cluster?.peers.forClients ?? [] });
  }

  async start(): Promise<void> {
    await this.lobby.start();
    await this.cluster?.watch({
      rooms: (rooms) => this.directory.adoptOrphans(rooms),
      peersChanged: (urls) => this.tellOfPeers(urls),
    });
  }

  async evict(identity: Identity, reason: string): Promise<void> {
    this.reception.evict(identity, reason);
    await this.cluster?.evict(identity, reason);
  }

  /** Resolves once the rooms are stored, and free for other processes. */
  async stop(): Promise<void> {
    this.cluster?.stopWatching();
    await this.lobby.stop();
    await this.cluster?.leave();
  }

  private tellOfPeers(urls: string[]): void {
    for (const { connections } of this.lobby.rooms.values()) {
      for (const connection of connections) connection.send({ type: "peers", urls });
    }
  }
}
