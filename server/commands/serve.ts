import { Command } from "commander";
import { builtClient, type ClientSource } from "../hosting/client.ts";
import { withHostingFlags, type HostingFlags } from "../hosting/flags.ts";
import { launch, serveUntilStopped } from "../hosting/launch.ts";
import { bundledPacks, loadPacks } from "../packs/load.ts";

export function serveCommand(client: ClientSource = builtClient): Command {
  return withHostingFlags(new Command("serve"))
    .description("serve the client, and one room for each pack")
    .argument("[PACK...]", "folders, or names of bundled games (default: every bundled game)")
    .action(async (names: string[], flags: HostingFlags) => {
      const packs = await loadPacks(names.length > 0 ? names : await bundledPacks(), { mods: flags.mod });
      await serveUntilStopped(await launch(flags, { packs, client }));
    });
}
