import type { Changes, Identity } from "../../host/persistence/records.ts";
import { writeCharacters } from "./characters.ts";
import { fenced, type Lease } from "./leases.ts";
import { addToOutbox, type Letter } from "./outbox.ts";
import { lockTickets, releaseTickets } from "./presence.ts";
import type { Database, Storage } from "./storage.ts";
import { writeRecords } from "./worlds.ts";

/** What the stays in a room add to a flush. */
export interface StayChanges {
  /** Of the characters in the changes. */
  readonly tickets: ReadonlyMap<Identity, string>;
  /** The tickets of the stays that are over. */
  readonly ended: readonly string[];
  /** The serials of the renames that the changes reflect. */
  readonly renamed: readonly number[];
}

/** One transaction. Writing it twice does no harm, since the answer to a commit can be lost. */
export interface Flush extends StayChanges {
  readonly changes: Changes;
  /** The tick that the world would go on from after a crash. */
  readonly mark: number;
  readonly letters: readonly Letter[];
}

export async function writeFlush(storage: Storage, lease: Lease, flush: Flush): Promise<void> {
  const write = async (db: Database): Promise<void> => {
    await writeRecords(db, lease.room, flush.changes);
    await writeStays(db, lease, flush);
    await addToOutbox(db, flush.letters);
  };
  await fenced(storage, lease, write, { tick: flush.mark });
}

async function writeStays(db: Database, lease: Lease, { changes, tickets, ended, renamed }: Flush): Promise<void> {
  const holding = await lockTickets(db, lease.room, [...tickets.values()]);
  const characters = changes.characters.flatMap(({ identity, character }) =>
    character && holding.has(tickets.get(identity) ?? "") ? [[identity, character] as const] : [],
  );
  await writeCharacters(db, lease, characters);
  await releaseTickets(db, lease.room, ended);
  for (const serial of renamed) await db.deleteFrom("renames").where("serial", "=", serial).execute();
}
