// The routes under /api/admin/mods. Whoever mounts them has checked the token.
import { z } from "zod";
import type { ModListing } from "../../host/accounts/mods.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { CAPABILITIES } from "../../host/scripts/capabilities.ts";
import { actorOf } from "../admin/routes.ts";
import { isUserError } from "../cli/errors.ts";
import { HttpError } from "../hosting/responses.ts";
import type { Endpoints } from "../identity/endpoints.ts";
import { findRoom } from "../storage/rooms.ts";
import type { Storage } from "../storage/storage.ts";
import { listMods, modsOf, setGrant, switchMod } from "./registry.ts";
import type { Workshop } from "./workshop.ts";

const switching = z.strictObject({ room: z.string(), mod: z.string(), enabled: z.boolean() });
const granting = z.strictObject({
  game: z.string(),
  mod: z.string(),
  capability: z.enum(CAPABILITIES),
  granted: z.boolean(),
});

/** Each process reopens its own rooms when it sees that the registry has changed. */
export function modEndpoints(storage: Storage, workshop: Workshop): Endpoints {
  const { db } = storage;
  return {
    "GET /api/admin/mods": () => listMods(db),
    "POST /api/admin/mods/switch": async (call) => {
      const { room: id, mod: name, enabled } = await call.body(switching);
      const [room, all] = [await findRoom(storage, id), await listMods(db)];
      if (!room) throw new HttpError(404, "there is no such room");
      const mod = find(all, room.game, name);
      const after = all.map((one) => (one === mod ? { ...mod, rooms: [{ room: id, enabled }] } : one));
      await checkWorldFits(storage, id, await workshop.pack(room.game, modsOf(after, room)).catch(refuse));
      await db.transaction().execute((transaction) => switchMod(transaction, mod, id, enabled, actorOf(call)));
      return {};
    },
    "POST /api/admin/mods/grant": async (call) => {
      const { game, mod: name, capability, granted } = await call.body(granting);
      const mod = find(await listMods(db), game, name);
      await db.transaction().execute((transaction) => setGrant(transaction, mod, capability, granted, actorOf(call)));
      return {};
    },
  };
}

function find(all: readonly ModListing[], game: string, id: string): ModListing {
  const mod = all.find((one) => one.game === game && one.id === id);
  if (!mod) throw new HttpError(404, "that game has no such mod");
  return mod;
}

function refuse(error: unknown): never {
  throw isUserError(error) ? new HttpError(409, `the room could not run so: ${error.message}`) : error;
}

/** It counts shelved entities too, which errs on the safe side. */
async function checkWorldFits({ db }: Storage, room: string, { capacities }: CompiledPack): Promise<void> {
  const entities = db.selectFrom("records").where("room", "=", room).where("key", "like", "entity/%");
  const { count } = await entities.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow();
  if (Number(count) <= capacities.entities) return;
  throw new HttpError(409, `the room has ${count} entities, and would have room for ${capacities.entities}`);
}
