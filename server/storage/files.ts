import type { Storage } from "./storage.ts";

/** Small enough that no statement holds up a flush for long. */
const PIECE_BYTES = 1 << 20;

/** Mirrors a file under the hash of its content, so that any process can serve it. It is written only once. */
export async function putFile({ db }: Storage, hash: string, bytes: Uint8Array): Promise<void> {
  const pieces = Math.max(1, Math.ceil(bytes.length / PIECE_BYTES));
  const stored = await db.selectFrom("files").select("piece").where("hash", "=", hash).execute();
  for (let piece = 0; piece < pieces; piece++) {
    if (stored.some((row) => row.piece === piece)) continue;
    // A copy, since a view would take its whole buffer along to SQLite's thread.
    const part = new Uint8Array(bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES));
    const insert = db.insertInto("files").values({ hash, piece, pieces, bytes: part });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }
}

/** Gives nothing for a file that is not all there. */
export async function getFile({ db }: Storage, hash: string): Promise<Uint8Array | undefined> {
  const parts: Uint8Array[] = [];
  const file = db.selectFrom("files").select(["pieces", "bytes"]).where("hash", "=", hash);
  for (;;) {
    const row = await file.where("piece", "=", parts.length).executeTakeFirst();
    if (!row) return undefined;
    if (parts.push(row.bytes) === row.pieces) return Buffer.concat(parts);
  }
}
