// The entry of a thread of rooms.
import { parentPort, workerData } from "node:worker_threads";
import { loadKernel } from "../../host/kernel/kernel.ts";
import type { Plugin } from "../../host/library/plugin.ts";
import type { ThreadData } from "./messages.ts";
import { ThreadRooms } from "./thread-rooms.ts";

const data = workerData as ThreadData;

async function loadPlugins(): Promise<Plugin[] | Error> {
  if (data.pluginFiles.length === 0) return [];
  const loader = await import("../plugins/load.ts");
  return loader.loadPlugins(data.pluginFiles).catch((error: Error) => error);
}

new ThreadRooms(parentPort!, data, await loadKernel(data.kernelBinary), await loadPlugins());
