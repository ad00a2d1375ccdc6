// What the kernel's instructions would answer about a player's progress, worked out from a snapshot.
import { packValue } from "../pack/compiled.ts";
import { MAX_SCORE } from "./limits.ts";
import type { PROGRESS_QUESTIONS } from "./questions.ts";
import { ownValue, partsOf, type Asker } from "./rows.ts";

export function levelOf(asker: Asker, skill: number): number {
  const [{ pack }, xp] = [asker.snapshot, ownValue(asker, "xp", skill)];
  return partsOf(pack, "skills", skill, "level").filter((level) => packValue(pack, "levels", "xp", level) <= xp).length;
}

export function statOf(asker: Asker, stat: number): number {
  const { pack } = asker.snapshot;
  const gainOf = (gain: number): number =>
    packValue(pack, "gains", "amount", gain) * levelOf(asker, packValue(pack, "gains", "skill", gain));
  const own = packValue(pack, "stats", "base", stat) + ownValue(asker, "tallies", stat);
  const sum = partsOf(pack, "stats", stat, "gain").reduce((total, gain) => total + gainOf(gain), own);
  return Math.min(Math.max(sum, -MAX_SCORE), MAX_SCORE);
}

type Opcode = (typeof PROGRESS_QUESTIONS)[number][1]["opcode"];

const ANSWERS: Readonly<Record<Opcode, (asker: Asker, row: number) => number>> = {
  level: levelOf,
  xp: (asker, skill) => ownValue(asker, "xp", skill),
  isUnlocked: (asker, unlock) => ownValue(asker, "unlocked", unlock),
  stat: statOf,
  reputation: (asker, reputation) => ownValue(asker, "reputation", reputation),
  isOnJob: (asker, job) => Number(ownValue(asker, "job", 0) === job + 1),
  jobsFinished: (asker, job) => ownValue(asker, "jobsFinished", job),
};

/** In the form that bots and playthroughs call them. */
export const PROGRESS_EVALUATORS = Object.fromEntries(
  Object.entries(ANSWERS).map(([opcode, answer]) => [
    opcode,
    ({ world, player }: { world: Pick<Asker, "snapshot">; player: number }, row: number) =>
      answer({ snapshot: world.snapshot, player }, row),
  ]),
);
