// A compiled pack's solids, in cells.
import { idsOf, ONE, packValue, type CompiledPack, type KernelPack } from "./compiled.ts";

/** The ways that a ramp can go up, as the `rises` column counts them from one. East is +x, and south is +y. */
export const RISES = ["east", "south", "west", "north"] as const;

/** The tile kind of a solid that names none. */
export const SOLID_TILE = "wall";

/** A box or a ramp, from its least corner. Width is along x, depth along y, and height along z. */
export interface Solid extends Readonly<Record<"x" | "y" | "z" | "width" | "depth" | "height", number>> {
  /** Present for a ramp. */
  readonly rises?: (typeof RISES)[number];
  readonly tile: string;
}

export function solidsOf(pack: KernelPack & Pick<CompiledPack, "solidTiles">, location: string): Solid[] {
  const [first, count] = ["firstSolid", "solidCount"].map((column) => locationValue(pack, location, column));
  return Array.from({ length: count }, (_, index) => {
    const value = (column: string): number => packValue(pack, "solids", column, first + index);
    const [x, y, z] = ["minX", "minY", "minZ"].map((column) => value(column) / ONE);
    return {
      x,
      y,
      z,
      width: value("maxX") / ONE - x,
      depth: value("maxY") / ONE - y,
      height: value("maxZ") / ONE - z,
      rises: RISES[value("rises") - 1],
      tile: pack.solidTiles?.[first + index] ?? SOLID_TILE,
    };
  });
}

/** How high a location's blocked cells stand, if it says. Otherwise nothing gets over them. */
export function wallHeightOf(pack: KernelPack, location: string): number | undefined {
  return locationValue(pack, location, "wallHeight") / ONE || undefined;
}

function locationValue(pack: KernelPack, location: string, column: string): number {
  return packValue(pack, "locations", column, idsOf(pack, "locations").indexOf(location));
}
