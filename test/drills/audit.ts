import assert from "node:assert/strict";
import type { Fields } from "../../host/persistence/records.ts";
import { openStorage, type StorageOptions } from "../../server/storage/open.ts";

const COINS_OF_A_NEW_TRADER = 10;

/** What a database holds of the vault, as of one moment. */
export interface Books {
  readonly traders: number;
  readonly inPockets: number;
  readonly inChests: number;
  /** By room. */
  readonly moves: Readonly<Record<string, number>>;
  /** All but those of locations, whose clocks run while anybody is there. */
  readonly rows: readonly string[];
}

export async function readBooks(where: StorageOptions): Promise<Books> {
  const storage = await openStorage(where);
  try {
    const { db } = storage;
    const characters = db.selectFrom("characters").select(["game as room", "identity as key", "shared as fields"]);
    // One statement, so that no flush comes between the two tables.
    const rows = await db.selectFrom("records").select(["room", "key", "fields"]).unionAll(characters).execute();
    const of = (prefix: string) => rows.filter(({ key }) => key.startsWith(prefix));
    const sum = (prefix: string, column: string, id: string): number =>
      of(prefix).reduce((total, { fields }) => total + valueOf(fields, column, id), 0);
    return {
      traders: of("guest:").length,
      inPockets: sum("guest:", "items", "coin"),
      inChests: sum("entity/", "variables", "held"),
      moves: Object.fromEntries(of("room").map(({ room, fields }) => [room, valueOf(fields, "variables", "moves")])),
      rows: rows
        .filter(({ key }) => !key.startsWith("location/"))
        .map((row) => JSON.stringify(row))
        .sort(),
    };
  } finally {
    await storage.close();
  }
}

/** Throws unless there are exactly the coins that this many traders began with. */
export function checkCoins({ traders, inPockets, inChests }: Books, expectedTraders: number): void {
  assert.equal(traders, expectedTraders, `${traders} of ${expectedTraders} characters are stored`);
  const surplus = inPockets + inChests - traders * COINS_OF_A_NEW_TRADER;
  assert.equal(surplus, 0, `coins were ${surplus > 0 ? "duplicated" : "destroyed"}: ${Math.abs(surplus)}`);
}

function valueOf(json: string, column: string, id: string): number {
  return ((JSON.parse(json) as Fields)[column] as Record<string, number> | undefined)?.[id] ?? 0;
}
