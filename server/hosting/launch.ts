// From a command's options to a server that runs until it is told to stop.
import { pino, type Logger } from "pino";
import { installedKernel } from "../installation.ts";
import { loadPlugins } from "../plugins/load.ts";
import { networkUrls } from "./addresses.ts";
import { builtClient } from "./client.ts";
import type { HostingFlags } from "./flags.ts";
import { newToken } from "./rooms.ts";
import { startServer, type GameServer, type ServerOptions } from "./server.ts";

export interface Launched extends GameServer {
  readonly log: Logger;
  readonly networkUrls: readonly string[];
  readonly seats: ServerOptions["seats"];
}

/** `own` is what the command decides for itself, and it wins over the flags. */
export async function launch(
  flags: HostingFlags,
  own: Pick<ServerOptions, "packs"> & Partial<ServerOptions>,
): Promise<Launched> {
  const log = own.log ?? pino({ base: undefined }, process.stderr);
  const { connectionsPerAddress, roomsPerAddress, emptyRoomMs, ...guards } = flags.guard ?? {};
  const seats = flags.seats?.map((name) => ({ name, token: newToken() }));
  const admission = { guards, connectionsPerAddress, origins: flags.allowOrigin, seats, graceMs: flags.grace * 1000 };
  const hosting = { kernel: await installedKernel(), client: builtClient, log, recordings: flags.record };
  const browsing = { roomsPerAddress, emptyRoomMs, servers: flags.listServer };
  const plugins = own.plugins ?? (await loadPlugins(flags.plugin));
  const server = await startServer({ ...flags, plugins, ...admission, ...hosting, ...browsing, ...own });
  return { ...server, log, seats, networkUrls: networkUrls(flags.host, Number(new URL(server.url).port || 80)) };
}

/** Prints where the server is, and closes it on Ctrl-C. */
export async function serveUntilStopped(server: Launched): Promise<void> {
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(`Lockstride is running at ${server.url}`);
  for (const url of server.networkUrls) console.log(`Others on your network can open ${url}`);
  for (const room of server.rooms.keys()) {
    for (const { name, token } of server.seats ?? []) {
      console.log(`${name}: ${server.url}?${new URLSearchParams({ room, token }).toString()}`);
    }
  }
  await stopped;
  await server.close();
}
