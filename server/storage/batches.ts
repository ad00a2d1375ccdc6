/** Rows to a statement. Both databases limit its parameters, and other work gets a turn between two. */
const BATCH_ROWS = 500;

export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH_ROWS) yield items.slice(at, at + BATCH_ROWS);
}
