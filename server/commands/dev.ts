import { once } from "node:events";
import { Command } from "commander";
import { botsOption, modOption, pluginOption, portOption } from "../cli/options.ts";
import { endWithCommand } from "../cli/run.ts";
import { DevServer, type DevOptions } from "../dev/dev-server.ts";
import { isSound, readRevision, type SoundRevision } from "../dev/revision.ts";
import { describeLinks, printNotice } from "../dev/terminal.ts";
import { waitForMend } from "../dev/waiting.ts";
import { watchFolders } from "../dev/watch.ts";
import { reasonOf } from "../files/faults.ts";
import { modeOption, type HostingFlags } from "../hosting/flags.ts";
import { newToken } from "../hosting/tokens.ts";
import { installedKernel } from "../installation.ts";
import { packFolder } from "../packs/load.ts";
import { readMods } from "../packs/mods.ts";
import { loadPlugins } from "../plugins/load.ts";

type DevFlags = Pick<HostingFlags, "port" | "host" | "mode" | "mod" | "plugin" | "record" | "bots">;

export function devCommand(): Command {
  return new Command("dev")
    .description("serve one game with hot reload, an inspector and an editor")
    .argument("<PACK>", "a folder, or the name of a bundled game")
    .addOption(portOption())
    .option("--host <H>", "the address to listen on; 0.0.0.0 lets friends on your network join", "127.0.0.1")
    .addOption(modeOption(["lockstep", "replicated"]))
    .addOption(modOption())
    .addOption(pluginOption())
    .addOption(botsOption("how many of the pack's bots play"))
    .option("--record <DIR>", "write a replay into this folder, with every reload and edit")
    .action(develop);
}

async function develop(name: string, { port, host, mode, mod = [], plugin, record, bots }: DevFlags): Promise<void> {
  const folders = [await packFolder(name), ...mod];
  // A mod's folder that is not there is a mistake in the command, which no edit would mend.
  await readMods(mod);
  const [kernel, plugins] = [await installedKernel(), await loadPlugins(plugin)];
  const options = { kernel, plugins, port, host, mode, bots, recordings: record, key: newToken() };
  // chokidar reopens a closed watcher if its folder has just been deleted.
  endWithCommand();
  const stopping = new AbortController();
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
  const first = await readRevision(folders);
  const start = isSound(first) ? { revision: first, port } : await waitForMend(first, options, stopping.signal);
  if (start) await serve(start.revision, { ...options, port: start.port }, stopping.signal);
  else process.exitCode = 1;
}

async function serve(first: SoundRevision, options: DevOptions, stopped: AbortSignal): Promise<void> {
  const server = await DevServer.start(first, options);
  const stopWatching = await watchFolders(
    first.folders,
    () => void server.refresh(),
    (error) => printNotice({ text: `Some changes may go unnoticed: ${reasonOf(error)}` }),
  );
  console.log(describeLinks(server.url, options.key, first.pack.id).join("\n"));
  // A file may have been saved between the first reading and the watching.
  await server.refresh();
  if (!stopped.aborted) await once(stopped, "abort");
  await stopWatching();
  await server.close();
}
