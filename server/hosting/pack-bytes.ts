// Encoding a pack holds up the sockets, so each is done once.
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { encodePack, encodeWithScripts } from "../../host/pack/encoding.ts";

export const joinersBytes = once(encodePack);
export const authoritysBytes = once(encodeWithScripts);

function once(encode: (pack: CompiledPack) => Uint8Array): (pack: CompiledPack) => Uint8Array {
  const encoded = new WeakMap<CompiledPack, Uint8Array>();
  return (pack) => encoded.get(pack) ?? encoded.set(pack, encode(pack)).get(pack)!;
}
