// Packs by fingerprint. It is only a cache, so storage that is blocked, full or stuck costs a download and no more.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { commit } from "./database.ts";
import { evictions, type Use } from "./evictions.ts";

const STORES = ["packs", "uses"] as const;
const PATIENCE_MS = 5000;

interface Schema extends DBSchema {
  packs: { key: string; value: Uint8Array };
  uses: { key: string; value: Use };
}

/** What was stored, which may have been damaged since. */
export function cachedPack(fingerprint: string): Promise<Uint8Array | undefined> {
  return withCache(async (cache) => {
    const bytes = await cache.get("packs", fingerprint);
    if (!(bytes instanceof Uint8Array)) return undefined;
    await cache.put("uses", useOf(fingerprint, bytes)).catch(console.warn);
    return bytes;
  });
}

export function cachePack(fingerprint: string, bytes: Uint8Array): Promise<void> {
  return withCache((cache) => {
    const transaction = cache.transaction(STORES, "readwrite");
    const [packs, uses] = [transaction.objectStore("packs"), transaction.objectStore("uses")];
    return commit(transaction, async () => {
      const use = useOf(fingerprint, bytes);
      for (const old of evictions(await uses.getAll(), use)) await Promise.all([packs.delete(old), uses.delete(old)]);
      await Promise.all([packs.put(bytes, fingerprint), uses.put(use)]);
    });
  });
}

function useOf(fingerprint: string, { length }: Uint8Array): Use {
  return { fingerprint, bytes: length, usedAtMs: Date.now() };
}

function withCache<Result>(work: (cache: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result | undefined> {
  const working = async (): Promise<Result> => {
    const cache = await openDB<Schema>("lockstride-packs", 1, { upgrade });
    try {
      return await work(cache);
    } finally {
      cache.close();
    }
  };
  const givingUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([working().catch(() => undefined), givingUp]);
}

function upgrade(cache: IDBPDatabase<Schema>): void {
  cache.createObjectStore("packs");
  cache.createObjectStore("uses", { keyPath: "fingerprint" });
}
