import { CheckpointError } from "../kernel/checkpoint.ts";
import { decode, encode, FormatError, record, text, versioned } from "../net/codec.ts";
import { packedState, packState, restoreState } from "../net/state.ts";
import type { Simulation } from "../simulation/simulation.ts";

const saveFile = versioned("LOCKSAVE", 1, record({ kernel: text, pack: text, state: packedState }));

export class SaveError extends Error {
  constructor(fault: string) {
    super(`the save cannot be loaded: ${fault}`);
  }
}

export function writeSave(simulation: Simulation, packFingerprint: string): Uint8Array {
  const state = packState(simulation.checkpoint(), simulation.hash());
  return encode(saveFile, { kernel: simulation.kernel.fingerprint, pack: packFingerprint, state });
}

/** A bad save throws a `SaveError` and leaves the simulation as it was. */
export function loadSave(simulation: Simulation, packFingerprint: string, bytes: Uint8Array): void {
  try {
    const { kernel, pack, state } = decode(saveFile, bytes);
    if (kernel !== simulation.kernel.fingerprint) throw new SaveError("another version of the engine made it");
    if (pack !== packFingerprint) throw new SaveError("it is from another game, or another version of this one");
    restoreState(simulation, state);
  } catch (error) {
    throw error instanceof FormatError || error instanceof CheckpointError ? new SaveError(error.message) : error;
  }
}
