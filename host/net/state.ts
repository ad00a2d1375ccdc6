import { Deflate, deflateSync, inflateSync } from "fflate";
import { CheckpointError } from "../kernel/checkpoint.ts";
import { concatenate } from "../pack/encoding.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { blob, record, uint64, varint, type ValueOf } from "./codec.ts";

/** A compressed checkpoint, with the hash that it must restore to. */
export const packedState = record({ hash: uint64, checkpointBytes: varint, deflated: blob });
export type PackedState = ValueOf<typeof packedState>;

export function packState(checkpoint: Uint8Array, hash: bigint): PackedState {
  // A room does this between two ticks, so speed counts for more than size.
  return { hash, checkpointBytes: checkpoint.length, deflated: deflateSync(checkpoint, { level: 1 }) };
}

/** The same, a slice of the checkpoint at each step. */
export function* packInSlices(checkpoint: Uint8Array, hash: bigint, sliceBytes: number): Generator<void, PackedState> {
  const parts: Uint8Array[] = [];
  const stream = new Deflate({ level: 1 }, (part) => void parts.push(part));
  for (let at = 0; at < checkpoint.length; at += sliceBytes) {
    yield;
    stream.push(checkpoint.subarray(at, at + sliceBytes), at + sliceBytes >= checkpoint.length);
  }
  return { hash, checkpointBytes: checkpoint.length, deflated: concatenate(parts) };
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
