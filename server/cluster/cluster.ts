import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { RoomDetails } from "../../host/net/listings.ts";
import type { Mode } from "../../host/net/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { OpenRoom } from "../hosting/open-room.ts";
import { Holder } from "../storage/holder.ts";
import { addRoom, findRoom, forgetRooms, listRooms, type NewRoom, type StoredRoom } from "../storage/rooms.ts";
import type { Storage } from "../storage/storage.ts";
import { askStorage, checkUp } from "./asking.ts";
import { Peers } from "./peers.ts";
import { Tenure } from "./tenure.ts";

const LOOK_EVERY_MS = 1000;
const SLOW_MS = 3000;
/** A holder describes a room that it has just opened within a second. */
const DESCRIPTION = { tries: 20, everyMs: 100 };
const KEPT_ROOMS = 1000;

export interface ClusterOptions {
  readonly log: Logger;
  /** Where players reach this process. */
  readonly url: string;
  readonly leaseMs?: number;
  /** How many rooms that were put away are kept. */
  readonly keptRooms?: number;
  readonly outboxEvents?: readonly unknown[];
}

/** What is about to run a room. */
export interface Tenant {
  readonly kernel: Kernel;
  readonly pack: CompiledPack;
  readonly mode: Mode;
  /** Resolves once it has opened, or has failed to. */
  readonly opened: Promise<OpenRoom | undefined>;
  /** Hears that another process has the lease. */
  readonly lost: (room: OpenRoom) => void;
}

export interface RemoteRoom {
  readonly details: RoomDetails;
  readonly unlisted: boolean;
  readonly url: string;
}

export interface Watcher {
  /** Hears about once a second of every room that is not put away. */
  rooms(rooms: readonly StoredRoom[]): void;
  peersChanged(urls: string[]): void;
}

/** This process among all that share its database, which with SQLite is itself alone. */
export class Cluster {
  readonly peers: Peers;
  private rooms: readonly StoredRoom[] = [];
  private timer?: NodeJS.Timeout;
  private stopped = false;
  private hasAnswered = true;
  /** While a look is waiting for its answer. */
  private askedAtMs?: number;

  private constructor(
    private readonly storage: Storage,
    private readonly holder: Holder,
    private readonly options: ClusterOptions,
  ) {
    this.peers = new Peers(options.url);
  }

  static async join(storage: Storage, options: ClusterOptions): Promise<Cluster> {
    const { url, log, leaseMs, outboxEvents = [] } = options;
    const holder = await Holder.start(storage, { url, log, leaseMs, outbox: outboxEvents.length > 0 });
    const cluster = new Cluster(storage, holder, options);
    const known = await storage.db.selectFrom("processes").select("url").execute();
    for (const process of known) cluster.peers.remember(process.url);
    return cluster;
  }

  /** Whether it answers. One room that cannot be stored shows in `health`, and keeps nobody out of the others. */
  get isUp(): boolean {
    return this.hasAnswered && performance.now() - (this.askedAtMs ?? Infinity) < SLOW_MS;
  }

  health(): ReturnType<Holder["health"]> {
    return this.holder.health();
  }

  /** Throws a `TryAgain` while the database is down, as do `add`, `find` and `take`. */
  checkUp(): void {
    checkUp(this);
  }

  add(room: NewRoom): Promise<void> {
    return this.ask(() => addRoom(this.storage, room));
  }

  async find(id: string): Promise<StoredRoom | undefined> {
    for (let tries = 1; ; tries++) {
      const room = await this.ask(() => findRoom(this.storage, id));
      if (room?.url === undefined || room.detail || tries === DESCRIPTION.tries) return room;
      await sleep(DESCRIPTION.everyMs);
    }
  }

  /** Gives nothing if another process has the room. */
  async take(id: string, { kernel, pack, mode, opened, lost }: Tenant): Promise<Tenure | undefined> {
    let room: OpenRoom | undefined;
    let tenure: Tenure | undefined = undefined;
    void opened.then((open) => (room = open));
    const taken = await this.ask(() =>
      this.holder.take(id, {
        ...(mode !== "relay" && { kernel, pack }),
        status: () => ({
          players: room?.running.playerCount ?? 0,
          tick: room?.running.tick ?? 0,
          detail: room?.details(),
        }),
        evict: (identity, reason) => room?.evict(identity, reason),
        rename: async (from, to) => (await opened)?.running.rename(from, to),
        lost: () => {
          if (tenure) tenure.isLost = true;
          void opened.then((open) => open && lost(open));
        },
      }),
    );
    tenure = taken && new Tenure(taken.keeper, mode === "relay" ? undefined : taken.world, this, this.options.log);
    return tenure;
  }

  evict(identity: Identity, reason: string): Promise<void> {
    return this.holder.evict(identity, reason);
  }

  /** A lease in this process's own name is that of an earlier run, which players must wait out. */
  remote({ url, detail, unlisted }: StoredRoom): RemoteRoom | undefined {
    if (url === undefined || url === this.options.url || !detail) return undefined;
    return { details: detail as RoomDetails, unlisted, url };
  }

  /** As of the last look. */
  elsewhere(): RemoteRoom[] {
    return this.rooms.flatMap((room) => this.remote(room) ?? []);
  }

  async forgetOldRooms(): Promise<void> {
    for (const room of await forgetRooms(this.storage, this.options.keptRooms ?? KEPT_ROOMS)) {
      this.options.log.info({ room }, "a room that was put away has been forgotten");
    }
  }

  /** Resolves after the first look. */
  async watch(watcher: Watcher): Promise<void> {
    if (this.peers.update(this.holder.peers)) {
      this.options.log.info({ peers: this.peers.alive }, "the other processes have changed");
      watcher.peersChanged(this.peers.forClients);
    }
    // The holder reports an outage, and the last list stands until it is over.
    this.askedAtMs = performance.now();
    const rooms = await listRooms(this.storage).catch(() => undefined);
    [this.askedAtMs, this.hasAnswered] = [undefined, rooms !== undefined];
    if (this.stopped) return;
    if (rooms) watcher.rooms((this.rooms = rooms));
    this.timer = setTimeout(() => void this.watch(watcher), LOOK_EVERY_MS);
  }

  stopWatching(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  leave(): Promise<void> {
    return this.holder.stop();
  }

  private ask<Result>(work: () => Promise<Result>): Promise<Result> {
    return askStorage(this, this.options.log, work);
  }
}
