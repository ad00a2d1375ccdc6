import { ONE, type KernelPack } from "../pack/compiled.ts";
import type { Cell } from "../simulation/queries.ts";

export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** Row by row. Zero is blocked, one is plain ground, and more is that many times slower. */
  readonly costs: Uint8Array;
}

export const WALKER_RADIUS = 0.4;
/** In cells a second. */
export const WALKER_SPEED = 3;
export const TICKS_PER_SECOND = 10;
const LEGS_PER_WALKER = 16;
const LEAST_LEGS = 1 << 18;

/** The smallest game there is: one map, and an ordinary character in the middle of each start. Their ids count from 1. */
export function terrainPack({ width, height, costs }: Terrain, starts: readonly Cell[] = []): KernelPack {
  const centres = (axis: number): number[] => starts.map((cell) => (cell[axis] + 0.5) * ONE);
  const legs = Math.max(LEAST_LEGS, starts.length * LEGS_PER_WALKER);
  const step = Math.round((WALKER_SPEED * ONE) / TICKS_PER_SECOND);
  return {
    capacities: { entities: Math.max(1, starts.length), players: 1, legs, fields: 16, edits: 1024 },
    opcodes: [],
    tables: {
      settings: { rows: 1, columns: { ticksPerSecond: [TICKS_PER_SECOND] } },
      locations: { rows: 1, ids: ["map"], columns: { width: [width], height: [height], modeCount: [1] } },
      grounds: { rows: 1, ids: ["default"], columns: {} },
      terrain: { rows: costs.length, columns: { cost: costs } },
      factions: { rows: 1, ids: ["neutral"], columns: {} },
      types: {
        rows: 1,
        ids: ["walker"],
        columns: { radius: [Math.round(WALKER_RADIUS * ONE)], step: [step], mass: [1], health: [1] },
      },
      placements: { rows: starts.length, columns: { x: centres(0), y: centres(1) } },
      code: { rows: 1, columns: {} },
    },
  };
}
