// Moves a running game to another version of its pack.
import { idsOf, packValue, type CompiledPack } from "../pack/compiled.ts";
import type { EntityId } from "../simulation/commands.ts";
import { Simulation } from "../simulation/simulation.ts";
import { loadGame, saveGame } from "./save.ts";
import { savedValues, type SavedState, type SavedValues } from "./saved-state.ts";

/** Entities that were spawned by command, each with the new placement that it is from now on. */
export type Adoptions = ReadonlyMap<EntityId, string>;

/** It leaves the old simulation untouched. Throws a `SaveError` or a `KernelPackError`. */
export function carryOver(
  old: Simulation,
  from: CompiledPack,
  to: CompiledPack,
  adoptions: Adoptions = new Map(),
): { simulation: Simulation; lost: readonly string[] } {
  const [simulation, save] = [new Simulation(old.kernel, to), saveGame(old, from)];
  const [before, after] = [placementsOf(from), placementsOf(to)];
  const changed = [...after].flatMap(([id, written]) => (before.has(id) && before.get(id) !== written ? [id] : []));
  const { lost } = loadGame(simulation, to, {
    ...save,
    state: adopting(without(save.state, new Set(changed)), adoptions),
  });
  return { simulation, lost };
}

/** All that is written of each placement that has an id. */
function placementsOf(pack: CompiledPack): Map<string, string> {
  const written = (row: number): string => {
    const value = (column: string): number => packValue(pack, "placements", column, row);
    const place = ["x", "y", "z", "facing"].map(value);
    return [idsOf(pack, "types")[value("type")], idsOf(pack, "locations")[value("location")], ...place].join();
  };
  return new Map(idsOf(pack, "placements").flatMap((id, row) => (id ? [[id, written(row)] as const] : [])));
}

/** The state as if those placements had never been, so that loading spawns them anew. */
function without(state: SavedState, placements: ReadonlySet<unknown>): SavedState {
  const placed = savedValues(state, "entities", "placement") ?? [];
  const handle = (savedValues(state, "entities", "handle") ?? []).map((own, row) =>
    placements.has(placed[row]) ? 0 : own,
  );
  return amended(
    state,
    state.placements.filter((id) => !placements.has(id)),
    { handle },
  );
}

function adopting(state: SavedState, adoptions: Adoptions): SavedState {
  const ids = savedValues(state, "entities", "id") ?? [];
  const placement = (savedValues(state, "entities", "placement") ?? []).map(
    (own, row) => adoptions.get(Number(ids[row])) ?? own,
  );
  return amended(state, [...state.placements, ...adoptions.values()], { placement });
}

function amended(state: SavedState, placements: string[], columns: Record<string, SavedValues>): SavedState {
  const { entities } = state.tables;
  return {
    ...state,
    placements,
    tables: { ...state.tables, entities: { ...entities, columns: { ...entities.columns, ...columns } } },
  };
}
