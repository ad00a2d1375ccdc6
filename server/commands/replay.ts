import { Command } from "commander";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";
import { jsonOption, repeated, wholeNumber } from "../cli/options.ts";
import { oneLine, printResult, type OutputOptions } from "../cli/output.ts";
import { installedKernel } from "../installation.ts";
import { bundledFolders, loadPack } from "../packs/load.ts";
import type { ReplayResult } from "../replays/messages.ts";
import { runReplay } from "../replays/sandbox.ts";
import { DEFAULT_STALL_SECONDS, type TimeLimits } from "../replays/watchdog.ts";

interface ReplayOptions extends OutputOptions, TimeLimits {
  readonly seek?: number;
  readonly pack?: readonly string[];
}

export function replayCommand(): Command {
  const seconds = wholeNumber(1, 2 ** 30);
  return new Command("replay")
    .description("verify a replay to its end, and say whether its outcome is proven")
    .argument("<FILE>", "a replay")
    .option("--seek <TICK>", "go to this tick instead, from the checkpoint before it", wholeNumber(0, 2 ** 30))
    .option("--pack <DIR>", "trust this pack as well as the bundled games; repeatable", repeated)
    .option("--stall <S>", "end a kernel that finishes no tick in this many seconds", seconds, DEFAULT_STALL_SECONDS)
    .option("--timeout <S>", "end it after this many seconds (default: 60, plus 0.25 a tick, up to 6 hours)", seconds)
    .addOption(jsonOption())
    .action(replay);
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const packs = [...(await soundGames()), ...(await Promise.all((options.pack ?? []).map((pack) => loadPack(pack))))];
  const trusted = {
    kernelFingerprint: (await installedKernel()).fingerprint,
    packFingerprints: packs.map(({ fingerprint }) => fingerprint),
  };
  const result = await runReplay({ path, trusted, seek: options.seek }, options);
  printResult(options, result, describe(result).map(oneLine));
}

/** A replay carries its own pack, so a bundled game that is being edited only goes untrusted. */
async function soundGames(): Promise<CompiledPack[]> {
  const games = (await bundledFolders()).map((folder) =>
    loadPack(folder).catch((error: unknown) => {
      if (!(error instanceof PackError)) throw error;
      console.error(oneLine(`Warning: ${folder} does not compile, so no replay of it can be proven`));
      return [];
    }),
  );
  return (await Promise.all(games)).flat();
}

function describe({ game, tick, hash, seed, variables, players, proven, doubts, endReason }: ReplayResult): string[] {
  const listed = (values: Readonly<Record<string, number>>): string =>
    Object.entries(values)
      .map(([name, value]) => `${name} ${value}`)
      .join(", ") || "no variables";
  return [
    `Tick ${tick}, hash ${hash}`,
    `Game ${JSON.stringify(game)}, seed ${seed}: ${listed(variables)}`,
    ...players.map(({ id, name, variables }) => `Player ${id}, ${JSON.stringify(name)}: ${listed(variables)}`),
    endReason === undefined
      ? "The recording was cut short, and plays up to its last whole tick"
      : `The recording ended with the words ${JSON.stringify(endReason)}`,
    proven ? "The outcome is proven" : `The outcome is not proven: ${doubts.join("; ")}`,
  ];
}
