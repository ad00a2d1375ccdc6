import { randomUUID } from "node:crypto";
import type { Changes, Identity, Visitor } from "../../host/persistence/records.ts";
import { readCharacter } from "./characters.ts";
import type { StayChanges } from "./flush.ts";
import { fenced, type Lease } from "./leases.ts";
import { claimPresence, type Presence } from "./presence.ts";
import { renamesOf, type Rename } from "./renames.ts";
import type { Storage } from "./storage.ts";

/** What storage asks of a running room. */
export interface Residence {
  /** Sends them away, so that a capture has them as `left`. It is called again for as long as they are wanted. */
  evict(identity: Identity, reason: string): void;
  /** Every capture that is taken after it has resolved must have the new identity. */
  rename(from: Identity, to: Identity): Promise<void> | void;
}

/** Who is checked out to one room, and which changes of identity it has been told of. */
export class Stays {
  private readonly tickets = new Map<Identity, string>();
  /** Tickets whose transaction has not answered yet. */
  private readonly claiming = new Set<string>();
  /** Tickets that the room never took up. */
  private readonly abandoned = new Set<string>();
  private readonly renames = new Map<number, "told" | "captured" | "stored">();
  private renaming: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly lease: Lease,
    private readonly room: Residence,
  ) {}

  has(identity: Identity): boolean {
    return this.tickets.has(identity);
  }

  /** Gives nothing if they are checked out already. */
  async claim(identity: Identity): Promise<Visitor | undefined> {
    const ticket = randomUUID();
    const { room } = this.lease;
    this.claiming.add(ticket);
    try {
      const found = await fenced(this.storage, this.lease, async (db) => {
        if (!(await claimPresence(db, { identity, room, ticket }))) return undefined;
        return { character: await readCharacter(db, this.lease, identity), renames: await renamesOf(db, room) };
      });
      if (!found) return undefined;
      await this.rename(found.renames);
      this.tickets.set(identity, ticket);
      return { identity, character: found.character };
    } catch (error) {
      this.abandoned.add(ticket);
      throw error;
    } finally {
      this.claiming.delete(ticket);
    }
  }

  giveBack(identity: Identity): void {
    const ticket = this.tickets.get(identity);
    if (ticket !== undefined) this.abandoned.add(ticket);
    this.tickets.delete(identity);
  }

  /** A ticket that is not known here comes from a commit whose answer was lost. */
  letGo({ identity, ticket, wanted }: Presence): void {
    if (this.claiming.has(ticket)) return;
    if (this.tickets.get(identity) !== ticket) this.abandoned.add(ticket);
    else if (wanted !== null) this.room.evict(identity, wanted);
  }

  /** Each once, and in order. */
  rename(renames: readonly Rename[]): Promise<void> {
    if (renames.length === 0) return Promise.resolve();
    const done = this.renaming.then(async () => {
      for (const { serial, former, identity } of renames.filter(({ serial }) => !this.renames.has(serial))) {
        await this.room.rename(former, identity);
        this.renames.set(serial, "told");
      }
    });
    this.renaming = Promise.allSettled([done]);
    return done;
  }

  captured(): void {
    for (const [serial, state] of this.renames) if (state === "told") this.renames.set(serial, "captured");
  }

  changesWith({ characters }: Changes): StayChanges {
    const tickets = new Map<Identity, string>();
    const ended = [...this.abandoned];
    for (const { identity, left } of characters) {
      const ticket = this.tickets.get(identity);
      if (ticket !== undefined) tickets.set(identity, ticket);
      if (ticket !== undefined && left) ended.push(ticket);
      if (ticket === undefined && !left) this.room.evict(identity, "your character could not be stored; join again");
    }
    const renamed = [...this.renames].flatMap(([serial, state]) => (state === "captured" ? [serial] : []));
    return { tickets, ended, renamed };
  }

  committed({ tickets, ended, renamed }: StayChanges): void {
    const over = new Set(ended);
    for (const ticket of ended) this.abandoned.delete(ticket);
    for (const identity of tickets.keys())
      if (over.has(this.tickets.get(identity) ?? "")) this.tickets.delete(identity);
    for (const serial of renamed) this.renames.set(serial, "stored");
  }
}
