import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Kernel } from "../../host/kernel/kernel.ts";
import { figure, type Row } from "../report.ts";
import { allocatedATick, FEW, growthOf, MANY, MOST_GROWTH, withCrowds, type Hosting } from "../scenes/hosted.ts";

/** One period of a replay's checkpoints, and several of the journal's and of a persistent room's captures. */
const TICKS = 300;

/** The rows with no target hand a copy of the state to somebody else, so they do grow. */
export async function benchAllocation(kernel: Kernel): Promise<Row[]> {
  const row = async (work: string, hosting: Hosting): Promise<Row> => {
    const bytes = await withCrowds(kernel, hosting, (crowds) => allocatedATick(crowds, TICKS));
    const [few, many] = bytes.map(({ heap, buffers }) => figure((heap + buffers) / 1000, " kB"));
    const { heap, buffers } = growthOf(bytes);
    const met = heap < MOST_GROWTH.heap && buffers < MOST_GROWTH.buffers;
    return {
      work,
      ours: `${many} with ${figure(MANY, " walkers")}`,
      peer: `${few} with ${figure(FEW, "")}`,
      result: `${(heap + buffers).toFixed(1)} bytes a walker`,
      target: hosting.recordings || hosting.persistent ? undefined : { text: "no growth", met },
    };
  };
  const recordings = mkdtempSync(join(tmpdir(), "lockstride-"));
  try {
    return [
      await row("What a lockstep room allocates in a tick", { mode: "lockstep" }),
      await row("What a replicated room does", { mode: "replicated" }),
      await row("A recorded room, which compresses a checkpoint now and then", { mode: "lockstep", recordings }),
      await row("A persistent room, which gives storage a copy each second", { mode: "replicated", persistent: true }),
    ];
  } finally {
    rmSync(recordings, { recursive: true });
  }
}
