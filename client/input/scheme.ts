import { idsOf, packValue, WAITS_FOR_RETRY, type CompiledPack } from "../../host/pack/compiled.ts";
import { atEyeLevel } from "../../host/pack/look/meaning.ts";

export function hasBodies(pack: CompiledPack): boolean {
  return packValue(pack, "settings", "playerType", 0) !== 0;
}

/** A column of the type of players' bodies. */
export function playerValue(pack: CompiledPack, column: string): number {
  return hasBodies(pack) ? packValue(pack, "types", column, packValue(pack, "settings", "playerType", 0) - 1) : 0;
}

/** Whether it is played in the first or the third person. */
export function steersDirectly(pack: CompiledPack): boolean {
  return atEyeLevel(pack.look.controls) && playerValue(pack, "direct") !== 0;
}

/** Whether it needs any of the story's screens. */
export function hasStory(pack: CompiledPack): boolean {
  const told = pack.story !== undefined || pack.progress !== undefined;
  return told || hasSlots(pack) || anyType(pack, "respawns", (value) => value === WAITS_FOR_RETRY);
}

/** Whether players keep their items in slots. */
export function hasSlots(pack: CompiledPack): boolean {
  return idsOf(pack, "slots").length > 0;
}

export function anyType(pack: CompiledPack, column: string, holds: (value: number) => boolean = Boolean): boolean {
  return idsOf(pack, "types").some((_, row) => holds(packValue(pack, "types", column, row)));
}

/** With no body to follow, the camera pans whatever the pack says. */
export function pans(pack: CompiledPack): boolean {
  return pack.look.controls.camera === "pan" || !hasBodies(pack);
}
