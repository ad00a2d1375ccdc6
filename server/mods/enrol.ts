// What a server's command line does to the registry, as it starts.
import type { ModListing } from "../../host/accounts/mods.ts";
import { PackError } from "../../host/pack/errors.ts";
import type { ModFiles } from "../../host/pack/source/files.ts";
import type { Capability } from "../../host/scripts/capabilities.ts";
import { UserError } from "../cli/errors.ts";
import { manifestOf } from "../packs/mods.ts";
import type { Storage } from "../storage/storage.ts";
import type { Grants, ModFlags } from "./flags.ts";
import { mirrorFiles } from "./mirror.ts";
import { forgetMod, listMods, modsOf, registerMod, setGrant } from "./registry.ts";
import type { Workshop } from "./workshop.ts";

const ACTOR = "command line";

/** Of a mod that has compiled. */
export function describeMod(mod: ModFiles): Pick<ModListing, "game" | "id" | "wants"> {
  const { game, id, wants = [] } = manifestOf(mod);
  return { game: String(game), id: String(id), wants: wants as Capability[] };
}

export function checkGrants(grants: Grants, ids: readonly string[]): void {
  const unknown = [...grants.keys()].find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new UserError(`--grant names "${unknown}", and the mods are: ${ids.join(", ") || "none"}`);
}

/** Throws a `UserError`, and then the registry is as it was. */
export async function enrol(
  storage: Storage,
  workshop: Workshop,
  given: readonly ModFiles[],
  flags: ModFlags,
): Promise<void> {
  const { grant = new Map<string, Capability[]>(), forgetMod: forgotten = [] } = flags;
  const known = await listMods(storage.db);
  const mods = known.filter(({ id }) => !forgotten.includes(id));
  const fresh: ModListing[] = [];
  for (const files of given) {
    const mod = { granted: [], rooms: [], ...describeMod(files), hash: await mirrorFiles(storage, files.files) };
    const at = mods.findIndex(({ game, id }) => game === mod.game && id === mod.id);
    if (at < 0) mods.push(mod);
    else mods[at] = { ...mods[at], hash: mod.hash };
    fresh.push(mod);
  }
  checkGrants(
    grant,
    mods.map(({ id }) => id),
  );
  for (const game of new Set(fresh.map((mod) => mod.game)))
    await workshop.pack(game, modsOf(mods, { id: game, game })).catch(explain);
  await storage.db.transaction().execute(async (db) => {
    for (const mod of known) if (forgotten.includes(mod.id)) await forgetMod(db, mod, ACTOR);
    for (const mod of fresh) await registerMod(db, mod, ACTOR);
    for (const mod of mods)
      for (const capability of grant.get(mod.id) ?? []) await setGrant(db, mod, capability, true, ACTOR, true);
  });
}

export function explain(error: unknown): never {
  if (!(error instanceof PackError)) throw error;
  throw new UserError(
    `the game and the mods in the registry do not compile together; --forget-mod takes one out\n${error.message}`,
  );
}
