// Saving a game, loading one, and starting one.
import { CheckpointError } from "../kernel/checkpoint.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { ColumnLayout } from "../kernel/layout.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { formatHash, Simulation } from "../simulation/simulation.ts";
import { adapt } from "./adapt.ts";
import { rebuild, type Rebuilt } from "./rebuild.ts";
import { SaveError, type PendingCommand, type Save } from "./save-file.ts";
import { describeState, stableIds, type SavedState } from "./saved-state.ts";
import { allRows, Losses, survivingRows } from "./survivors.ts";

/** What a new game takes from its seed, and not from the save that it starts from. */
const SEEDED_COLUMNS = ["tick", "seed", "randomLow", "randomHigh"];

export interface Loaded {
  /** Whether the kernel and the pack are the save's own, so that the game goes on bit for bit. */
  readonly exact: boolean;
  /** What the save had that no longer exists, in words for the player. */
  readonly lost: readonly string[];
}

/** It leaves the simulation untouched. */
export function saveGame(simulation: Simulation, pack: CompiledPack, pending: readonly PendingCommand[] = []): Save {
  return {
    game: pack.id,
    tick: simulation.tick,
    kernel: simulation.kernel.fingerprint,
    pack: pack.fingerprint,
    hash: formatHash(simulation.hash()),
    pending,
    state: describeState(simulation),
  };
}

/** A bad save throws a `SaveError` and leaves the simulation as it was. */
export function loadGame(simulation: Simulation, pack: CompiledPack, save: Save): Loaded {
  if (save.game !== pack.id) throw new SaveError(`it is from the game "${save.game}", and this is "${pack.id}"`);
  const exact = save.kernel === simulation.kernel.fingerprint && save.pack === pack.fingerprint;
  if (!exact) return { exact, lost: layOver(simulation, save.state, true) };
  const before = simulation.checkpoint();
  restore(
    simulation,
    rebuild(simulation, save.state, allRows(save.state), () => true),
  );
  if (formatHash(simulation.hash()) === save.hash) return { exact, lost: [] };
  simulation.rewind(before);
  throw new SaveError("it is damaged: its state does not match its hash");
}

/** The state at tick 0, which follows from the kernel, the pack and the seed alone. Throws a `SaveError` for a bad start. */
export function newGame(kernel: Kernel, pack: CompiledPack, seed?: number): Simulation {
  const simulation = new Simulation(kernel, pack, seed);
  if (pack.start) layOver(simulation, pack.start, false);
  return simulation;
}

/** A game that does not `continue` has no players yet, and keeps the simulation's own tick and seed. */
function layOver(simulation: Simulation, state: SavedState, continues: boolean): string[] {
  const { pack } = simulation;
  const losses = new Losses();
  const isKept = ({ durable, audience }: ColumnLayout): boolean => durable || audience !== "server";
  const rebuilt = rebuild(simulation, state, survivingRows(state, simulation, losses, continues), isKept);
  adapt(rebuilt.view, pack, state);
  for (const name of continues ? [] : SEEDED_COLUMNS) {
    rebuilt.view.column("room", name).set(simulation.snapshot().column("room", name));
  }
  restore(simulation, rebuilt);
  const known = new Set(state.placements);
  simulation.refit(stableIds(pack, "placements").flatMap((id, row) => (known.has(id) ? [] : [row])));
  return losses.list();
}

function restore(simulation: Simulation, { checkpoint }: Rebuilt): void {
  try {
    simulation.restore(checkpoint);
  } catch (error) {
    throw error instanceof CheckpointError ? new SaveError(error.message.replace("the checkpoint", "it")) : error;
  }
}
