import { createXXHash64 } from "hash-wasm";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { makeField, Roaming } from "../../host/scenes/field.ts";
import { measure } from "../../host/scenes/measure.ts";
import { figure, mean, type Row } from "../report.ts";

const TURNS = 10;
const RUNS = 200;
const TARGET = 1.5;

/** Both hash the same bytes: the live state of 10,000 walkers. */
export async function benchHash(kernel: Kernel): Promise<Row[]> {
  const scene = new Roaming(kernel, makeField(10_000));
  for (let tick = 0; tick < 100; tick++) scene.step();
  const { simulation } = scene.crowd;
  const bytes = simulation.checkpoint();
  const hasher = await createXXHash64();
  const contenders = [{ run: () => simulation.hash() }, { run: () => hasher.init().update(bytes).digest("binary") }];
  const turns = Array.from({ length: TURNS + 1 }, () => contenders.map((timed) => measure(timed, RUNS).meanMs)).slice(
    1,
  );
  const [ours, peer] = [0, 1].map((side) => bytes.length / mean(turns.map((turn) => turn[side])) / 1e6);
  return [
    {
      work: `The hash of ${figure(bytes.length / 2 ** 20, " MiB")} of state`,
      ours: figure(ours, " GB/s"),
      peer: figure(peer, " GB/s, `hash-wasm` xxhash64"),
      result: figure(ours / peer, "×"),
      target: { text: `${TARGET}×`, met: ours >= TARGET * peer },
    },
  ];
}
