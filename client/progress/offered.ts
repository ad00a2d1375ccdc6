import type { CompiledPack } from "../../host/pack/compiled.ts";

/** Whether the character page would have anything on it. */
export function hasCharacter({ progress }: CompiledPack): boolean {
  if (!progress) return false;
  const { skills, unlocks, reputations, jobs, stats } = progress;
  return [skills, unlocks, reputations, jobs].some(({ length }) => length > 0) || stats.some(({ hidden }) => !hidden);
}
