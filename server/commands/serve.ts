import { Command, InvalidArgumentError, Option } from "commander";
import { pino } from "pino";
import type { Guards } from "../../host/net/guards.ts";
import { plainText } from "../../host/net/plain-text.ts";
import { MODES, type Mode } from "../../host/net/protocol.ts";
import { DEFAULT_GRACE_MS } from "../../host/room/occupants.ts";
import { MAX_NAME_BYTES } from "../../host/simulation/commands.ts";
import { botsOption, portOption, wholeNumber } from "../cli/options.ts";
import { builtClient, type ClientSource } from "../hosting/client.ts";
import { newToken } from "../hosting/rooms.ts";
import { startServer } from "../hosting/server.ts";
import { installedKernel } from "../installation.ts";
import { bundledPacks, loadPack } from "../packs/load.ts";

type Limits = Partial<Guards> & { readonly connectionsPerAddress?: number };

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly mode: Mode;
  readonly bots: number;
  readonly location?: string;
  readonly record?: string;
  readonly grace: number;
  readonly seats?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly guard?: Limits;
}

/** The least of each that an honest client can live with, and the most that makes sense. */
const GUARD_RANGES: Readonly<Record<keyof Limits, readonly [number, number]>> = {
  messageBytes: [1024, 1 << 24],
  messagesPerSecond: [40, 100_000],
  helloTimeoutMs: [100, 3_600_000],
  heartbeatTimeoutMs: [1000, 3_600_000],
  unreadBytes: [1024, 1 << 30],
  checkpointsPerMinute: [1, 6000],
  connectionsPerAddress: [1, 1_000_000],
};

export function serveCommand(client: ClientSource = builtClient): Command {
  return new Command("serve")
    .description("serve the client, and one room for each pack")
    .argument("[PACK...]", "folders, or names of bundled games (default: every bundled game)")
    .addOption(portOption())
    .option("--host <H>", "the address to listen on", "127.0.0.1")
    .addOption(new Option("--mode <M>", "how players share the game").choices(MODES).default("lockstep"))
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
    .option("--guard <NAME=N>", `set one of ${Object.keys(GUARD_RANGES).join(", ")}; repeatable`, parseGuard)
    .action((names: string[], options: ServeOptions) => serve(names, options, client));
}

async function serve(names: string[], options: ServeOptions, client: ClientSource): Promise<void> {
  const packs = await Promise.all((names.length > 0 ? names : await bundledPacks()).map((name) => loadPack(name)));
  const log = pino({ base: undefined }, process.stderr);
  const { connectionsPerAddress, ...guards } = options.guard ?? {};
  const seats = options.seats?.map((name) => ({ name, token: newToken() }));
  const admission = {
    guards,
    connectionsPerAddress,
    origins: options.allowOrigin,
    seats,
    graceMs: options.grace * 1000,
  };
  const hosting = { kernel: await installedKernel(), packs, client, log, recordings: options.record };
  const server = await startServer({ ...options, ...admission, ...hosting });
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(`Lockstride is running at ${server.url}`);
  for (const room of server.rooms.keys()) {
    for (const { name, token } of seats ?? []) {
      console.log(`${name}: ${server.url}?${new URLSearchParams({ room, token }).toString()}`);
    }
  }
  await stopped;
  await server.close();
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

function parseGuard(text: string, earlier: Limits = {}): Limits {
  const [, name = "", value = ""] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (!Object.hasOwn(GUARD_RANGES, name)) {
    throw new InvalidArgumentError(`It must be NAME=N, where NAME is one of ${Object.keys(GUARD_RANGES).join(", ")}.`);
  }
  return { ...earlier, [name]: wholeNumber(...GUARD_RANGES[name as keyof Limits])(value) };
}
