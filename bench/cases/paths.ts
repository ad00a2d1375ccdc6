import type { Kernel } from "../../host/kernel/kernel.ts";
import { measure } from "../../host/scenes/measure.ts";
import { terrainPack } from "../../host/scenes/terrain-pack.ts";
import { pathLength, type Cell } from "../../host/simulation/queries.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { PeerPathfinder } from "../peers/pathfinding.ts";
import { figure, mean, type Row } from "../report.ts";
import { generatedScene, movingAiFolder, movingAiScene, type PathScene } from "../scenes/maps.ts";

const MAPS = ["den520d", "Berlin_0_256", "brc202d", "Aftershock"];
const JOURNEYS = 200;
const OUR_PASSES = 25;
const TARGET = 250;

/** For one path. */
interface Times {
  readonly oursMs: number;
  readonly coldMs: number;
  readonly peerMs: number;
}

export function benchPaths(kernel: Kernel): Row[] {
  const folder = movingAiFolder;
  const scenes = folder ? MAPS.map((name) => movingAiScene(folder, name)) : [10_000, 40_000].map(generatedScene);
  const results = scenes.map((scene) => ({ name: scene.name, ...compare(kernel, scene) }));
  const [ratio, coldRatio] = (["oursMs", "coldMs"] as const).map((ours) =>
    Math.exp(mean(results.map((result) => Math.log(result.peerMs / result[ours])))),
  );
  return [
    ...results.map(({ name, oursMs, peerMs }) => ({
      work: `A path on ${name}`,
      ours: figure(oursMs * 1000, " µs"),
      peer: figure(peerMs * 1000, " µs, `pathfinding`"),
      result: figure(peerMs / oursMs, "×"),
    })),
    {
      work: folder ? "Paths, geometric mean" : "Paths, geometric mean (set LOCKSTRIDE_TEST_DATA for the real maps)",
      ours: "",
      result: figure(ratio, "×"),
      target: folder ? { text: `${TARGET}×`, met: ratio >= TARGET } : undefined,
    },
    { work: "The same from cold caches, building the grid too", ours: "", result: figure(coldRatio, "×") },
  ];
}

function compare(kernel: Kernel, { name, terrain, journeys: all }: PathScene): Times {
  const journeys = Array.from({ length: JOURNEYS }, (_, index) => all[Math.floor((index * all.length) / JOURNEYS)]);
  const simulation = new Simulation(kernel, terrainPack(terrain));
  const { queries } = simulation;
  const peer = new PeerPathfinder(terrain);
  // This pass warms both up, and shows that they do the same work.
  for (const journey of journeys) {
    peer.reset();
    const gap =
      pathLength(peer.search(journey) as Cell[]) - pathLength(queries.path(journey.start, journey.goal) ?? []);
    if (Math.abs(gap) > 0.001) throw new Error(`on ${name}, the two disagree from ${journey.start.join(", ")}`);
  }
  const ours = { run: () => journeys.forEach(({ start, goal }) => queries.search(start, goal)) };
  measure(ours, OUR_PASSES);
  let next = 0;
  const peerMs = measure({ prepare: () => peer.reset(), run: () => peer.search(journeys[next++]) }, JOURNEYS).meanMs;
  const oursMs = measure(ours, OUR_PASSES).meanMs / JOURNEYS;
  const coldMs = measure({ ...ours, prepare: () => simulation.dropCaches() }, OUR_PASSES).meanMs / JOURNEYS;
  return { peerMs, oursMs, coldMs };
}
