import { expect, test } from "vitest";
import { evictions, MAX_CACHED_BYTES, MAX_CACHED_PACKS, type Use } from "../../../client/storage/evictions.ts";

const use = (usedAtMs: number, bytes = 1): Use => ({ fingerprint: String(usedAtMs), bytes, usedAtMs });

test("a full cache gives up the pack that has gone unused the longest, unless the new one replaces another", () => {
  const full = Array.from({ length: MAX_CACHED_PACKS }, (_, index) => use((index + 5) % MAX_CACHED_PACKS));
  expect(evictions(full, use(100))).toEqual(["0"]);
  expect(evictions(full, use(3))).toEqual([]);
});

test("large packs make room by size", () => {
  const half = MAX_CACHED_BYTES / 2;
  expect(evictions([use(1, half), use(2, half)], use(3, half))).toEqual(["1"]);
});
