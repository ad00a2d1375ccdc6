import kernelUrl from "../../dist/kernel.wasm?url";
import type { Game } from "../../host/game/game.ts";
import { joinGame } from "../../host/game/join.ts";
import { loadKernel } from "../../host/kernel/kernel.ts";
import { portTransport, socketTransport, type Transport } from "../../host/net/transport.ts";
import type { RoomOrder } from "./room.worker.ts";
import type { Destination } from "./route.ts";
import { download, downloadPack, openSocket } from "./server.ts";

/** Joins a game, and leaves it when `signal` aborts. If it cannot, it rejects with a reason for the player. */
export async function connect(destination: Destination, name: string, signal: AbortSignal): Promise<Game> {
  const binary = await download(kernelUrl, "kernel");
  const kernel = await loadKernel(binary);
  const room = "room" in destination ? destination.room : undefined;
  const transport =
    "room" in destination
      ? socketTransport(openSocket())
      : startWorker({ kernel: binary, pack: await downloadPack(destination.game), bots: destination.bots }, signal);
  whenAborted(signal, () => transport.close("the player left"));
  return joinGame({ kernel, transport, room, name, now: () => performance.now() });
}

function startWorker(order: Omit<RoomOrder, "seed">, signal: AbortSignal): Transport {
  const worker = new Worker(new URL("./room.worker.ts", import.meta.url), { type: "module" });
  worker.postMessage({ ...order, seed: crypto.getRandomValues(new Uint32Array(1))[0] } satisfies RoomOrder);
  // A worker that has failed cannot close its end of the transport, so that is done for it.
  worker.addEventListener("error", ({ message }) => {
    worker.dispatchEvent(
      new MessageEvent("message", { data: `the room has stopped: ${message || "it did not load"}` }),
    );
  });
  whenAborted(signal, () => worker.terminate());
  return portTransport(worker);
}

function whenAborted(signal: AbortSignal, callback: () => void): void {
  if (signal.aborted) callback();
  else signal.addEventListener("abort", callback);
}
