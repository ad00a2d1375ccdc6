export const MAX_CACHED_PACKS = 16;
export const MAX_CACHED_BYTES = 128 << 20;

export interface Use {
  readonly fingerprint: string;
  readonly bytes: number;
  readonly usedAtMs: number;
}

/** The fingerprints that must go to make room for a pack: those that have gone unused the longest. */
export function evictions(cached: readonly Use[], added: Use): string[] {
  const others = cached.filter(({ fingerprint }) => fingerprint !== added.fingerprint);
  let total = added.bytes;
  return others
    .sort((one, other) => other.usedAtMs - one.usedAtMs)
    .filter(({ bytes }, index) => (total += bytes) > MAX_CACHED_BYTES || index + 1 >= MAX_CACHED_PACKS)
    .map(({ fingerprint }) => fingerprint);
}
