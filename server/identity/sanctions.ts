// Bans and revocations. Whatever adds one must run in a transaction.
import { REVOKED } from "../../host/accounts/account.ts";
import type { Ban } from "../../host/accounts/admin.ts";
import type { Identity } from "../../host/persistence/records.ts";
import type { Database } from "../storage/storage.ts";
import type { Bearer } from "./credentials.ts";
import { identityTablesOf } from "./tables.ts";

/** For how long after it has expired a token, with its refresh token, still gets a new one. */
export const RENEWABLE_MS = 30 * 86_400_000;
const FORGET_MARGIN_MS = 86_400_000;
const SUSPECTS_AT_ONCE = 500;
const MAX_LISTED_BANS = 1000;

export interface Suspect {
  readonly bearer?: Bearer;
  readonly address?: string;
}

export async function sanctionSerial(db: Database): Promise<number> {
  return (await identityTablesOf(db).selectFrom("sanction_serial").select("serial").executeTakeFirstOrThrow()).serial;
}

/** Why each may not play, for those who may not. */
export async function objectionsTo(db: Database, suspects: readonly Suspect[]): Promise<(string | undefined)[]> {
  if (suspects.length === 0) return [];
  const batch = suspects.slice(0, SUSPECTS_AT_ONCE);
  const subjects = batch.flatMap(({ bearer, address = "" }) => [
    address,
    bearer?.identity ?? "",
    bearer?.tokenId ?? "",
  ]);
  const tables = identityTablesOf(db);
  const bans = await tables.selectFrom("bans").selectAll().where("subject", "in", subjects).execute();
  const revocations = await tables.selectFrom("revocations").selectAll().where("subject", "in", subjects).execute();
  const objections = batch.map(({ bearer, address }) => {
    if (bearer && revocations.some((revocation) => covers(revocation, bearer))) return REVOKED;
    const ban = bans.find((ban) => isInForce(ban) && (ban.subject === address || ban.subject === bearer?.identity));
    return ban && describeBan(ban);
  });
  return [...objections, ...(await objectionsTo(db, suspects.slice(SUSPECTS_AT_ONCE)))];
}

export function describeBan({ until, reason }: Pick<Ban, "until" | "reason">): string {
  const end = until === null ? "" : ` until ${new Date(until).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return `you are banned from this server${end}${reason && `: ${reason}`}`;
}

export async function addBan(db: Database, ban: Ban & { readonly identity: Identity }): Promise<void> {
  await announce(db);
  const bans = identityTablesOf(db);
  await bans.deleteFrom("bans").where("until", "<", Date.now()).execute();
  await bans
    .insertInto("bans")
    .values(ban)
    .onConflict((clash) => clash.column("subject").doUpdateSet(ban))
    .execute();
}

/** Whether there was one. */
export async function liftBan(db: Database, subject: string): Promise<boolean> {
  const result = await identityTablesOf(db)
    .deleteFrom("bans")
    .where("subject", "=", subject)
    .returning("subject")
    .execute();
  return result.length > 0;
}

/** The newest of those in force, or those aimed at one identity. */
export async function listBans(db: Database, identity?: Identity): Promise<Ban[]> {
  let query = identityTablesOf(db).selectFrom("bans").select(["subject", "name", "reason", "at", "until"]);
  if (identity !== undefined) query = query.where("identity", "=", identity);
  return (await query.orderBy("at", "desc").orderBy("subject").limit(MAX_LISTED_BANS).execute()).filter(isInForce);
}

export function revokeToken(db: Database, { tokenId, expiresAt }: Bearer): Promise<void> {
  const forgetAt = Math.round((expiresAt ?? Infinity) + RENEWABLE_MS + FORGET_MARGIN_MS);
  return revoke(db, tokenId, Number.isSafeInteger(forgetAt) ? forgetAt : null);
}

/** Every token issued until now. A guest has only the one, so this is the end of that guest. */
export function revokeIdentity(db: Database, identity: Identity): Promise<void> {
  return revoke(db, identity, null);
}

async function revoke(db: Database, subject: string, forgetAt: number | null): Promise<void> {
  await announce(db);
  const [tables, row] = [identityTablesOf(db), { subject, at: Date.now(), forget_at: forgetAt }];
  await tables.deleteFrom("revocations").where("forget_at", "<", row.at).execute();
  await tables
    .insertInto("revocations")
    .values(row)
    .onConflict((clash) => clash.column("subject").doUpdateSet(row))
    .execute();
}

async function announce(db: Database): Promise<void> {
  await identityTablesOf(db)
    .updateTable("sanction_serial")
    .set((row) => ({ serial: row("serial", "+", 1) }))
    .execute();
}

function covers({ subject, at }: { subject: string; at: number }, bearer: Bearer): boolean {
  return subject === bearer.tokenId || (subject === bearer.identity && bearer.issuedAt <= at);
}

function isInForce({ until }: Pick<Ban, "until">): boolean {
  return until === null || until > Date.now();
}
