// Which mods there are, which rooms run them, and what each may do.
import type { ModListing } from "../../host/accounts/mods.ts";
import type { Capability } from "../../host/scripts/capabilities.ts";
import { appendAudit } from "../admin/audit.ts";
import type { RoomToOpen } from "../hosting/hosted-room.ts";
import type { Database } from "../storage/storage.ts";
import { typed } from "./tables.ts";

export type ModKey = Pick<ModListing, "game" | "id">;

export function targetOf({ game, id }: ModKey): string {
  return `mod ${game}/${id}`;
}

/** In the order that they are laid on. */
export async function listMods(db: Database): Promise<ModListing[]> {
  const mods = await typed(db).selectFrom("mods").selectAll().orderBy("place").orderBy("id").execute();
  if (mods.length === 0) return [];
  const grants = await typed(db)
    .selectFrom("mod_grants")
    .selectAll()
    .where("granted", "=", 1)
    .orderBy("capability")
    .execute();
  const rooms = await typed(db).selectFrom("room_mods").selectAll().orderBy("room").execute();
  return mods.map(({ game, id, hash, wants }) => {
    const isOwn = (row: { game: string; mod: string }): boolean => row.game === game && row.mod === id;
    return {
      game,
      id,
      hash,
      wants: JSON.parse(wants) as Capability[],
      granted: grants.filter(isOwn).map(({ capability }) => capability as Capability),
      rooms: rooms.filter(isOwn).map(({ room, enabled }) => ({ room, enabled: enabled === 1 })),
    };
  });
}

/** A room that has no word on a mod follows its game's own room, and that starts with every mod on. */
export function modsOf(all: readonly ModListing[], { id, game }: RoomToOpen): ModListing[] {
  const wordOf = (mod: ModListing, room: string): boolean | undefined =>
    mod.rooms.find((one) => one.room === room)?.enabled;
  return all.filter((mod) => mod.game === game && (wordOf(mod, id) ?? wordOf(mod, game) ?? true));
}

/** A new mod goes after the others. One that is known keeps its place, its rooms and its grants. */
export async function registerMod(
  db: Database,
  mod: Pick<ModListing, "game" | "id" | "hash" | "wants">,
  actor: string,
): Promise<void> {
  const { game, id, hash } = mod;
  const known = await typed(db).selectFrom("mods").selectAll().execute();
  if (known.some((one) => one.game === game && one.id === id && one.hash === hash)) return;
  const [place, wants] = [Math.max(0, ...known.map((one) => one.place)) + 1, JSON.stringify(mod.wants)];
  const insert = typed(db).insertInto("mods").values({ game, id, hash, wants, place });
  await insert.onConflict((conflict) => conflict.columns(["game", "id"]).doUpdateSet({ hash, wants })).execute();
  await appendAudit(db, { actor, action: "register", target: targetOf(mod), detail: { hash } });
}

/** Writes down what a room runs, where nothing is written yet, so that a later change to its game's room passes it by. */
export async function recordRoom(db: Database, all: readonly ModListing[], room: RoomToOpen): Promise<void> {
  const running = modsOf(all, room);
  for (const mod of all.filter(({ game, rooms }) => game === room.game && !rooms.some((one) => one.room === room.id))) {
    const row = { room: room.id, game: mod.game, mod: mod.id, enabled: Number(running.includes(mod)) };
    await typed(db)
      .insertInto("room_mods")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function switchMod(db: Database, mod: ModKey, room: string, on: boolean, actor: string): Promise<void> {
  const insert = typed(db)
    .insertInto("room_mods")
    .values({ room, game: mod.game, mod: mod.id, enabled: Number(on) });
  await insert
    .onConflict((conflict) => conflict.columns(["room", "mod"]).doUpdateSet({ enabled: Number(on) }))
    .execute();
  await appendAudit(db, { actor, action: on ? "enable" : "disable", target: targetOf(mod), detail: { room } });
}

/** With `unlessSet`, what the operator has said before stands. */
export async function setGrant(
  db: Database,
  mod: ModKey,
  capability: Capability,
  on: boolean,
  actor: string,
  unlessSet = false,
): Promise<void> {
  const granted = Number(on);
  const written = await typed(db)
    .insertInto("mod_grants")
    .values({ game: mod.game, mod: mod.id, capability, granted })
    .onConflict((conflict) =>
      unlessSet ? conflict.doNothing() : conflict.columns(["game", "mod", "capability"]).doUpdateSet({ granted }),
    )
    .returning("granted")
    .executeTakeFirst();
  if (written)
    await appendAudit(db, { actor, action: on ? "grant" : "withdraw", target: targetOf(mod), detail: { capability } });
}

/** What it placed stays shelved in each world. */
export async function forgetMod(db: Database, mod: ModKey, actor: string): Promise<void> {
  await typed(db).deleteFrom("mods").where("game", "=", mod.game).where("id", "=", mod.id).execute();
  for (const table of ["room_mods", "mod_grants"] as const) {
    await typed(db).deleteFrom(table).where("game", "=", mod.game).where("mod", "=", mod.id).execute();
  }
  await appendAudit(db, { actor, action: "remove", target: targetOf(mod) });
}
