// Each game has two playthroughs in plays/: `before` leads up to what is stored, and `after` goes on from it.
import { readFileSync } from "node:fs";
import { compilePack } from "../../../host/pack/compile.ts";
import { PackError } from "../../../host/pack/errors.ts";
import { Play } from "../../../host/playthrough/play.ts";
import { playthroughFiles, readPlaythroughs, type Playthrough } from "../../../host/playthrough/read.ts";
import type { Match } from "../../../host/room/match.ts";
import type { Seat } from "../../../host/room/seats.ts";
import { installedKernel, installedPath } from "../../../server/installation.ts";
import { readFolder } from "../../../server/packs/folder.ts";
import { addPrintingScripts, runtimeFor } from "../../../server/scripts/runtime.ts";

export const FOLDER = installedPath("test/corpus/games");

/** A bundled game as it is today. */
export async function bundled(name: string) {
  const files = await readFolder(installedPath(`content/${name}`));
  const { pack, source, errors } = compilePack(files);
  if (!pack || !source) throw new PackError(errors);
  const kernel = await installedKernel();
  const own = readFileSync(`${FOLDER}/plays/${name}.yaml`);
  const all = readPlaythroughs(
    { pack, source, schema: kernel.schema },
    new Map([...playthroughFiles(files), [`plays/${name}.yaml`, own]]),
  );
  const [before, after] = ["before", "after"].map((wanted) => all.find(({ name }) => name === wanted)!);
  return { game: { kernel, pack }, before, after };
}

export async function addScripts(match: Match): Promise<void> {
  addPrintingScripts(match, await runtimeFor(match.pack));
}

/** Plays the steps as somebody who is in the game already. It throws at the first that fails. */
export function perform(match: Match, { name, player }: Seat, playthrough: Playthrough): void {
  const play = new Play(match, playthrough.watched, playthrough.aliases);
  play.speakFor(name, player);
  for (const { action, player, site } of playthrough.steps()) {
    try {
      action(play, player);
    } catch (cause) {
      throw new Error(`${site.position.file}:${site.position.line}: ${(cause as Error).message}`, { cause });
    }
  }
}
