import type { Mode } from "../../host/net/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";

/** The operator's choice, or else the pack's. A relay room trusts its peers, so it has to be asked for. */
function modeOf(pack: CompiledPack, asked?: Mode): Mode {
  return asked ?? (pack.mode === "replicated" ? "replicated" : "lockstep");
}

/** What a player may create, the usual one first. Rooms of a game share characters, so none may hide less than that. */
export function modesOnOffer(pack: CompiledPack, asked?: Mode): Mode[] {
  const usual = modeOf(pack, asked);
  return usual === "lockstep" ? [usual, "replicated"] : [usual];
}
