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
  if (state.checkpointBytes > simulation.maxCheckpointBytes) {
    throw new CheckpointError(`the checkpoint is larger than this pack's ${simulation.maxCheckpointBytes} bytes`);
  }
  const checkpoint = inflate(state);
  const before = simulation.checkpoint();
  simulation.restore(checkpoint);
  if (simulation.hash() === state.hash) return;
  simulation.rewind(before);
  throw new CheckpointError("the checkpoint is damaged: it does not match its hash");
}

function inflate({ deflated, checkpointBytes }: PackedState): Uint8Array {
  try {
    return inflateSync(deflated, { out: new Uint8Array(checkpointBytes) });
  } catch (cause) {
    throw new CheckpointError("the checkpoint is damaged: it cannot be decompressed", { cause });
  }
}
