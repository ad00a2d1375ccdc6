// Plays a recording. It is bundled and run in each JavaScript engine, so it takes and gives only plain data.
import { loadKernel } from "../../host/kernel/kernel.ts";
import { formatHash, Simulation } from "../../host/simulation/simulation.ts";

export async function playRecording({ binary, pack, seed, bundles }) {
  const simulation = new Simulation(await loadKernel(Uint8Array.from(binary)), pack, seed);
  let arrivals = 0;
  const hashes = bundles.map((bundle) => {
    simulation.step(bundle);
    arrivals += simulation.events().filter(({ kind }) => kind === "arrived").length;
    return formatHash(simulation.hash());
  });
  const snapshot = simulation.snapshot();
  const [fallen, standing] = [snapshot.variable("fallen"), snapshot.entities("wolf").length];
  return { hashes, outcome: `${fallen} wolves fell, ${standing} are left, and ${arrivals} walks ended` };
}
