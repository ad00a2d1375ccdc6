import { pino } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Mode } from "../../host/net/protocol.ts";
import { transportPair } from "../../host/net/transport.ts";
import { seededRandom } from "../../host/scenes/random.ts";
import { equipForScripts } from "../../server/scripts/rooms.ts";
import { LocalRoom, type LocalOptions } from "../../server/threads/local-room.ts";
import { ManualClock } from "../../test/support/clock.ts";
import { allocatedBy, type Allocated } from "../allocated.ts";
import { openWorld } from "./open-world.ts";
import { Runner } from "./runner.ts";

export const [FEW, MANY] = [1000, 11_000];
/**
 * In bytes a tick for each walker. An array on the heap takes 8 for each item, and a buffer 1. The heap's figure wavers
 * by about 1 with how far the code has been compiled.
 */
export const MOST_GROWTH: Allocated = { heap: 3, buffers: 0.5 };

const [CLIENTS, BOTS] = [4, 8];
const TICK_RATE = 30;
/** The map grows with the crowd, so that a player sees as much in any. */
const CELLS_AN_ENTITY = 10;
/** By then the journal has all of its checkpoints, and the code is compiled. */
const WARM_UP_TICKS = 450;
const FILES = {
  "bots.yaml": "bots: { follower: { rules: [{ nearest: 12, where: target.alive, order: move, distance: 4 }] } }",
  "watch.lua": 'game.callbacks().death("walker", function() end)',
};

export interface Hosting extends Pick<LocalOptions, "recordings"> {
  readonly mode: Mode;
  readonly persistent?: boolean;
}

/** A crowd that never rests, in a room as a server runs it: with clients, bots, a script, metrics and fault reports. */
export class HostedCrowd {
  readonly hosted: LocalRoom;
  readonly runners: Runner[] = [];
  private readonly clock = new ManualClock();
  private readonly log = pino({ level: "silent" });
  private readonly deliveries: (() => void)[] = [];

  /** Close it afterwards. */
  static async open(kernel: Kernel, walkers: number, hosting: Hosting): Promise<HostedCrowd> {
    const crowd = new HostedCrowd(kernel, walkers, hosting);
    const { room } = crowd.hosted;
    await equipForScripts(room, room.pack, crowd.log);
    crowd.hosted.start();
    await new Promise(setImmediate);
    // Half a tick on, no rounding can put two ticks into one turn.
    crowd.clock.advance(500 / TICK_RATE);
    const random = seededRandom(3);
    for (let client = 0; client < CLIENTS; client++) {
      const [near, far] = transportPair((deliver) => crowd.deliveries.push(deliver));
      room.accept(far);
      crowd.runners.push(new Runner(kernel, room.pack, near, random));
    }
    return crowd;
  }

  private constructor(kernel: Kernel, walkers: number, { persistent, ...settings }: Hosting) {
    const side = Math.round(Math.sqrt(walkers * CELLS_AN_ENTITY));
    const pack = openWorld(walkers, CLIENTS + BOTS, side, { walkingShare: 1, files: FILES });
    const order = { id: "crowd", pack, world: persistent ? { tick: 0, records: [] } : undefined };
    const listener = { captured() {}, turnedAway() {}, refused() {}, failed() {} };
    this.hosted = new LocalRoom(order, { kernel, log: this.log, bots: BOTS, ...settings }, listener, this.clock);
  }

  step(): void {
    const { tick } = this.hosted;
    for (const runner of this.runners) runner.steer();
    while (this.deliveries.length > 0) this.deliveries.shift()!();
    this.clock.advance(1000 / TICK_RATE);
    if (tick % TICK_RATE === 0) this.hosted.statistics();
    if (this.hosted.tick !== tick + 1) throw new Error(`the room ran no tick: ${this.hosted.ended}`);
  }

  close(): void {
    this.hosted.close("the scene is over", false);
  }
}

/** Opens a crowd of `FEW` and one of `MANY` for as long as they are in use, and runs them until they are steady. */
export async function withCrowds<Result>(
  kernel: Kernel,
  hosting: Hosting,
  use: (crowds: readonly HostedCrowd[]) => Promise<Result>,
): Promise<Result> {
  const crowds: HostedCrowd[] = [];
  try {
    for (const walkers of [FEW, MANY]) crowds.push(await HostedCrowd.open(kernel, walkers, hosting));
    for (let tick = 0; tick < WARM_UP_TICKS; tick++) for (const crowd of crowds) crowd.step();
    return await use(crowds);
  } finally {
    for (const crowd of crowds) crowd.close();
  }
}

/** For each of the two. What its clients send, and their reading of what they are sent, are included. */
export async function allocatedATick(crowds: readonly HostedCrowd[], ticks: number): Promise<Allocated[]> {
  const bytes = crowds.map(() => ({ heap: 0, buffers: 0 }));
  // The heap's figure creeps up from one sampling to the next, so they go there and back.
  for (const at of [0, 1, 1, 0]) {
    const { heap, buffers } = await allocatedBy(() => crowds[at].step(), ticks / 2);
    bytes[at].heap += heap / 2;
    bytes[at].buffers += buffers / 2;
  }
  return bytes;
}

export function growthOf([few, many]: readonly Allocated[]): Allocated {
  return { heap: (many.heap - few.heap) / (MANY - FEW), buffers: (many.buffers - few.buffers) / (MANY - FEW) };
}
