import { Command } from "commander";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { access } from "../admin/extension.ts";
import { builtClient, type ClientSource } from "../hosting/client.ts";
import type { Extension } from "../hosting/extension.ts";
import { withHostingFlags, type HostingFlags } from "../hosting/flags.ts";
import { serveUntilStopped } from "../hosting/launch.ts";
import { metrics } from "../metrics/extension.ts";
import { bundledPacks, loadPacks } from "../packs/load.ts";

const EXTENSIONS: readonly Extension[] = [access, metrics];

export function serveCommand(client: ClientSource = builtClient): Command {
  return EXTENSIONS.reduce((command, extension) => extension.flags(command), withHostingFlags(new Command("serve")))
    .description("serve the client, and one room for each pack")
    .argument("[PACK...]", "folders, or names of bundled games (default: every bundled game)")
    .action((names: string[], flags: HostingFlags) =>
      serveUntilStopped(
        { ...flags, packs: names },
        { loadPacks: () => packsToServe(names, flags), client, extensions: EXTENSIONS },
      ),
    );
}

async function packsToServe(names: readonly string[], { mod, mode }: HostingFlags): Promise<CompiledPack[]> {
  const packs = await loadPacks(names.length > 0 ? names : await bundledPacks(), { mods: mod });
  if (names.length > 0 || mode !== "relay") return packs;
  for (const { id } of packs.filter(({ needsScripts }) => needsScripts)) {
    console.error(`Skipping "${id}": it has Lua scripts, which a relay room cannot run.`);
  }
  return packs.filter(({ needsScripts }) => !needsScripts);
}
