import { compilePack } from "../../host/pack/compile.ts";
import { idsOf, ONE, type CompiledPack } from "../../host/pack/compiled.ts";
import { sealPack } from "../../host/pack/encoding.ts";
import { PackError } from "../../host/pack/errors.ts";

export interface Placed {
  readonly type: string;
  readonly x: number;
  readonly y: number;
}

/** A game of one map, `land.txt`, with more placements than anybody would write out. Their ids count from 1. */
export function populatedPack(
  yaml: string,
  rows: readonly string[],
  placed: readonly Placed[],
  otherFiles: Readonly<Record<string, string>> = {},
): CompiledPack {
  const files = { "game.yaml": yaml, "land.txt": rows.join("\n"), ...otherFiles };
  const { pack, errors } = compilePack(new Map(Object.entries(files)));
  if (!pack) throw new PackError(errors);
  const columns = {
    type: placed.map(({ type }) => idsOf(pack, "types").indexOf(type)),
    x: placed.map(({ x }) => Math.round(x * ONE)),
    y: placed.map(({ y }) => Math.round(y * ONE)),
  };
  return sealPack({ ...pack, tables: { ...pack.tables, placements: { rows: placed.length, columns } } });
}
