import { createServer, type RequestListener } from "node:http";
import { systemClock } from "../../host/net/clock.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Room } from "../../host/room/room.ts";
import type { Adoptions } from "../../host/save/carry.ts";
import { UserError } from "../cli/errors.ts";
import type { Cluster, ClusterOptions } from "../cluster/cluster.ts";
import type { Storage } from "../storage/storage.ts";
import type { LocalOptions } from "../threads/local-room.ts";
import { LocalRunner } from "../threads/local-runner.ts";
import type { Runner } from "../threads/runner.ts";
import { networkUrls } from "./addresses.ts";
import { Api, listingOf, type ApiOptions } from "./api.ts";
import { checkOptions } from "./check-options.ts";
import type { ClientSource } from "./client.ts";
import type { Hosting, Traffic } from "./extension.ts";
import { listen, type Place } from "./listen.ts";
import type { PageMeta } from "./page.ts";
import { SHUTTING_DOWN } from "./rooms.ts";
import { routes, type RouteOptions } from "./routes.ts";
import { AllServices, type Extend } from "./services.ts";
import { acceptSockets, type SocketOptions } from "./sockets.ts";
import { TryAgain } from "./try-again.ts";
import { Venue, type VenueOptions } from "./venue.ts";

export interface ServerOptions
  extends
    Place,
    LocalOptions,
    VenueOptions,
    ApiOptions,
    RouteOptions,
    SocketOptions,
    Partial<Pick<ClusterOptions, "url" | "leaseMs" | "keptRooms">> {
  readonly client: ClientSource;
  readonly meta?: PageMeta;
  /** Without one, rooms run in this thread. Whoever gives it closes it, after the server, as with `storage`. */
  readonly runner?: Runner;
  /** Makes rooms persistent, unless they are relay rooms. */
  readonly storage?: Storage;
  readonly extend?: readonly Extend[];
}

export interface GameServer {
  /** It ends in a slash. */
  readonly url: string;
  /** Those that run in this thread, by id. It follows them as they open and close. */
  readonly rooms: ReadonlyMap<string, Room>;
  readonly hosting: Hosting;
  /**
   * Reloads this thread's rooms of the game with this pack's id. If the first cannot, this throws and changes nothing.
   */
  replacePack(pack: CompiledPack, adoptions?: Adoptions): { readonly lost: readonly string[] };
  /** Tells the players why they are leaving, stores the rooms and frees the port. */
  close(): Promise<void>;
  /** After `close`: whether the database was away for too long. */
  hasLostChanges(): boolean;
}

export async function startServer(options: ServerOptions): Promise<GameServer> {
  checkOptions(options);
  const server = new Server(options);
  try {
    const url = await server.start();
    const { local, hosting, replacePack, close, hasLostChanges } = server;
    return { url, rooms: local.rooms, hosting, replacePack, close, hasLostChanges };
  } catch (error) {
    await server.close();
    throw error instanceof TryAgain
      ? new UserError("the database stopped answering while the rooms were opened")
      : error;
  }
}

class Server {
  readonly local: LocalRunner;
  readonly hosting: Hosting;
  private readonly clock = systemClock(globalThis);
  private readonly http = createServer();
  private readonly services = new AllServices();
  private readonly traffic: Record<keyof Traffic, number> = { connections: 0, bytesSent: 0, bytesReceived: 0 };
  private venue?: Venue;
  private closeClient?: () => Promise<void>;
  private closeSockets?: (reason: string) => void;
  private closing?: Promise<void>;

  constructor(private readonly options: ServerOptions) {
    this.local = new LocalRunner(options, this.clock);
    const listed = () => this.venue?.directory.all() ?? [];
    this.hosting = {
      log: options.log,
      storage: options.storage,
      storedGames: options.storedGames,
      rooms: () => [...(this.venue?.lobby.rooms.values() ?? [])],
      allRooms: () => Promise.resolve(listed().map(({ details, ...place }) => ({ ...listingOf(details), ...place }))),
      evict: async (identity, reason) => this.venue?.evict(identity, reason),
      traffic: () => ({ ...this.traffic }),
      storageIsUp: () => this.venue?.cluster?.isUp ?? true,
    };
  }

  /** The port comes first, since a lease names it. Requests wait until the rooms are open. */
  async start(): Promise<string> {
    const { http, options, services, clock } = this;
    await services.start(options.extend ?? [], this.hosting);
    const client = await options.client(http, options.meta ?? {});
    this.closeClient = client.close;
    const early: Parameters<RequestListener>[] = [];
    const hold: RequestListener = (...exchange) => void early.push(exchange);
    const url = await listen(http.on("request", hold), options);
    http.on("error", (error) => options.log.error({ err: error }, "a connection could not be accepted"));
    const cluster = await this.joinCluster(url);
    const all = { ...options, ...services.sole, isPeer: (origin: string) => cluster?.peers.isTrusted(origin) ?? false };
    const venue = (this.venue = new Venue(all, options.runner ?? this.local, clock, cluster));
    await venue.start();
    const intercept: RouteOptions["intercept"] = async (...exchange) =>
      (await options.intercept?.(...exchange)) || services.route(...exchange);
    http.off("request", hold).on("request", routes(new Api(venue, all), client, { ...options, intercept }));
    this.closeSockets = acceptSockets(http, (...call) => venue.reception.admit(...call), this.traffic, clock, all);
    for (const exchange of early) http.emit("request", ...exchange);
    return url;
  }

  readonly replacePack: GameServer["replacePack"] = (pack, adoptions) => {
    const { games } = this.venue!.lobby;
    if (!games.has(pack.id))
      throw new UserError(`the game's id is now "${pack.id}", and a new id needs the server restarted`);
    const outcome = this.local.replacePack(pack, adoptions);
    games.set(pack.id, pack);
    return outcome;
  };

  readonly close = (): Promise<void> => (this.closing ??= this.shutDown());

  readonly hasLostChanges = (): boolean => this.venue?.lobby.hasLostChanges ?? false;

  private async shutDown(): Promise<void> {
    const closed = new Promise((resolve) => this.http.close(resolve));
    await this.venue?.stop();
    this.closeSockets?.(SHUTTING_DOWN);
    this.http.closeAllConnections();
    await Promise.all([this.closeClient?.(), closed]);
    await this.services.close();
  }

  private async joinCluster(listening: string): Promise<Cluster | undefined> {
    const { storage, host } = this.options;
    if (!storage) return undefined;
    const url = this.options.url ?? networkUrls(host, Number(new URL(listening).port || 80)).at(0) ?? listening;
    return (await import("../cluster/cluster.ts")).Cluster.join(storage, { ...this.options, url });
  }
}
