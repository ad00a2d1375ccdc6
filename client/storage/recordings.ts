import { commit, withDatabase, type Recording } from "./database.ts";

export const MAX_RECORDINGS = 10;
export const MAX_RECORDING_BYTES = 32 << 20;

const STORES = ["recordings", "chunks"] as const;
const chunksOf = (id: number): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Newest first. */
export function listRecordings(): Promise<Recording[]> {
  return withDatabase((database) => {
    const transaction = database.transaction("recordings");
    return commit(transaction, async () => {
      const [ids, values] = await Promise.all([transaction.store.getAllKeys(), transaction.store.getAll()]);
      return values.map((value, index) => ({ ...value, id: ids[index] })).reverse();
    });
  });
}

export async function readRecording(id: number): Promise<Uint8Array> {
  const chunks = await withDatabase((database) => database.getAll("chunks", chunksOf(id)));
  if (chunks.length === 0) throw new Error("that recording is no longer stored");
  return joined(chunks);
}

/** Makes room by deleting the oldest, and gives the new one's id. */
export async function createRecording(title: string): Promise<number> {
  for (const { id } of (await listRecordings()).slice(MAX_RECORDINGS - 1)) await deleteRecording(id);
  const recording = { title, seconds: 0, bytes: 0, startedAtMs: Date.now() };
  return withDatabase((database) => database.add("recordings", recording));
}

export async function appendToRecording(id: number, chunks: readonly Uint8Array[], seconds: number): Promise<void> {
  const chunk = joined(chunks);
  const found = await withDatabase((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    return commit(transaction, async () => {
      const before = await transaction.objectStore("recordings").get(id);
      if (!before) return false;
      await transaction.objectStore("chunks").put(chunk, [id, before.bytes]);
      await transaction.objectStore("recordings").put({ ...before, seconds, bytes: before.bytes + chunk.length }, id);
      return true;
    });
  });
  if (!found) throw new Error("it was deleted in another tab");
}

export function deleteRecording(id: number): Promise<void> {
  return withDatabase((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    return commit(transaction, async () => {
      await transaction.objectStore("recordings").delete(id);
      await transaction.objectStore("chunks").delete(chunksOf(id));
    });
  });
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
