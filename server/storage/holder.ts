import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { ticksPerSecond, type CompiledPack } from "../../host/pack/compiled.ts";
import { Ledger } from "../../host/persistence/ledger.ts";
import type { Identity, World } from "../../host/persistence/records.ts";
import { Keeper, type Books } from "./keeper.ts";
import { leaseMsOf, renewLeases, takeLease, type Lease } from "./leases.ts";
import { askFor, listWanted, untilFree } from "./presence.ts";
import { announce, listPeers, withdraw } from "./processes.ts";
import { Routine, within } from "./routine.ts";
import type { RoomStatus } from "./rooms.ts";
import type { Residence } from "./stays.ts";
import type { Storage } from "./storage.ts";
import { loadWorld } from "./worlds.ts";

const LOOK_MS = 1000;
const SLOW_MS = 3000;
const SLOW_FLUSH_MS = 10_000;

export interface HolderOptions {
  /** Where players reach this process. */
  readonly url: string;
  readonly log: Logger;
  /** Whether the events in captures go to the outbox. */
  readonly outbox?: boolean;
  readonly leaseMs?: number;
  /** How often it looks over its leases, and for people who are wanted elsewhere. */
  readonly lookMs?: number;
}

export interface HeldRoom extends Residence {
  /** A relay room has neither, and gives no captures. */
  readonly kernel?: Kernel;
  readonly pack?: CompiledPack;
  /** For listings. It may be called before `take` has resolved. */
  status(): RoomStatus;
  /** Another process has the room. It is final, and what was not stored is gone. */
  lost(): void;
}

export interface Health {
  readonly ok: boolean;
  readonly reason?: string;
  readonly flushLagMs: number;
}

interface Holding {
  readonly room: HeldRoom;
  lease?: Lease;
  keeper?: Keeper;
  /** What the listings were last told, but for the tick. */
  told?: string;
}

/** A process's part in the database: it renews the leases of its rooms, and hears who is wanted elsewhere. */
export class Holder {
  /** The URLs of the other processes that are alive. */
  peers: readonly string[] = [];
  private readonly holdings = new Map<string, Holding>();
  private readonly leaseMs: number;
  private readonly routine: Routine;
  private renewedAtMs = -Infinity;
  private isStopped = false;

  private constructor(
    private readonly storage: Storage,
    private readonly options: HolderOptions,
  ) {
    this.leaseMs = options.leaseMs ?? leaseMsOf(storage);
    const everyMs = options.lookMs ?? Math.min(LOOK_MS, this.leaseMs / 6);
    this.routine = new Routine("the database", options.log, everyMs, () => this.look());
  }

  static async start(storage: Storage, options: HolderOptions): Promise<Holder> {
    const holder = new Holder(storage, options);
    await holder.look();
    holder.routine.start();
    return holder;
  }

  /** Gives nothing if the room is held, is not stored, or may not be taken over yet. */
  async take(id: string, room: HeldRoom): Promise<{ keeper: Keeper; world: World } | undefined> {
    if (this.isStopped || this.holdings.has(id)) return undefined;
    const holding: Holding = { room };
    this.holdings.set(id, holding);
    try {
      holding.lease = await takeLease(this.storage, id, this.leaseMs);
      if (!holding.lease) return undefined;
      const world = await loadWorld(this.storage, holding.lease);
      holding.keeper = this.keeperOf(holding, holding.lease, world);
      return { keeper: holding.keeper, world };
    } finally {
      if (!holding.keeper) this.holdings.delete(id);
    }
  }

  /** From any room of any process. It resolves once the stay that they have now is stored and over. */
  async evict(identity: Identity, reason: string): Promise<void> {
    const first = await this.askFor(identity, reason);
    const stay = this.storage.db.selectFrom("presence").select("ticket").where("identity", "=", identity);
    if (first === undefined) return;
    await untilFree(async () => {
      if ((await stay.executeTakeFirst())?.ticket !== first) return true;
      await this.askFor(identity, reason);
    });
  }

  health(): Health {
    const keepers = [...this.holdings.values()].flatMap(({ keeper }) => keeper ?? []);
    const flushLagMs = Math.round(Math.max(0, ...keepers.map((keeper) => keeper.flushLagMs)));
    const isSlow = this.routine.busyMs > SLOW_MS || flushLagMs > SLOW_FLUSH_MS;
    const fault = this.routine.fault ?? keepers.find(({ fault }) => fault !== undefined)?.fault;
    const reason = fault ?? (isSlow ? "the database is slow to answer" : undefined);
    return reason === undefined ? { ok: true, flushLagMs } : { ok: false, reason, flushLagMs };
  }

  /** Close the keepers first: what they have not stored is given up. */
  async stop(): Promise<void> {
    this.isStopped = true;
    for (const { keeper } of this.holdings.values()) keeper?.end("stopped");
    try {
      await within(
        SLOW_MS,
        this.routine.stop().then(() => withdraw(this.storage)),
      );
    } catch (error) {
      this.options.log.warn({ fault: (error as Error).message }, "the database was not told that this server stopped");
    }
  }

  private keeperOf(holding: Holding, lease: Lease, world: World): Keeper {
    const { room } = holding;
    const log = this.options.log.child({ room: lease.room });
    return new Keeper({
      ...{ storage: this.storage, lease, log, room, tick: world.tick, outbox: this.options.outbox ?? false },
      ticksPerSecond: room.pack ? ticksPerSecond(room.pack) : 0,
      openBooks: booksOf(room, world),
      askFor: async (identity, reason) => (await this.askFor(identity, reason, lease.room)) !== undefined,
      ended: (how) => {
        if (this.holdings.get(lease.room) === holding) this.holdings.delete(lease.room);
        if (how !== "lost") return;
        log.warn("the room has gone to another process");
        room.lost();
      },
    });
  }

  /** A room of this process hears at once. Gives the ticket of the stay that is in the way. */
  private async askFor(identity: Identity, reason: string, forRoom?: string): Promise<string | undefined> {
    const stay = await askFor(this.storage, identity, reason, this.leaseMs, ({ room }) => room === forRoom);
    if (stay) this.holdings.get(stay.room)?.keeper?.letGo(stay);
    return stay?.ticket;
  }

  private async look(): Promise<void> {
    await this.renew();
    for (const stay of await listWanted(this.storage)) this.holdings.get(stay.room)?.keeper?.letGo(stay);
    for (const rename of await this.storage.db.selectFrom("renames").selectAll().orderBy("serial").execute()) {
      // A room that is slow to answer must not hold up the others' leases.
      this.holdings
        .get(rename.room)
        ?.keeper?.rename([rename])
        .catch((error: unknown) => {
          this.options.log.warn({ room: rename.room, err: error }, "the room could not rename a player");
        });
    }
    this.peers = await listPeers(this.storage, this.leaseMs);
  }

  /** Three times a lease, and whenever a listing has changed. */
  private async renew(): Promise<void> {
    const startMs = performance.now();
    const isDue = startMs - this.renewedAtMs >= this.leaseMs / 4;
    if (isDue) await announce(this.storage, this.options.url, this.leaseMs);
    const due = [...this.holdings.values()].flatMap((holding) => {
      if (!holding.lease) return [];
      const status = holding.room.status();
      const told = JSON.stringify([status.players, status.detail], (key, value: unknown) =>
        key === "tick" ? 0 : value,
      );
      return isDue || told !== holding.told ? [{ holding, lease: holding.lease, status, told }] : [];
    });
    const lost = await renewLeases(
      this.storage,
      due.map(({ lease, status }) => [lease, status]),
      this.leaseMs,
    );
    for (const { holding, lease, told } of due) {
      holding.told = told;
      if (lost.includes(lease)) holding.keeper?.leaseMoved();
    }
    if (isDue) this.renewedAtMs = startMs;
  }
}

/** The ledger is made at the first capture, so a world that cannot open is the room's failure to report. */
function booksOf({ kernel, pack }: HeldRoom, stored: World): () => Books {
  let world: World | undefined = stored;
  return () => {
    if (!kernel || !pack || !world) throw new Error("a room that was taken with no kernel and pack cannot be stored");
    const ledger = new Ledger(kernel, pack, world);
    world = undefined;
    return ledger;
  };
}
