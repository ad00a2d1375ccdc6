// Single player's room: the same one that a server runs, on a thread of its own, and recorded as it goes.
import { hostLocalRoom } from "../../host/game/local.ts";
import { loadKernel } from "../../host/kernel/kernel.ts";
import { systemClock } from "../../host/net/clock.ts";
import { portTransport, type Transport } from "../../host/net/transport.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { decodePack } from "../../host/pack/encoding.ts";
import type { RoomReport } from "../../host/room/room.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import { keepApart } from "../storage/database.ts";
import { appendToRecording, createRecording } from "../storage/recordings.ts";
import { Tape } from "../storage/tape.ts";
import type { StuckScript } from "./watchdog.ts";

const FLUSH_EVERY_MS = 1000;

/** The worker's first message. The rest belong to the transport, but for a `RoomNote`. */
export interface RoomOrder {
  readonly kernel: Uint8Array;
  readonly pack: Uint8Array;
  readonly bots: number;
  readonly seed: number;
  /** The id of the game, on an exported site. */
  readonly exported?: string;
  readonly stuck: readonly StuckScript[];
  readonly from?: { readonly save: Uint8Array; readonly player?: PlayerId };
}

/** The page says when the player has left, and the worker says why its recording has stopped, and what has failed. */
export interface RoomNote {
  readonly left?: true;
  readonly recordingStopped?: string;
  readonly fault?: string;
}

function report(report: RoomReport): void {
  if (report.kind === "fault") postMessage({ fault: report.message } satisfies RoomNote);
}

/** Vite reports a failed import to `window`, so the error itself says only that a worker has none. */
function fetchScripts(): Promise<typeof import("./room-scripts.ts")> {
  return import("./room-scripts.ts").catch((cause: unknown) => {
    throw new Error("the code that runs its scripts could not be loaded", { cause });
  });
}

async function host(order: RoomOrder, transport: Transport): Promise<void> {
  const [kernel, pack, clock] = [await loadKernel(order.kernel), decodePack(order.pack), systemClock<number>(self)];
  const addScripts = pack.needsScripts && (await (await fetchScripts()).prepareScripts(pack, order.stuck));
  keepApart(order.exported);
  let recording: number | undefined;
  const store = async (chunks: Uint8Array[]): Promise<void> => {
    const seconds = Math.max(0, match.simulation.tick - firstTick) / ticksPerSecond(pack);
    await appendToRecording((recording ??= await createRecording(pack.title)), chunks, seconds);
  };
  const tape = new Tape(store, (recordingStopped) => postMessage({ recordingStopped } satisfies RoomNote));
  const record = (bytes: Uint8Array): void => tape.write(bytes);
  const { match } = hostLocalRoom({ ...order, kernel, pack, transport, clock, record, report: addScripts && report });
  addScripts?.(match);
  const firstTick = match.simulation.tick;
  setInterval(() => void tape.flush(), FLUSH_EVERY_MS);
  addEventListener("message", ({ data }: MessageEvent<RoomNote>) => {
    // The room hears of the leaving a moment later, and then writes its last record.
    if (data.left) setTimeout(() => void tape.flush().then(() => close()));
  });
}

function start({ data }: MessageEvent<RoomOrder>): void {
  // The chunk with Lua imports this file. In a browser that then runs it again, that copy's first message is no order.
  if (!data.kernel) return;
  const transport = portTransport(self);
  host(data, transport).catch((error: Error) => transport.close(error.message));
}

addEventListener("message", start, { once: true });
