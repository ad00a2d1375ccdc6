import { Command } from "commander";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { builtClient, type ClientSource } from "../hosting/client.ts";
import { withHostingFlags, type HostingFlags } from "../hosting/flags.ts";
import { launch, serveUntilStopped } from "../hosting/launch.ts";
import { bundledPacks, loadPacks } from "../packs/load.ts";

export function serveCommand(client: ClientSource = builtClient): Command {
  return withHostingFlags(new Command("serve"))
    .description("serve the client, and one room for each pack")
    .argument("[PACK...]", "folders, or names of bundled games (default: every bundled game)")
    .action(async (names: string[], flags: HostingFlags) => {
      const loaded = await loadPacks(names.length > 0 ? names : await bundledPacks(), { mods: flags.mod });
      const packs = names.length === 0 && flags.mode === "relay" ? fitToRelay(loaded) : loaded;
      await serveUntilStopped(await launch(flags, { packs, client }));
    });
}

function fitToRelay(packs: readonly CompiledPack[]): CompiledPack[] {
  for (const { id } of packs.filter(({ needsScripts }) => needsScripts)) {
    console.error(`Skipping "${id}": it has Lua scripts, which a relay room cannot run.`);
  }
  return packs.filter(({ needsScripts }) => !needsScripts);
}
