// From a command's options to a server that runs until it is told to stop.
import { pino, type Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { UserError } from "../cli/errors.ts";
import type { Persistence } from "../cluster/open.ts";
import { installedKernel } from "../installation.ts";
import { ThreadPool } from "../threads/pool.ts";
import { networkUrls } from "./addresses.ts";
import type { ClientSource } from "./client.ts";
import { openDefaultData, type DefaultData } from "./default-data.ts";
import type { Extension } from "./extension.ts";
import type { HostingFlags } from "./flags.ts";
import { startServer, type GameServer, type ServerOptions } from "./server.ts";
import { newToken } from "./tokens.ts";

export interface Launch {
  readonly loadPacks: () => Promise<readonly CompiledPack[]>;
  readonly client: ClientSource;
  readonly extensions: readonly Extension[];
}

/** Resolves after Ctrl-C, once everything is stored. */
export async function serveUntilStopped(flags: HostingFlags, { loadPacks, client, extensions }: Launch): Promise<void> {
  const [kernel, log] = [await installedKernel(), pino({ base: undefined }, process.stderr)];
  const { connectionsPerAddress, roomsPerAddress, emptyRoomMs, keptRooms, leaseMs, threadStallMs, ...guards } =
    flags.guard ?? {};
  const { mode, bots, location, threads, plugin: pluginFiles = [] } = flags;
  const seats = flags.seats?.map((name) => ({ name, token: newToken() }));
  const settings = { mode, bots, location, seats, graceMs: flags.grace * 1000, recordings: flags.record };
  const runner = new ThreadPool({ kernelBinary: kernel.binary, settings, pluginFiles, log, threads, threadStallMs });
  let persistence: Persistence | undefined;
  try {
    const packs = await loadPacks();
    const { storedGames, notice, ...opened } = await persistenceFor(flags, packs, kernel, log);
    persistence = opened.persistence;
    const { storage, outboxEvents } = persistence ?? {};
    const limits = { guards, connectionsPerAddress, roomsPerAddress, emptyRoomMs, keptRooms, leaseMs };
    const others = { origins: flags.allowOrigin, servers: flags.listServer };
    const extend = extensions.map((extension) => extension.start.bind(extension, flags));
    const parts = { kernel, packs, log, client, runner, storage, storedGames, outboxEvents, extend };
    const options = { ...flags, ...settings, ...limits, ...others, ...parts };
    await announceUntilStopped(await startServer(options), options, notice);
  } finally {
    await Promise.all([runner.close(), persistence?.close()]);
  }
}

async function persistenceFor(
  flags: HostingFlags,
  packs: readonly CompiledPack[],
  kernel: Kernel,
  log: Logger,
): Promise<DefaultData> {
  const { data, webhook, webhookEvents } = flags;
  // The environment keeps a password out of the list of processes.
  const database = flags.database ?? (data === undefined ? process.env.LOCKSTRIDE_DATABASE || undefined : undefined);
  if (webhookEvents !== undefined && webhook === undefined) throw new UserError("--webhook-events needs --webhook");
  const open = async (place: Partial<HostingFlags>): Promise<Persistence> =>
    (await import("../cluster/open.ts")).openPersistence({ ...flags, ...place }, kernel, log);
  if (typeof data === "string" || database !== undefined) return { persistence: await open({ database }) };
  if (webhook !== undefined) throw new UserError("--webhook needs --data or --database, where its events wait");
  return data === false || flags.mode === "relay" ? {} : openDefaultData(packs, (folder) => open({ data: folder }));
}

async function announceUntilStopped(
  server: GameServer,
  { host, packs, seats = [] }: ServerOptions,
  notice?: string,
): Promise<void> {
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(`Lockstride is running at ${server.url}`);
  for (const url of networkUrls(host, Number(new URL(server.url).port || 80))) {
    console.log(`Others on your network can open ${url}`);
  }
  if (notice !== undefined) console.log(notice);
  for (const { id: room } of packs) {
    for (const { name, token } of seats) {
      console.log(`${name}: ${server.url}?${new URLSearchParams({ room, token }).toString()}`);
    }
  }
  await stopped;
  await server.close();
  if (server.hasLostChanges())
    throw new UserError("the database did not take the last changes to every room, so those are lost");
}
