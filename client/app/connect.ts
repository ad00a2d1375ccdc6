import { signal as observable } from "@preact/signals";
import kernelUrl from "../../dist/kernel.wasm?url";
import type { Game } from "../../host/game/game.ts";
import { joinGame, type JoinOptions } from "../../host/game/join.ts";
import { loadKernel } from "../../host/kernel/kernel.ts";
import { systemClock } from "../../host/net/clock.ts";
import { delayedTransport, type NetworkConditions } from "../../host/net/delayed.ts";
import { portTransport, socketTransport, type Transport } from "../../host/net/transport.ts";
import { withCredential } from "../identity/credential.ts";
import { networkTrial, settings } from "../settings/settings.ts";
import { download, type Transfer } from "./download.ts";
import { exported } from "./exported.ts";
import { showToast } from "./messages.ts";
import { joinersPack, singlePlayersPack } from "./packs.ts";
import { resumeOrStart } from "./resume.ts";
import type { RoomNote, RoomOrder } from "./room.worker.ts";
import roomWorkerUrl from "./room.worker.ts?worker&url";
import type { Destination, RoomVisit } from "./route.ts";
import { keepToken, reclaimToken } from "./seat.ts";
import { openSocket } from "./server.ts";
import { stuckScripts, watchScripts } from "./watchdog.ts";

/** How long a room that has been left has to store the end of its recording. */
const LAST_WRITE_MS = 3000;

export type AloneOrder = Omit<RoomOrder, "kernel" | "seed" | "stuck">;

/** Set when a script has got stuck and its room has been ended. The order starts one from the last checkpoint. */
export const stalled = observable<{ readonly script: string; readonly order: AloneOrder } | undefined>(undefined);

type Joining = Pick<JoinOptions, "kernel" | "clock" | "name" | "pack" | "credential">;

/** Read at each message, so that a change in the settings applies at once. */
const conditions: NetworkConditions = {
  jitterMs: 0,
  get latencyMs() {
    return networkTrial.peek().latencyMs;
  },
  get dropEveryMs() {
    return networkTrial.peek().dropEverySeconds * 1000;
  },
};

/** Joins a game, and leaves it when the signal aborts. If it cannot, it rejects with a reason for the player. */
export async function connect(destination: Destination, name: string, transfer: Required<Transfer>): Promise<Game> {
  const { signal } = transfer;
  if ("game" in destination) {
    const order = { pack: await singlePlayersPack(destination.game, transfer), bots: destination.bots };
    return resumeOrStart(order.pack, (from) => connectAlone({ ...order, from }, name, signal));
  }
  if (exported) throw new Error("this site is for one player, and has no rooms");
  const [joining, pack] = await Promise.all([prepare(name), joinersPack(destination.room, transfer)]);
  signal.throwIfAborted();
  return withCredential(signal, (credential) => joinRoom(destination, { ...joining, pack, credential }, signal));
}

/** Starts single player, always on this build's kernel. */
export async function connectAlone(order: AloneOrder, name: string, signal: AbortSignal): Promise<Game> {
  const joining = await prepare(name);
  const connect = (): Transport =>
    startWorker({ ...order, kernel: joining.kernel.binary, exported: exported?.id }, signal);
  const game = await joinGame({ ...joining, connect });
  whenAborted(signal, () => game.leave());
  return game;
}

export function playerName(): string {
  return settings.peek().name.trim() || `Player ${100 + Math.floor(Math.random() * 900)}`;
}

async function prepare(name: string): Promise<Joining> {
  return { kernel: await loadKernel(await download(kernelUrl, "kernel")), clock: systemClock<number>(window), name };
}

async function joinRoom({ room, spectate, token }: RoomVisit, joining: Joining, signal: AbortSignal): Promise<Game> {
  const game = await joinGame({
    ...joining,
    room,
    spectate,
    token: spectate ? undefined : (token ?? (await reclaimToken(room))),
    predict: networkTrial.peek().predict,
    connect: (url) => delayedTransport(socketTransport(openSocket(url)), joining.clock, conditions),
  });
  whenAborted(signal, () => game.leave());
  if (game.token && !signal.aborted) keepToken(room, game.token, signal);
  return game;
}

function startWorker(order: Omit<RoomOrder, "seed" | "stuck">, signal: AbortSignal): Transport {
  const worker = new Worker(roomWorkerUrl, { type: "module" });
  worker.postMessage({
    ...order,
    stuck: stuckScripts,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  } satisfies RoomOrder);
  // A worker that has failed cannot close its end of the transport, so that is done for it.
  const stop = (reason: string): void =>
    void worker.dispatchEvent(new MessageEvent("message", { data: `the room has stopped: ${reason}` }));
  worker.addEventListener("error", ({ message }) => stop(message || "it did not load"));
  watchScripts(worker, ({ path }, save) => {
    stop(`the script ${path} got stuck`);
    const from = save ? { save, player: order.from?.player } : order.from;
    if (!signal.aborted) stalled.value = { script: path, order: { ...order, from } };
  });
  worker.addEventListener("message", ({ data: { recordingStopped, fault } }: MessageEvent<RoomNote>) => {
    if (recordingStopped) showToast(`The recording has stopped: ${recordingStopped}.`);
    if (!fault) return;
    showToast(fault);
    console.warn(fault);
  });
  // After the game has told the room that it is leaving.
  whenAborted(signal, () => setTimeout(() => retire(worker)));
  return portTransport(worker);
}

function retire(worker: Worker): void {
  worker.postMessage({ left: true } satisfies RoomNote);
  setTimeout(() => worker.terminate(), LAST_WRITE_MS);
}

function whenAborted(signal: AbortSignal, callback: () => void): void {
  if (signal.aborted) callback();
  else signal.addEventListener("abort", callback);
}
