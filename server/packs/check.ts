import { PackError, type Problem } from "../../host/pack/errors.ts";
import { readMapFile } from "../maps/file.ts";
import { isFile, loadPack, type LoadOptions } from "./load.ts";

/** What `check` found. A sound pack has a fingerprint, and a sound map has the other fields. */
export interface CheckResult {
  readonly errors: readonly Problem[];
  readonly fingerprint?: string;
  readonly width?: number;
  readonly height?: number;
  readonly walkable?: number;
  readonly objects?: number;
  readonly layers?: readonly { readonly name: string; readonly cells: number }[];
}

/** Validates a pack, or one map file with no legend. */
export async function checkPath(path: string, options?: LoadOptions): Promise<CheckResult> {
  try {
    if (isFile(path) && !/\.ya?ml$/i.test(path)) return await checkMap(path);
    return { errors: [], fingerprint: (await loadPack(path, options)).fingerprint };
  } catch (error) {
    if (error instanceof PackError) return { errors: error.errors };
    throw error;
  }
}

async function checkMap(path: string): Promise<CheckResult> {
  const { width, height, costs, objects, layers } = await readMapFile(path);
  const walkable = costs.reduce((count, cost) => count + Math.sign(cost), 0);
  return { errors: [], width, height, walkable, objects, layers };
}
