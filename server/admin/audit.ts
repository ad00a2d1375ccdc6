// What operators did, and what was done to accounts. Entries are never removed.
import type { Generated, Kysely } from "kysely";
import { AUDIT_PAGE, type AuditEntry } from "../../host/accounts/admin.ts";
import type { Database, Migration } from "../storage/storage.ts";

type AuditTables = {
  audit: { id: Generated<number>; at: number; actor: string; action: string; target: string; detail: string };
};

export type Deed = Pick<AuditEntry, "actor" | "action" | "target"> & Partial<Pick<AuditEntry, "detail">>;

export const auditTable: Migration = {
  name: "audit",
  async up({ schema }, types) {
    let table = schema.createTable("audit").addColumn("id", ...types.serial);
    table = table.addColumn("at", "bigint", (column) => column.notNull());
    for (const name of ["actor", "action", "target", "detail"]) {
      table = table.addColumn(name, "text", (column) => column.notNull());
    }
    await table.execute();
    await schema.createIndex("audit_by_target").on("audit").column("target").execute();
  },
};

/** Give it the transaction that does the deed, so that neither stands without the other. */
export async function appendAudit(db: Database, { detail = {}, ...deed }: Deed): Promise<void> {
  const row = { ...deed, at: Date.now(), detail: JSON.stringify(detail) };
  await typed(db).insertInto("audit").values(row).execute();
}

/** Newest first: a page of those before an id, or all that are about one target. */
export async function listAudit(db: Database, only: { before?: number; target?: string } = {}): Promise<AuditEntry[]> {
  let query = typed(db).selectFrom("audit").selectAll().orderBy("id", "desc");
  if (only.before !== undefined) query = query.where("id", "<", only.before);
  query = only.target === undefined ? query.limit(AUDIT_PAGE) : query.where("target", "=", only.target);
  return (await query.execute()).map((row) => ({ ...row, detail: JSON.parse(row.detail) as AuditEntry["detail"] }));
}

/** Keeps what was done to a target, and drops the names and reasons. */
export async function redactAudit(db: Database, target: string): Promise<void> {
  await typed(db).updateTable("audit").set({ detail: "{}" }).where("target", "=", target).execute();
}

function typed(db: Database): Kysely<AuditTables> {
  return db as unknown as Kysely<AuditTables>;
}
