// Where a game that says `persistent` is kept when no flag names a database.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { DataUnavailable, UserError } from "../cli/errors.ts";
import type { Persistence } from "../cluster/open.ts";
import { attempt } from "../files/faults.ts";

/** It is hidden, so it is no part of a pack in the same folder. */
export const DEFAULT_DATA = ".lockstride-data";

export interface DefaultData {
  readonly persistence?: Persistence;
  /** The ids of the only games that it is for. */
  readonly storedGames?: ReadonlySet<string>;
  /** For the operator. */
  readonly notice?: string;
}

/** A folder that is taken or cannot be written stops no server, since nobody asked for it. A bad database does. */
export async function openDefaultData(
  packs: readonly CompiledPack[],
  open: (folder: string) => Promise<Persistence>,
): Promise<DefaultData> {
  const games = packs.filter(({ persistent }) => persistent).map(({ id }) => id);
  if (games.length === 0) return {};
  const [folder, names] = [resolve(process.env.LOCKSTRIDE_DATA || DEFAULT_DATA), games.join(", ")];
  const isNew = !existsSync(folder);
  try {
    const persistence = await open(folder);
    if (isNew) attempt(`write in ${folder}`, () => writeFileSync(join(folder, ".gitignore"), "*\n"));
    return { persistence, storedGames: new Set(games), notice: `Keeping ${names} in ${folder}` };
  } catch (error) {
    if (error instanceof DataUnavailable) return { notice: `NOT keeping ${names}: ${error.message}` };
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${error.message}\nThe data of ${names} is in ${folder}; --no-data serves without it`);
  }
}
