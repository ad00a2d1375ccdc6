import { deflateSync, inflateSync } from "fflate";
import { CheckpointError } from "../kernel/checkpoint.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { blob, record, uint64, varint, type ValueOf } from "./codec.ts";

/** A compressed checkpoint, with the hash that it must restore to. */
export const packedState = record({ hash: uint64, checkpointBytes: varint, deflated: blob });
export type PackedState = ValueOf<typeof packedState>;

export function packState(checkpoint: Uint8Array, hash: bigint): PackedState {
  // A room does this between two ticks, so speed counts for more than size.
  return { hash, checkpointBytes: checkpoint.length, deflated: deflateSync(checkpoint, { level: 1 }) };
}

/** A bad state throws a `CheckpointError` and leaves the simulation as it was. */
export function restoreState(simulation: Simulation, state: PackedState): void {
  const checkpoint = unpackState(state, simulation.maxCheckpointBytes);
  const before = simulation.checkpoint();
  simulation.restore(checkpoint);
  if (simulation.hash() === state.hash) return;
  simulation.rewind(before);
  throw new CheckpointError("the checkpoint is damaged: it does not match its hash");
}

/** Gives the checkpoint, unchecked. Throws a `CheckpointError` if it is too large or cannot be decompressed. */
export function unpackState({ deflated, checkpointBytes }: PackedState, mostBytes: number): Uint8Array {
  if (checkpointBytes > mostBytes) {
    throw new CheckpointError(`the checkpoint is larger than this pack's ${mostBytes} bytes`);
  }
  try {
    return inflateSync(deflated, { out: new Uint8Array(checkpointBytes) });
  } catch (cause) {
    throw new CheckpointError("the checkpoint is damaged: it cannot be decompressed", { cause });
  }
}
