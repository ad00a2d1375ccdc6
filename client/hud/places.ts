import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";

export function placeName(pack: CompiledPack, location: string): string {
  return pack.story?.places[idsOf(pack, "locations").indexOf(location)] || location;
}
