import { packValue, type CompiledPack } from "../../host/pack/compiled.ts";

export function hasBodies(pack: CompiledPack): boolean {
  return packValue(pack, "settings", "playerType", 0) !== 0;
}

/** With no body to follow, the camera pans whatever the pack says. */
export function pans(pack: CompiledPack): boolean {
  return pack.look.controls.camera === "pan" || !hasBodies(pack);
}
