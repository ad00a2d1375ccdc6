import { pino } from "pino";
import { z } from "zod";
import type { Plugin, PluginFailure } from "../../host/library/plugin.ts";
import type { Pack } from "../../host/library/views.ts";
import { MODES } from "../../host/net/protocol.ts";
import { builtClient } from "../hosting/client.ts";
import { startServer as startHosting, type GameServer } from "../hosting/server.ts";
import { installedKernel } from "../installation.ts";
import { addPlugins, checkPluginsFit } from "../plugins/rooms.ts";
import { checked, countArgument, packArgument, pluginArguments } from "./arguments.ts";

export interface ServerOptions {
  /** Each gets a room, whose id is the pack's. */
  readonly packs: readonly Pack[];
  /** 8080 by default. Zero takes any that is free. */
  readonly port?: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** By default each pack's own, or "lockstep". */
  readonly mode?: "lockstep" | "relay" | "replicated";
  /** How many of the pack's own bots play in each room. */
  readonly bots?: number;
  /** How many more rooms players may create. 16 by default. */
  readonly maxRooms?: number;
  /** The other sites whose pages may connect, or "*" for any. */
  readonly allowOrigins?: readonly string[];
  /** A folder that gets a replay of each room. */
  readonly record?: string;
  /** For the JSON lines on standard error. "warn" by default. */
  readonly logLevel?: "info" | "warn" | "silent";
  /** They run in every room. */
  readonly plugins?: readonly Plugin[];
  /** Called as well as the failure being logged. */
  readonly onPluginFailure?: (failure: PluginFailure, room: string) => void;
}

export interface Server {
  /** Where people play. It ends in a slash. */
  readonly url: string;
  rooms(): RoomSummary[];
  /** Tells the players why they are leaving, and frees the port. */
  close(): Promise<void>;
}

export interface RoomSummary {
  readonly id: string;
  readonly game: string;
  readonly tick: number;
  readonly players: number;
}

const origin = z.union([z.literal("*"), z.url({ protocol: /^https?$/ })]);

const schema = z.strictObject({
  packs: z.array(packArgument).min(1),
  port: countArgument.max(65535).default(8080),
  host: z.string().default("127.0.0.1"),
  mode: z.enum(MODES).optional(),
  bots: countArgument.default(0),
  maxRooms: countArgument.optional(),
  allowOrigins: z.array(origin).default([]),
  record: z.string().optional(),
  logLevel: z.enum(["info", "warn", "silent"]).default("warn"),
  ...pluginArguments,
});

/** Starts what `lockstride serve` does: the rooms, their sockets and the client. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { allowOrigins, record, logLevel, plugins, onPluginFailure, ...own } = checked("startServer", schema, options);
  checkPluginsFit(own.mode, plugins);
  const log = pino({ base: undefined, level: logLevel }, process.stderr);
  const origins = allowOrigins.map((text) => (text === "*" ? text : new URL(text).origin));
  const server = await startHosting({
    ...own,
    origins,
    log,
    recordings: record,
    kernel: await installedKernel(),
    client: builtClient,
    opened: (room, id) =>
      addPlugins(room, plugins, log.child({ room: id }), (failure) => onPluginFailure?.(failure, id)),
  });
  return { url: server.url, rooms: () => summarise(server), close: () => server.close() };
}

function summarise({ rooms }: GameServer): RoomSummary[] {
  return [...rooms]
    .filter(([, room]) => room.ended === undefined)
    .map(([id, { pack, tick, playerCount }]) => ({ id, game: pack.id, tick, players: playerCount }));
}
