import type { Kernel } from "../../host/kernel/kernel.ts";
import { makeField, Roaming, SETTLING_TICKS } from "../../host/scenes/field.ts";
import { advancingShare, measure } from "../../host/scenes/measure.ts";
import { TICKS_PER_SECOND } from "../../host/scenes/terrain-pack.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { PeerCrowd } from "../peers/detour.ts";
import { figure, mean, type Row } from "../report.ts";

/** The three scenes take turns of a game second each, so that a slow spell of the machine falls on all of them. */
const TURNS = 20;
const PEER_SETTLING_TURNS = 5;
const LEAST_ADVANCING = 0.9;
const MIB = 2 ** 20;

interface Scene {
  steer?(): void;
  step(): void;
  walkers(): Point[];
}

interface Turn {
  readonly meanMs: number;
  readonly advancing: number;
}

export async function benchCrowds(kernel: Kernel): Promise<Row[]> {
  const [standard, large] = [10_000, 100_000].map((walkers) => settled(kernel, walkers));
  const detour = await PeerCrowd.on(makeField(10_000));
  for (let turn = 0; turn < PEER_SETTLING_TURNS; turn++) takeTurn(detour);
  const turns = Array.from({ length: TURNS }, () => [standard, detour, large].map(takeTurn));
  const [ours, peer, many] = [0, 1, 2].map((scene) => ({
    meanMs: mean(turns.map((turn) => turn[scene].meanMs)),
    advancing: mean(turns.map((turn) => turn[scene].advancing)),
  }));
  const memoryMiB = large.crowd.simulation.memory.length / MIB;
  return [
    {
      work: "A whole tick of 10,000 walkers",
      ours: describe(ours),
      peer: `${describe(peer)}, Detour Crowd`,
      result: figure(peer.meanMs / ours.meanMs, "×"),
      target: { text: "10×", met: peer.meanMs >= 10 * ours.meanMs && ours.advancing >= LEAST_ADVANCING },
    },
    {
      work: "A whole tick of 100,000 walkers",
      ours: describe(many),
      result: figure(many.meanMs / ours.meanMs, "× the cost of 10,000"),
      target: { text: "at most 20×", met: many.meanMs <= 20 * ours.meanMs && many.advancing >= LEAST_ADVANCING },
    },
    { work: "Their wasm memory", ours: figure(memoryMiB, " MiB"), target: { text: "256 MiB", met: memoryMiB < 256 } },
  ];
}

function settled(kernel: Kernel, walkers: number): Roaming {
  const scene = new Roaming(kernel, makeField(walkers));
  for (let tick = 0; tick < SETTLING_TICKS; tick++) scene.step();
  return scene;
}

function takeTurn(scene: Scene): Turn {
  scene.steer?.();
  const before = scene.walkers();
  const { meanMs } = measure({ run: () => scene.step() }, TICKS_PER_SECOND);
  return { meanMs, advancing: advancingShare(before, scene.walkers(), TICKS_PER_SECOND) };
}

function describe({ meanMs, advancing }: Turn): string {
  return `${figure(meanMs, " ms")} (${(advancing * 100).toFixed(0)}% advancing)`;
}
