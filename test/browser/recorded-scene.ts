// Plays a recording. It is bundled and run in each JavaScript engine, so it takes and gives only plain data.
import { loadKernel } from "../../host/kernel/kernel.ts";
import { formatHash, Simulation } from "../../host/simulation/simulation.ts";

export async function playRecording({ binary, scenes }) {
  const kernel = await loadKernel(Uint8Array.from(binary));
  return scenes.map((scene) => playScene(kernel, scene));
}

function playScene(kernel, { pack, seed, bundles }) {
  const simulation = new Simulation(kernel, pack, seed);
  let arrivals = 0;
  const hashes = bundles.map((bundle) => {
    simulation.step(bundle);
    arrivals += simulation.events().filter(({ kind }) => kind === "arrived").length;
    return formatHash(simulation.hash());
  });
  const snapshot = simulation.snapshot();
  if (pack.tables.physics?.rows) return { hashes, outcome: describeProps(snapshot) };
  const [fallen, standing] = [snapshot.variable("fallen"), snapshot.entities("wolf").length];
  return { hashes, outcome: `${fallen} wolves fell, ${standing} are left, and ${arrivals} walks ended` };
}

function describeProps(snapshot) {
  const asleep = Array.from(snapshot.column("entities", "rigid")).filter((state) => state === 2).length;
  const joints = snapshot.column("joints", "first").length;
  const grounded = snapshot.entities("box").filter(({ z }) => z < 0.55).length;
  return `${asleep} props are asleep, ${grounded} boxes lie on the ground, and ${joints} joints hold`;
}
