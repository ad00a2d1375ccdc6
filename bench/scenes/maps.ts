import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMap } from "../../host/pack/maps/map.ts";
import { parseScenario } from "../../host/pack/maps/scenario.ts";
import { distantGoal, makeField } from "../../host/scenes/field.ts";
import { seededRandom } from "../../host/scenes/random.ts";
import type { Terrain } from "../../host/scenes/terrain-pack.ts";
import type { Cell } from "../../host/simulation/queries.ts";

export interface Journey {
  readonly start: Cell;
  readonly goal: Cell;
  /** The published optimal length, where there is one. */
  readonly length?: number;
}

export interface PathScene {
  readonly name: string;
  readonly terrain: Terrain;
  readonly journeys: readonly Journey[];
}

const data = process.env.LOCKSTRIDE_TEST_DATA;
/** The folder of Moving AI maps, if there is one. */
export const movingAiFolder = data && existsSync(join(data, "movingai")) ? join(data, "movingai") : undefined;

export function movingAiScene(folder: string, name: string): PathScene {
  const file = join(folder, `${name}.map`);
  return { name, terrain: parseMap(file, readFileSync(file)), journeys: parseScenario(readFileSync(`${file}.scen`)) };
}

export function generatedScene(walkers: number): PathScene {
  const field = makeField(walkers);
  const random = seededRandom(3);
  const journeys = field.starts.map(([x, y]) => ({
    start: [x, y] as Cell,
    goal: distantGoal(field, { x, y }, random),
  }));
  return { name: `boxes ${field.width} (generated)`, terrain: field, journeys };
}
