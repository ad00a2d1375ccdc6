// Scenes of rigid bodies, for the benchmark and the tests.
import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";

/** A type, and the middle of its underside. */
export type Prop = readonly [type: string, x: number, y: number, z: number, facing?: number];

export interface PropScene {
  /** The `rigid` of each type. */
  readonly types: Readonly<Record<string, object>>;
  /** Their ids count from one, in this order. */
  readonly props: readonly Prop[];
  readonly size?: number;
  readonly game?: object;
  readonly solids?: readonly object[];
}

export const BOX = { box: [1, 1, 1], mass: 20, friction: 0.6, bounce: 0 };

/** An open square with the props on it. A player who joins stands at (2, 2), and has every tool. */
export function propPack({ types, props, size = 32, game, solids }: PropScene): CompiledPack {
  const placements = props.map(([type, x, y, z, facing = 0], index): [string, object] => [
    `p${String(index).padStart(6, "0")}`,
    { type, at: [x, y].map(rounded), z: rounded(z), facing },
  ]);
  const rigids = Object.entries(types).map(([id, rigid]): [string, object] => [id, { rigid }]);
  const source = {
    game: { id: "props", tickRate: 30, building: { tools: ["physgun", "weld", "hinge", "rope"], reach: 32 }, ...game },
    locations: { yard: { map: "yard.txt", solids } },
    markers: { gate: { at: [2, 2] } },
    player: { type: "builder", start: "gate" },
    types: { builder: { body: { radius: 0.3, speed: 5, height: 1.8 }, direct: {} }, ...Object.fromEntries(rigids) },
    placements: Object.fromEntries(placements),
  };
  const files = { "game.yaml": JSON.stringify(source, null, 1), "yard.txt": `${".".repeat(size)}\n`.repeat(size) };
  const { pack, errors } = compilePack(new Map(Object.entries(files)));
  if (!pack) throw new PackError(errors);
  return pack;
}

function rounded(cells: number): number {
  return Number(cells.toFixed(3));
}

/** Layers of unit boxes, a twentieth of a cell apart. Every other layer is shifted, so that a box lies on four. */
export function staggeredPile(type: string, across: number, deep: number, layers: number): Prop[] {
  return Array.from({ length: across * deep * layers }, (_, index) => {
    const layer = Math.floor(index / (across * deep));
    const corner = 6 + (layer % 2) * 0.25;
    return [type, corner + (index % across) * 1.05, corner + (Math.floor(index / across) % deep) * 1.05, layer];
  });
}
