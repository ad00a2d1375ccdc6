import type { Kysely } from "kysely";
import type { Database, Migration } from "../storage/storage.ts";

type ModTables = {
  /** `hash` names its list of files in the mirror. `place` is its turn in being laid on. */
  mods: { game: string; id: string; hash: string; wants: string; place: number };
  room_mods: { room: string; game: string; mod: string; enabled: number };
  /** A capability that has been withdrawn keeps its row, so that `--grant` does not bring it back. */
  mod_grants: { game: string; mod: string; capability: string; granted: number };
};

const TABLES = {
  mods: { key: ["game", "id"], texts: ["hash", "wants"], number: "place" },
  room_mods: { key: ["room", "mod"], texts: ["game"], number: "enabled" },
  mod_grants: { key: ["game", "mod", "capability"], texts: [], number: "granted" },
};

export const modTables: Migration = {
  name: "mods",
  async up({ schema }) {
    for (const [name, { key, texts, number }] of Object.entries(TABLES)) {
      let table = schema.createTable(name).addColumn(number, "integer", (column) => column.notNull());
      for (const text of [...key, ...texts]) table = table.addColumn(text, "text", (column) => column.notNull());
      await table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
    }
  },
};

export function typed(db: Database): Kysely<ModTables> {
  return db as unknown as Kysely<ModTables>;
}
