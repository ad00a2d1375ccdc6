import { Command, Option } from "commander";
import { pino } from "pino";
import { botsOption, portOption } from "../cli/options.ts";
import { builtClient, type ClientSource } from "../hosting/client.ts";
import { startServer } from "../hosting/server.ts";
import { installedKernel } from "../installation.ts";
import { bundledPacks, loadPack } from "../packs/load.ts";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly bots: number;
  readonly location?: string;
}

export function serveCommand(client: ClientSource = builtClient): Command {
  return new Command("serve")
    .description("serve the client, and one room for each pack")
    .argument("[PACK...]", "folders, or names of bundled games (default: every bundled game)")
    .addOption(portOption())
    .option("--host <H>", "the address to listen on", "127.0.0.1")
    .addOption(new Option("--mode <M>", "how players share the game").choices(["lockstep"]).default("lockstep"))
    .addOption(botsOption("how many of the pack's bots play in each room"))
    .option("--location <ID>", "keep this location running with no players in it")
    .action((names: string[], options: ServeOptions) => serve(names, options, client));
}

async function serve(names: string[], options: ServeOptions, client: ClientSource): Promise<void> {
  const packs = await Promise.all((names.length > 0 ? names : await bundledPacks()).map((name) => loadPack(name)));
  const log = pino({ base: undefined }, process.stderr);
  const server = await startServer({ ...options, kernel: await installedKernel(), packs, client, log });
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(`Lockstride is running at ${server.url}`);
  await stopped;
  await server.close();
}
