// The options of every command that starts a server.
import { InvalidArgumentError, Option, type Command } from "commander";
import type { Guards } from "../../host/net/guards.ts";
import { plainText } from "../../host/net/plain-text.ts";
import { MODES, type Mode } from "../../host/net/protocol.ts";
import { DEFAULT_GRACE_MS } from "../../host/room/occupants.ts";
import { MAX_NAME_BYTES } from "../../host/simulation/commands.ts";
import { botsOption, modOption, pluginOption, portOption, wholeNumber } from "../cli/options.ts";
import { DEFAULT_DATA } from "./default-data.ts";
import { MAX_ROOMS } from "./player-rooms.ts";

type ServerLimit =
  "connectionsPerAddress" | "roomsPerAddress" | "emptyRoomMs" | "keptRooms" | "leaseMs" | "threadStallMs";
type Limits = Partial<Guards & Record<ServerLimit, number>>;

export interface HostingFlags {
  /** As they were typed. None means every bundled game. */
  readonly packs: readonly string[];
  readonly port: number;
  readonly host: string;
  readonly mode?: Mode;
  readonly bots: number;
  readonly location?: string;
  readonly record?: string;
  readonly grace: number;
  readonly seats?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly mod?: readonly string[];
  readonly plugin?: readonly string[];
  readonly maxRooms: number;
  readonly listServer?: readonly string[];
  readonly guard?: Limits;
  readonly threads?: number;
  /** False turns off the default folder. */
  readonly data?: string | false;
  readonly database?: string;
  readonly url?: string;
  readonly webhook?: string;
  readonly webhookEvents?: string;
}

const MOST_ROOMS = 10_000;
const MOST_THREADS = 256;

/** The least of each that an honest client can live with, and the most that makes sense. */
const GUARD_RANGES: Readonly<Record<keyof Limits, readonly [number, number]>> = {
  messageBytes: [1024, 1 << 24],
  messagesPerSecond: [40, 100_000],
  helloTimeoutMs: [100, 3_600_000],
  heartbeatTimeoutMs: [1000, 3_600_000],
  unreadBytes: [1024, 1 << 30],
  checkpointsPerMinute: [1, 6000],
  connectionsPerAddress: [1, 1_000_000],
  roomsPerAddress: [1, MOST_ROOMS],
  emptyRoomMs: [1000, 86_400_000],
  keptRooms: [0, 1_000_000],
  leaseMs: [1000, 600_000],
  threadStallMs: [2000, 3_600_000],
};

export function modeOption(modes: readonly Mode[]): Option {
  return new Option("--mode <M>", "how players share the game (default: the pack's own, or lockstep)").choices(modes);
}

export function withHostingFlags(command: Command): Command {
  return command
    .addOption(portOption())
    .option("--host <H>", "the address to listen on", "127.0.0.1")
    .addOption(modeOption(MODES))
    .option("--data <DIR>", "keep worlds and characters in this folder, with SQLite")
    .option("--no-data", `keep nothing, not even a persistent game in ${DEFAULT_DATA} (or LOCKSTRIDE_DATA)`)
    .option(
      "--database <URL>",
      "keep them in PostgreSQL instead, which many processes can share (or LOCKSTRIDE_DATABASE)",
    )
    .option("--webhook <URL>", "post game events there, signed with LOCKSTRIDE_WEBHOOK_SECRET")
    .option("--webhook-events <KINDS>", "the events to post; commas between them")
    .option("--url <URL>", "where players reach this process, for the others to send them to", parseUrl)
    .option(
      "--threads <N>",
      "how many threads run rooms (default: one fewer than the cores)",
      wholeNumber(1, MOST_THREADS),
    )
    .addOption(modOption())
    .addOption(pluginOption())
    .addOption(botsOption("how many of the pack's bots play in each room"))
    .option("--record <DIR>", "write a replay of each room into this folder, as its match goes")
    .option("--location <ID>", "keep this location running with no players in it")
    .option(
      "--grace <S>",
      "seconds for which a dropped player's seat is held",
      wholeNumber(0, 86_400),
      DEFAULT_GRACE_MS / 1000,
    )
    .option("--seats <NAMES>", "only these may play, each by a link that is printed; commas between them", parseSeats)
    .option("--allow-origin <URL>", 'let pages of another site connect, or "*" for any; repeatable', parseOrigin)
    .option("--max-rooms <N>", "how many rooms players may create; 0 for none", wholeNumber(0, MOST_ROOMS), MAX_ROOMS)
    .option("--list-server <URL>", "show that server's rooms in the menu too; repeatable", parseServer)
    .option("--guard <NAME=N>", `set one of ${Object.keys(GUARD_RANGES).join(", ")}; repeatable`, parseGuard);
}

function parseSeats(text: string): string[] {
  const names = text.split(",").map((name) => plainText(name, MAX_NAME_BYTES));
  if (names.includes("") || new Set(names).size < names.length) {
    throw new InvalidArgumentError("It must be different names with commas between them, such as Ada,Bo.");
  }
  return names;
}

function parseOrigin(text: string, earlier: readonly string[] = []): string[] {
  if (text === "*") return [...earlier, text];
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError('It must be an origin such as https://example.com, or "*".');
}

function parseServer(text: string, earlier: readonly string[] = []): string[] {
  return [...new Set([...earlier, parseUrl(text)])];
}

function parseUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password) {
    throw new InvalidArgumentError("It must be a URL such as https://example.com/games/, with no user or password.");
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

function parseGuard(text: string, earlier: Limits = {}): Limits {
  const [, name = "", value = ""] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (!Object.hasOwn(GUARD_RANGES, name)) {
    throw new InvalidArgumentError(`It must be NAME=N, where NAME is one of ${Object.keys(GUARD_RANGES).join(", ")}.`);
  }
  return { ...earlier, [name]: wholeNumber(...GUARD_RANGES[name as keyof Limits])(value) };
}
