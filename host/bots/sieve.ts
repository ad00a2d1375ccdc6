import { SUBJECTS, type Code } from "../pack/rules/code.ts";

/**
 * The types and factions that can pass a filter, one bit each. Types 32 apart share a bit, so a sieve only rules out:
 * what it lets through must still pass the filter.
 */
export interface Sieve {
  readonly types: number;
  readonly factions: number;
}

const ALL = -1;
const OPEN: Sieve = { types: ALL, factions: ALL };
const TARGET = SUBJECTS.indexOf("target");

/** `enemies` are the factions that the searcher attacks. */
export function sieveOf([opcode, first, second]: Code, enemies: number): Sieve {
  if (opcode === "and" || opcode === "or") {
    const [a, b] = [sieveOf(first as Code, enemies), sieveOf(second as Code, enemies)];
    if (opcode === "and") return { types: a.types & b.types, factions: a.factions & b.factions };
    return { types: a.types | b.types, factions: a.factions | b.factions };
  }
  if (first !== TARGET) return OPEN;
  if (opcode === "isType") return { types: 1 << (second as number), factions: ALL };
  if (opcode === "isFaction") return { types: ALL, factions: 1 << (second as number) };
  return opcode === "isEnemy" ? { types: ALL, factions: enemies } : OPEN;
}
