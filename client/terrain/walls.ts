// From eye level, what looks like a wall has to be one, and just as high.
import type { Tile } from "../../host/pack/look/look.ts";
import { STAND_IN_WALL_ID } from "../models/stand-ins.ts";

/** Walls that nothing gets over are drawn at least this high. */
const TOPLESS_HEIGHT = 3;
const STAND_IN_COLORS = ["#7d7f8c", "#a2a3ad"];

/** A solid's tile that has no look. */
export const STAND_IN_SOLID: Tile = { colors: STAND_IN_COLORS, surface: "soil", props: [], density: 1 };

/** Open ground is level. A blocked cell is a wall, unless it is water, or level ground for props to stand on. */
export function seenFromEyeLevel(tile: Tile, blocked: boolean, wallHeight: number | undefined): Tile {
  if (!blocked) return { ...tile, height: undefined };
  const look = tile.props[0]?.model === STAND_IN_WALL_ID ? STAND_IN_SOLID : tile;
  if (!look.height && (look.surface === "water" || look.props.length > 0)) return look;
  return { ...look, relief: undefined, height: wallHeight ?? Math.max(look.height ?? 0, TOPLESS_HEIGHT) };
}
