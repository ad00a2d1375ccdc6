import type { Logger } from "pino";
import type { Capture, Changes, Identity, Visitor } from "../../host/persistence/records.ts";
import { writeFlush, type Flush } from "./flush.ts";
import { releaseLease, type Lease } from "./leases.ts";
import { lettersOf } from "./outbox.ts";
import { untilFree, type Presence } from "./presence.ts";
import type { Rename } from "./renames.ts";
import { within } from "./routine.ts";
import { Stays, type Residence } from "./stays.ts";
import type { Storage } from "./storage.ts";
import { WriteBehind, type Write } from "./write-behind.ts";

/** After a crash the world goes on from the mark, so its tick never goes back, and an idle one seldom writes. */
const MARK_AHEAD_SECONDS = 30;
const MARK_MARGIN_SECONDS = 5;
const DRAIN_MS = 10_000;
const NOTHING = { put: [], drop: [], characters: [], events: [] };

/** What a keeper needs of the host's `Ledger`. */
export interface Books {
  lostEvents: number;
  take(capture: Capture): void;
  changes(): Changes;
  committed(changes: Changes): void;
}

/** A keeper is `stopped` when its process gives up on what it has not stored. */
type Ending = "released" | "lost" | "stopped";

export interface KeeperOptions {
  readonly storage: Storage;
  readonly lease: Lease;
  readonly log: Logger;
  readonly room: Residence;
  /** The stored one. */
  readonly tick: number;
  readonly ticksPerSecond: number;
  /** Called at the first capture. */
  readonly openBooks: () => Books;
  readonly outbox: boolean;
  /** Asks whichever room has them to let go, and gives whether one has. */
  readonly askFor: (identity: Identity, reason: string) => Promise<boolean>;
  readonly ended: (how: Ending) => void;
}

export interface Closing {
  readonly putAway?: boolean;
  /** It ran on past its last capture, so it goes on from the mark, as after a crash. */
  readonly failed?: boolean;
  readonly withinMs?: number;
}

/** Stores one room behind its back, for as long as this process holds it. */
export class Keeper {
  private readonly stays: Stays;
  private readonly writer: WriteBehind;
  private books?: Books;
  private tick: number;
  private mark: number;
  private closing?: Closing;
  private state: "open" | Ending = "open";
  /** Why a capture could not be read. What came after it would be stored with a hole in it, so nothing is. */
  private damage?: string;

  constructor(private readonly options: KeeperOptions) {
    this.stays = new Stays(options.storage, options.lease, options.room);
    this.writer = new WriteBehind({ log: options.log, next: () => this.nextWrite(), lost: () => this.end("lost") });
    this.tick = this.mark = options.tick;
  }

  get flushLagMs(): number {
    return this.writer.lagMs;
  }

  get flushes(): number {
    return this.writer.flushes;
  }

  get failedFlushes(): number {
    return this.writer.failedFlushes;
  }

  /** Why it is not storing, if it is not. */
  get fault(): string | undefined {
    return this.damage ?? this.writer.fault;
  }

  /** Never waits for the database. */
  take(capture: Capture): void {
    if (!this.isOpen || this.damage !== undefined) return;
    try {
      (this.books ??= this.options.openBooks()).take(capture);
    } catch (error) {
      this.damage = (error as Error).message;
      return this.options.log.error({ err: error }, "the room's state cannot be stored");
    }
    this.tick = capture.tick;
    this.stays.captured();
    void this.writer.wake();
  }

  has(identity: Identity): boolean {
    return this.stays.has(identity);
  }

  /**
   * Has them sent out of any other room, and waits until that has stored them. One who is in this room is waited for.
   */
  checkOut(identity: Identity): Promise<Visitor> {
    return untilFree(async () => {
      if (!this.isOpen) throw new Error("the room has closed");
      if (this.stays.has(identity)) return undefined;
      if (await this.options.askFor(identity, "you have joined from somewhere else")) return undefined;
      return this.stays.claim(identity);
    });
  }

  /** For somebody who was checked out, and whom the room did not admit. */
  giveBack(identity: Identity): void {
    this.stays.giveBack(identity);
    void this.writer.wake();
  }

  letGo(presence: Presence): void {
    if (!this.isOpen) return;
    this.stays.letGo(presence);
    if (!this.stays.has(presence.identity)) void this.writer.wake();
  }

  async rename(renames: readonly Rename[]): Promise<void> {
    if (this.isOpen) await this.stays.rename(renames);
  }

  /** Gives whether all was stored in time. If the database is away, it goes on trying until the holder stops. */
  async close(closing: Closing = {}): Promise<boolean> {
    this.closing ??= closing;
    await Promise.allSettled([within(closing.withinMs ?? DRAIN_MS, this.writer.wake())]);
    return this.state === "released" && this.damage === undefined;
  }

  /** A renewal found a newer version. If it is closing, that may be its own release, and its last write will tell. */
  leaseMoved(): void {
    if (!this.closing) this.end("lost");
  }

  /** It is final: nothing more is written. */
  end(how: Ending): void {
    if (this.state !== "open") return;
    this.state = how;
    this.writer.stop();
    this.options.ended(how);
  }

  private get isOpen(): boolean {
    return this.state === "open" && this.closing === undefined;
  }

  private nextWrite(): Write | undefined {
    const flush = this.nextFlush();
    if (flush) return () => this.write(flush);
    return this.closing ? () => this.release() : undefined;
  }

  private nextFlush(): Flush | undefined {
    const { lease, outbox, ticksPerSecond } = this.options;
    const books = this.damage === undefined ? this.books : undefined;
    const changes = books?.changes() ?? { ...NOTHING, tick: this.tick };
    const stays = this.stays.changesWith(changes);
    const lists = [changes.put, changes.drop, changes.characters, changes.events, stays.ended, stays.renamed];
    const isMarkNear = books !== undefined && this.tick + MARK_MARGIN_SECONDS * ticksPerSecond > this.mark;
    if (!isMarkNear && lists.every((list) => list.length === 0)) return undefined;
    const mark = books ? this.tick + MARK_AHEAD_SECONDS * ticksPerSecond : this.mark;
    return { changes, ...stays, mark, letters: outbox ? lettersOf(lease, changes.events) : [] };
  }

  private async write(flush: Flush): Promise<void> {
    await writeFlush(this.options.storage, this.options.lease, flush);
    this.books?.committed(flush.changes);
    this.stays.committed(flush);
    this.mark = flush.mark;
    if (this.books?.lostEvents) {
      this.options.log.error({ dropped: this.books.lostEvents }, "events were dropped while the database was away");
      this.books.lostEvents = 0;
    }
    if (this.closing) void this.writer.wake();
  }

  private async release(): Promise<void> {
    const { storage, lease } = this.options;
    const { putAway, failed } = this.closing ?? {};
    await releaseLease(storage, lease, { putAway, tick: failed ? this.mark : this.tick });
    this.end("released");
  }
}
