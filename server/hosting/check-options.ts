import { locationIds } from "../../host/pack/compiled.ts";
import { UserError } from "../cli/errors.ts";
import { checkPluginsFit } from "../plugins/rooms.ts";
import type { ServerOptions } from "./server.ts";

/** Throws a `UserError`. */
export function checkOptions({ packs, mode, bots = 0, location, recordings, plugins }: ServerOptions): void {
  checkPluginsFit(mode, plugins);
  if (mode === "relay" && (bots > 0 || location !== undefined)) {
    throw new UserError(`${bots > 0 ? "--bots" : "--location"} needs a server that simulates; use --mode lockstep`);
  }
  if (mode === "relay" && recordings !== undefined) {
    throw new UserError("--record needs a server that simulates, to write checkpoints; use --mode lockstep");
  }
  const locations = packs.flatMap((pack) => locationIds(pack));
  if (location !== undefined && !locations.includes(location)) {
    throw new UserError(`there is no location "${location}"; the locations are: ${locations.join(", ")}`);
  }
  const twin = packs.find(({ id }, at) => packs.findIndex((pack) => pack.id === id) < at);
  if (twin) throw new UserError(`two packs have the name "${twin.id}", and a room's id must be unique`);
}
