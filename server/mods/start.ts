import { withGrants } from "../../host/scripts/capabilities.ts";
import { UserError } from "../cli/errors.ts";
import type { Hosting, Services } from "../hosting/extension.ts";
import type { Endpoints } from "../identity/endpoints.ts";
import { readFolder } from "../packs/folder.ts";
import { bundledPacks, packFolder } from "../packs/load.ts";
import { readMods } from "../packs/mods.ts";
import { checkGrants, describeMod, enrol } from "./enrol.ts";
import type { Grants, ModFlags } from "./flags.ts";
import { modEndpoints } from "./routes.ts";
import { Steward } from "./steward.ts";
import { Workshop } from "./workshop.ts";

export interface ModServices extends Pick<Services, "packFor" | "refused" | "close"> {
  readonly endpoints: Endpoints;
}

/** Unless a flag asks for storage there is no registry, and the command line says all. Throws a `UserError`. */
export async function startMods(flags: ModFlags, hosting: Hosting): Promise<ModServices> {
  const [{ storage }, given] = [hosting, await readMods(flags.mod ?? [])];
  const grants: Grants = flags.grant ?? new Map();
  if (!storage || hosting.storedGames) {
    if (flags.forgetMod) throw new UserError("--forget-mod needs a registry; add --data or --database");
    checkGrants(
      grants,
      given.map((mod) => describeMod(mod).id),
    );
    return {
      packFor: (_, usual) => Promise.resolve(withGrants(usual, grants)),
      endpoints: { "GET /api/admin/mods": () => [] },
    };
  }
  const names = flags.packs.length > 0 ? flags.packs : await bundledPacks();
  const workshop = new Workshop(
    storage,
    await Promise.all(names.map(async (name) => readFolder(await packFolder(name)))),
  );
  await enrol(storage, workshop, given, flags);
  const steward = new Steward(storage, workshop, hosting);
  return {
    packFor: (room, usual) => steward.packFor(room, usual),
    refused: (room, refusal) => steward.refused(room, refusal),
    close: () => steward.stop(),
    endpoints: modEndpoints(storage, workshop),
  };
}
