import { idsOf, packValue, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Scene, Tile } from "../../host/pack/look/look.ts";
import { sceneOf } from "../../host/pack/look/meaning.ts";
import { solidsOf, wallHeightOf, type Solid } from "../../host/pack/solids.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { steersDirectly } from "../input/scheme.ts";
import { standInTile } from "../models/stand-ins.ts";
import { scatter } from "../scene/scatter.ts";
import { seenFromEyeLevel, STAND_IN_SOLID } from "./walls.ts";

/** One of the pack's grounds, as it is drawn. */
export interface Land {
  readonly ground: number;
  readonly location: number;
  /** As it is in this location and world mode. */
  readonly scene: Scene;
  readonly width: number;
  readonly height: number;
  /** Row by row, an index into `tiles`. */
  readonly cells: Uint8Array;
  readonly tiles: readonly Tile[];
  /** The index of the tile beyond the edges. */
  readonly beyond: number;
  /** The indexes of the tiles of cells that are blocked or opened during play. */
  readonly blocked: number;
  readonly opened: number;
  /** Each with the index of its tile. */
  readonly solids: readonly (Solid & { readonly kind: number })[];
  /** In a game that is seen from eye level: how high each tile stands in a ray's way. */
  readonly barriers?: readonly number[];
}

/** The ground that a player stands on: that of their location, in its present mode. */
export function groundOf(snapshot: Snapshot, player: number): number {
  const location = snapshot.column("players", "location")[player - 1] ?? 0;
  const mode = snapshot.column("locationStates", "mode")[location];
  return packValue(snapshot.pack, "locations", "firstGround", location) + mode;
}

export function readLand(pack: CompiledPack, ground: number): Land {
  const location = packValue(pack, "grounds", "location", ground);
  const { kinds, cells } = pack.tiles[ground];
  const firstCell = packValue(pack, "grounds", "firstCell", ground);
  const costOf = (kind: number): number => packValue(pack, "terrain", "cost", firstCell + cells.indexOf(kind));
  const { tiles } = pack.look;
  const id = idsOf(pack, "locations")[location];
  const scene = sceneOf(pack.look.scene, id, idsOf(pack, "grounds")[ground]);
  const outside: Tile = tiles[scene.beyond ?? ""] ?? { ...standInTile(1), colors: [scene.fog] };
  const tileOf = (id: string, cost: number): Tile => (Object.hasOwn(tiles, id) ? tiles[id] : standInTile(cost));
  const edited = [tileOf(scene.blocked ?? "", 0), tileOf(scene.opened ?? "", 1)];
  const solids = solidsOf(pack, id);
  const solidKinds = [...new Set(solids.map(({ tile }) => tile))];
  const land = {
    ground,
    location,
    scene,
    width: packValue(pack, "locations", "width", location),
    height: packValue(pack, "locations", "height", location),
    cells,
    tiles: [
      ...kinds.map((id, kind) => tileOf(id, costOf(kind))),
      ...[outside, ...edited],
      ...solidKinds.map((id) => (Object.hasOwn(tiles, id) ? tiles[id] : STAND_IN_SOLID)),
    ],
    beyond: kinds.length,
    blocked: kinds.length + 1,
    opened: kinds.length + 2,
    solids: solids.map((solid) => ({ ...solid, kind: kinds.length + 3 + solidKinds.indexOf(solid.tile) })),
  };
  if (!steersDirectly(pack)) return land;
  const blocks = (kind: number): boolean => (kind < kinds.length ? costOf(kind) === 0 : kind === land.blocked);
  return withWalls(land, blocks, wallHeightOf(pack, id));
}

/** What lies beyond the map keeps its look. */
function withWalls(land: Land, blocks: (kind: number) => boolean, wallHeight: number | undefined): Land {
  const tiles = land.tiles.map((tile, kind) =>
    kind === land.beyond ? tile : seenFromEyeLevel(tile, blocks(kind), wallHeight),
  );
  const barriers = tiles.map(({ height = 0 }, kind) => (blocks(kind) ? (wallHeight ?? Infinity) : height));
  return { ...land, tiles, barriers };
}

export function kindAt({ width, height, cells, beyond }: Land, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? beyond : cells[y * width + x];
}

/** How far the ground is raised at a point. */
export function floorAt(land: Land, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const { height, relief = 0 } = land.tiles[kindAt(land, column, row)];
  return height ? height * (1 - relief * 0.75 * scatter(column, row, 6)) : 0;
}

export function locationId(pack: CompiledPack, land: Land): string {
  return idsOf(pack, "locations")[land.location];
}
