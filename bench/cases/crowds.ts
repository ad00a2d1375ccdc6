import { writeFileSync } from "node:fs";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { CURVE_SIZES, scalingSvg } from "../../host/scenes/curve.ts";
import { makeField, Roaming, SETTLING_TICKS } from "../../host/scenes/field.ts";
import { advancingShare, measure } from "../../host/scenes/measure.ts";
import { TICKS_PER_SECOND } from "../../host/scenes/terrain-pack.ts";
import type { Point } from "../../host/simulation/queries.ts";
import { PeerCrowd } from "../peers/detour.ts";
import { figure, mean, type Row } from "../report.ts";
import { giveNewGoals, type NewGoals } from "../scenes/new-goals.ts";

const CURVE_FILE = new URL("../../docs/images/scaling.svg", import.meta.url);
const STANDARD = 10_000;
const TARGET = 15;
const NEW_GOAL_ROUNDS = 5;
/** The scenes take turns of a game second each, so that a slow spell of the machine falls on all of them. */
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
  const crowds = CURVE_SIZES.map((walkers) => settled(kernel, walkers));
  const detour = await PeerCrowd.on(makeField(STANDARD));
  for (let turn = 0; turn < PEER_SETTLING_TURNS; turn++) takeTurn(detour);
  const scenes = [detour, ...crowds];
  const turns = Array.from({ length: TURNS }, () => scenes.map(takeTurn));
  const [peer, ...curve] = scenes.map((_, scene) => ({
    meanMs: mean(turns.map((turn) => turn[scene].meanMs)),
    advancing: mean(turns.map((turn) => turn[scene].advancing)),
  }));
  writeFileSync(CURVE_FILE, scalingSvg(curve.map(({ meanMs }, at) => ({ entities: CURVE_SIZES[at], ms: meanMs }))));
  const [standard, large] = [CURVE_SIZES.indexOf(STANDARD), CURVE_SIZES.indexOf(100_000)];
  const [ours, many] = [curve[standard], curve[large]];
  const memoryMiB = crowds[large].crowd.simulation.memory.length / MIB;
  return [
    {
      work: "A whole tick of 10,000 walkers",
      ours: describe(ours),
      peer: `${describe(peer)}, Detour Crowd`,
      result: figure(peer.meanMs / ours.meanMs, "×"),
      target: { text: `${TARGET}×`, met: peer.meanMs >= TARGET * ours.meanMs && ours.advancing >= LEAST_ADVANCING },
    },
    ...newGoalRows(crowds[standard], detour),
    {
      work: "A whole tick of 100,000 walkers",
      ours: describe(many),
      result: figure(many.meanMs / ours.meanMs, "× the cost of 10,000"),
      target: { text: "at most 20×", met: many.meanMs <= 20 * ours.meanMs && many.advancing >= LEAST_ADVANCING },
    },
    { work: "Their wasm memory", ours: figure(memoryMiB, " MiB"), target: { text: "256 MiB", met: memoryMiB < 256 } },
  ];
}

/** The worst tick of all the rounds is set against the peer's quickest turn. */
function newGoalRows(scene: Roaming, detour: Scene): Row[] {
  const rounds = Array.from({ length: NEW_GOAL_ROUNDS }, () => ({ ...giveNewGoals(scene), peer: takeTurn(detour) }));
  const most = (key: keyof NewGoals): number => Math.max(...rounds.map((round) => round[key]));
  const peerMs = Math.min(...rounds.map(({ peer }) => peer.meanMs));
  return [
    {
      work: "The worst tick when they all get new goals at once",
      ours: figure(most("worstMs"), " ms"),
      peer: `${figure(peerMs, " ms")}, Detour Crowd`,
      result: figure(most("worstMs") / peerMs, " of its update"),
      target: { text: "at most 0.5", met: most("worstMs") <= peerMs / 2 },
    },
    {
      work: "Ticks until all have moved; until all have a full path",
      ours: `${most("ticksToMove")}; ${most("ticksToRoute")}`,
      target: { text: "2; 30", met: most("ticksToMove") <= 2 && most("ticksToRoute") <= 3 * TICKS_PER_SECOND },
    },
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
