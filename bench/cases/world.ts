import type { Kernel } from "../../host/kernel/kernel.ts";
import { transportPair, type Transport } from "../../host/net/transport.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { Mirror } from "../../host/replication/mirror.ts";
import { Room } from "../../host/room/room.ts";
import { measure, type Timing } from "../../host/scenes/measure.ts";
import { seededRandom } from "../../host/scenes/random.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { ManualClock } from "../../test/support/clock.ts";
import { figure, mean, type Row } from "../report.ts";
import { openWorld } from "../scenes/open-world.ts";
import { Runner } from "../scenes/runner.ts";

const [ENTITIES, MOVING, BOTS] = [50_000, 10_000, 200];
/** In cells. The second is as crowded as the field of the crowd benchmark. */
const [SIDE, CROWDED_SIDE] = [1024, 570];
const [WARM_UP_TICKS, TICKS] = [120, 300];
const TICK_RATE = 30;
/** How much more a player may be sent in a world ten times the size. */
const MOST_GROWTH = 1.25;

interface Figures extends Timing {
  /** What the bots' own decoding adds to a tick, since they share the thread. */
  readonly botsMs: number;
  readonly moving: number;
  readonly inView: number;
  readonly bytesASecond: number;
}

export function benchWorld(kernel: Kernel): Row[] {
  const [small, large] = [10, 1].map((part) =>
    play(kernel, ENTITIES / part, BOTS / part, Math.round(SIDE / Math.sqrt(part))),
  );
  const crowded = play(kernel, ENTITIES, BOTS, CROWDED_SIDE);
  const traffic = ({ bytesASecond, inView }: Figures): string =>
    `${figure(bytesASecond / 1000, " kB/s")} for ${figure(inView, " entities in view")}`;
  const growth = large.bytesASecond / small.bytesASecond;
  return [
    {
      work: `A replicated room of 50,000 entities, ${figure(large.moving, " moving")}, and ${BOTS} bots`,
      ours: `${timing(large)}; the bots take ${figure(large.botsMs, " ms")} more`,
      peer: `${timing(small)}, at a tenth the size`,
      result: figure(1000 / large.meanMs, " ticks a second"),
      target: { text: `${TICK_RATE} a second`, met: large.moving >= MOVING && large.meanMs <= 1000 / TICK_RATE },
    },
    {
      work: "What one of those players is sent",
      ours: traffic(large),
      peer: `${traffic(small)}, at a tenth the size`,
      result: figure(growth, "×"),
      target: { text: `at most ${MOST_GROWTH}×`, met: growth <= MOST_GROWTH },
    },
    {
      work: `The same room with ${CROWDED_SIDE} cells a side, not ${SIDE}, and ${figure(crowded.moving, " moving")}`,
      ours: `${timing(crowded)}; ${traffic(crowded)}`,
      result: figure(1000 / crowded.meanMs, " ticks a second"),
    },
  ];
}

function timing({ meanMs, p99Ms }: Timing): string {
  return `${figure(meanMs, " ms a tick")}, 99th percentile ${figure(p99Ms, " ms")}`;
}

/** A tick is all that the room does: taking the bots' inputs, the kernel, and every update. */
function play(kernel: Kernel, entities: number, bots: number, side: number): Figures {
  const scene = new Scene(kernel, entities, bots, side);
  const timed = { prepare: () => scene.runBots(), run: () => scene.runRoom() };
  measure(timed, WARM_UP_TICKS);
  const [firstTick, firstBytes, firstBotsMs] = [scene.room.tick, scene.receivedBytes(), scene.botsMs];
  const { meanMs, p99Ms } = measure(timed, TICKS);
  const ticks = scene.room.tick - firstTick;
  if (Math.abs(ticks - TICKS) > 1) throw new Error(`the room ran ${ticks} ticks of ${TICKS}`);
  const bytesASecond = ((scene.receivedBytes() - firstBytes) / ticks) * TICK_RATE;
  const botsMs = (scene.botsMs - firstBotsMs) / ticks;
  const before = scene.state;
  measure(timed, 2);
  const inView = mean(scene.runners.map(({ mirror }) => mirror!.snapshot().entityCount));
  return { meanMs, p99Ms, botsMs, bytesASecond, inView, moving: countMoved(before, scene.state) };
}

class Scene {
  readonly room: Room;
  readonly runners: readonly Runner[];
  botsMs = 0;
  private readonly clock = new ManualClock();
  private deliveries: (() => void)[] = [];

  constructor(kernel: Kernel, entities: number, bots: number, side: number) {
    const [pack, random] = [openWorld(entities, bots, side), seededRandom(3)];
    let tokens = 0;
    this.room = new Room({
      kernel,
      pack,
      mode: "replicated",
      clock: this.clock,
      seed: 1,
      newToken: () => `${++tokens}`,
    });
    this.room.start();
    // Half a tick on, no rounding can put two ticks into one turn.
    this.clock.advance(500 / ticksPerSecond(pack));
    this.runners = Array.from(
      { length: bots },
      () => new Runner(kernel, pack, this.connect(), random, new Mirror(kernel, pack)),
    );
  }

  get state(): Snapshot {
    return this.room.match.simulation.snapshot();
  }

  receivedBytes(): number {
    return mean(this.runners.map(({ receivedBytes }) => receivedBytes));
  }

  runRoom(): void {
    this.deliver();
    this.clock.advance(1000 / TICK_RATE);
  }

  runBots(): void {
    const start = performance.now();
    this.deliver();
    for (const runner of this.runners) runner.steer();
    this.botsMs += performance.now() - start;
  }

  /** The two sides take turns, so all that waits is for the side whose turn it is. */
  private deliver(): void {
    const due = this.deliveries;
    this.deliveries = [];
    for (const deliver of due) deliver();
  }

  private connect(): Transport {
    const [near, far] = transportPair((deliver) => this.deliveries.push(deliver));
    this.room.accept(far);
    return near;
  }
}

function countMoved(before: Snapshot, after: Snapshot): number {
  const [oldX, oldY, x, y] = [before, after].flatMap((state) =>
    ["x", "y"].map((axis) => state.column("entities", axis)),
  );
  return Array.from(x).filter((_, row) => x[row] !== oldX[row] || y[row] !== oldY[row]).length;
}
