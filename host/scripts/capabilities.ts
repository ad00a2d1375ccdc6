// What an operator can allow a mod's scripts to do. Reading the game, and their own timers, need no grant.
import type { CompiledPack } from "../pack/compiled.ts";
import type { Command } from "../simulation/commands.ts";

export const CAPABILITIES = ["spawn", "entities", "world", "variables", "items", "story", "rules"] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** A script asked for something that its mod may not do. */
export interface Refusal {
  readonly mod: string;
  readonly script: string;
  readonly capability: Capability;
}

/** A command that is not here is refused whatever has been granted. */
export const NEEDS: Readonly<Partial<Record<Command["kind"], Capability | "nothing">>> = {
  setAlarm: "nothing",
  spawn: "spawn",
  remove: "entities",
  move: "entities",
  teleport: "entities",
  setPose: "entities",
  setHidden: "entities",
  setZone: "world",
  setArea: "world",
  setMode: "world",
  setVariable: "variables",
  setLocationVariable: "variables",
  setPlayerVariable: "variables",
  setEntityVariable: "variables",
  give: "items",
  changeQuest: "story",
  sendMessage: "story",
  showHint: "story",
  talk: "story",
  playCutscene: "story",
  call: "rules",
};

/** The same pack, whose mods' scripts may do only what is listed for each. Its fingerprint does not change. */
export function withGrants(pack: CompiledPack, grants: ReadonlyMap<string, readonly Capability[]>): CompiledPack {
  if (!pack.scripts?.some(({ mod }) => mod !== undefined)) return pack;
  const scripts = pack.scripts.map((script) =>
    script.mod === undefined ? script : { ...script, allowed: grants.get(script.mod) ?? [] },
  );
  return { ...pack, scripts };
}
