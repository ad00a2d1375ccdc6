import { Command } from "commander";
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
        {
          loadPacks: async () => loadPacks(names.length > 0 ? names : await bundledPacks(), { mods: flags.mod }),
          client,
          extensions: EXTENSIONS,
        },
      ),
    );
}
